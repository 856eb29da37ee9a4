import {
  classReport,
  loadGame,
  parseQuestion,
  revealQuestion,
  saveGame,
  unwrap,
  viewFor,
} from 'board-rules/quiz';
import { checkConformance } from 'board-rules/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ADA, answer, asking, host, play, scores, verdict } from './table.js';

const shown = { args: [{ value: 1 }], expected: 2 };
const code = {
  name: 'twice',
  parameters: ['box'],
  tolerance: 0.5,
  tests: [{ args: ['SECRET in'], expected: 'SECRET out', hidden: true }, shown],
};
const generated = {
  tests: [{ seed: 'SECRET seed', args: [{ text: 9, of: 'SECRET' }] }],
  solution: { python: 'SECRET solution' },
};
const question = {
  kind: 'open',
  prompt: 'Double it.',
  modelAnswer: 'MODEL',
  code: { ...code, generated },
};
const generating = (...args) => ({ generated: { tests: [{ seed: 1, args, expected: 0 }] } });
const RECIPE = 'question.code.generated.tests.0.args';

describe('a code problem', () => {
  const asked = asking(question);
  const waiting = play(asked, answer('my code'));

  it('shows players its signature and shown tests, and the host everything', () => {
    expect(viewFor(asked, ADA).phase.question.code).toEqual({ ...code, tests: [shown] });
    for (const game of [asked, waiting, play(waiting, verdict('wrong'))]) {
      expect(JSON.stringify(viewFor(game, ADA))).not.toMatch(/SECRET|MODEL|my code/);
    }
    expect(viewFor(waiting, 'host').marking.question).toEqual(question);
  });

  it('reveals its model answer as a key, and its hidden tests never', () => {
    const over = play(waiting, verdict('wrong'), host('endGame'));
    expect(revealQuestion(question).answers).toEqual(['MODEL']);
    expect(classReport(over).missed[0].answers).toEqual(['MODEL']);
    expect(JSON.stringify(viewFor(over, ADA))).toMatch(/MODEL/);
    expect(JSON.stringify(viewFor(over, ADA))).not.toMatch(/SECRET/);
  });

  it('passes the conformance checks, though a shown test has a field named as a key is', () => {
    const setups = fc.constant({ players: 3, rules: { questions: [question] } });
    expect(checkConformance('quiz', { setups, seed: 1, moves: 200 }).moves).toBeGreaterThanOrEqual(
      200,
    );
  });

  it('can be marked by hand', () => {
    expect(scores(play(waiting, verdict('right')))).toEqual([64, 60]);
  });

  it('is saved and loaded while open, with no shown test too', () => {
    const allHidden = asking({ ...question, code: { ...code, tests: [code.tests[0]] } });
    for (const game of [waiting, allHidden]) expect(unwrap(loadGame(saveGame(game)))).toEqual(game);
  });

  it.each([
    ['question.code.name', { name: 'two words' }],
    ['question.code.parameters', { parameters: ['a', 'a'] }],
    ['question.code.tests', { tests: [] }],
    ['question.code.tests', { tests: [{ args: [1, 2], expected: 3 }] }],
    ['question.code.tests.0.expected', { tests: [{ args: [1] }] }],
    ['question.code', { tests: [{ args: ['x'.repeat(200_000)], expected: 0 }] }],
    ['question.code.generated', { generated: { tests: generated.tests } }],
    ['question.code.generated.tests', generating(1, 2)],
    [RECIPE, generating({ list: 1e6, of: { list: 1e6, of: 0 } })],
    [`${RECIPE}.0`, generating({ lsit: 5, of: 0 })],
    [`${RECIPE}.0.of.int`, generating({ list: 5, of: { int: [9, 1] } })],
    [`${RECIPE}.0.join`, generating({ join: ['text', [1]] })],
    [`${RECIPE}.0.shuffle`, generating({ shuffle: { int: [1, 2] } })],
    [`${RECIPE}.0`, generating({ graph: 10, edges: 8 })],
    [`${RECIPE}.0.stem`, generating({ tree: 9000, of: 0, stem: 9000 })],
  ])('is refused for its %s', (path, change) => {
    expect(parseQuestion({ ...question, code: { ...code, ...change } }).left).toMatchObject({
      code: 'invalid-question',
      path,
    });
  });
});
