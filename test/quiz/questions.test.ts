import {
  awaiting,
  checkMove,
  defaultMove,
  legalMoves,
  parseQuestion,
  viewFor,
} from 'board-rules/quiz';
import { describe, expect, it } from 'vitest';
import { sampleAnswers } from '../../src/games/quiz/operations/answers.js';
import {
  ADA,
  answer,
  asking,
  attempt,
  BO,
  bankOf,
  HOST,
  host,
  landOn,
  play,
  refusal,
  right,
  roll,
  scores,
  table,
  told,
  verdict,
  wrong,
  yesNo,
} from './table.js';

const prompt = 'Well?';
const choice = { kind: 'choice', prompt, options: ['a', 'b', 'c'], correct: [0, 2] };
const multi = { ...choice, kind: 'multi' };
const text = { kind: 'text', prompt, accepted: ['Café au lait', 'Straße', '42'] };
const number = { kind: 'number', prompt, value: 0.3, tolerance: 0.1 };
const exact = { kind: 'number', prompt, value: -1500 };
const open = { kind: 'open', prompt, meta: { tests: [1] } };

const markOf = (question, given) => told(play(asking(question), answer(given)), 'marked')[0].result;

describe('marking', () => {
  it.each([
    ['any right option of a choice', choice, ['a', 'c'], ['b']],
    [
      'all the right options of a multiple choice, in any order',
      multi,
      [['c', 'a']],
      [['a'], ['a', 'b'], ['a', 'b', 'c']],
    ],
    [
      'text, whatever its case, spacing or Unicode form',
      text,
      [' CAFE\u0301  au\u00A0lait ', 'caféaulait', 'STRASSE', 'STRAẞE', '４２', 42],
      ['cafe au lait', '4.2'],
    ],
    [
      'a number up to both ends of its tolerance',
      number,
      [0.2, 0.3, 0.4, ' .4 '],
      [0.1999999, 0.4000001],
    ],
    [
      'an exact number, however it is typed',
      exact,
      [-1500, '−1500', '-1.5e3'],
      [1500, -1500.0000001],
    ],
  ])('accepts %s', (_, question, rights, wrongs) => {
    expect(rights.map((given) => markOf(question, given))).toEqual(rights.map(() => 'right'));
    expect(wrongs.map((given) => markOf(question, given))).toEqual(wrongs.map(() => 'wrong'));
  });

  it.each([
    [choice, [0, 'd', ['a']]],
    [multi, ['a', [], ['a', 'a'], ['a', 'd']]],
    [text, ['', '  ', ['Straße']]],
    [number, ['', 'three', '1,000', '0x10', '1e999', ['1']]],
    [open, [' ']],
  ])('refuses what is no answer to a $kind question, from a view too', (question, answers) => {
    const view = viewFor(asking(question), ADA);
    for (const given of answers) {
      expect(checkMove(view, { ...answer(given), player: ADA })?.code).toBe('invalid-answer');
    }
  });

  it.each([choice, multi, text, number, exact])(
    'gives a bot a right and a wrong $kind answer',
    (question) => {
      const samples = sampleAnswers(asking(question));
      expect([markOf(question, samples.right), markOf(question, samples.wrong)]).toEqual([
        'right',
        'wrong',
      ]);
    },
  );

  it('has no wrong answer for a bot where every option is right', () => {
    expect(sampleAnswers(asking({ ...choice, correct: [0, 1, 2] })).wrong).toBeUndefined();
  });
});

describe('options', () => {
  const orders = (options, rules = {}) =>
    new Set(
      Array.from({ length: 60 }, (_, seed) =>
        asking({ ...choice, options, correct: [0] }, rules, seed).phase.question.options.join('|'),
      ),
    );

  it('come in every order', () => {
    expect(orders(['x', 'y', 'z']).size).toBe(6);
  });

  it.each(['All of the above', 'none of these.', 'Both of the above are true', 'Neither'])(
    'leave "%s" last',
    (last) => {
      expect(orders(['x', last, 'y'])).toEqual(new Set([`x|y|${last}`, `y|x|${last}`]));
    },
  );

  it('do not take "All nodes are leaves" for one of those', () => {
    expect(orders(['All nodes are leaves', 'y']).size).toBe(2);
  });

  it('keep their places where one names others by letter, or the rules say so', () => {
    expect([...orders(['x', 'y', 'Both A and B'])]).toEqual(['x|y|Both A and B']);
    expect([...orders(['x', 'y', 'z'], { shuffleOptions: false })]).toEqual(['x|y|z']);
  });

  it('are listed as moves in the order shown, which says nothing of the key', () => {
    const game = asking(choice);
    const listed = legalMoves(game, ADA).flatMap((move) => move.answer ?? []);
    expect(listed).toEqual(game.phase.question.options);
  });
});

it('a square asks its least recently asked question', () => {
  let game = table({ players: 1, rules: { questions: bankOf(20, 3) } });
  const prompts = Array.from({ length: 7 }, () => {
    const asked = play(game, landOn(1), attempt());
    game = play(asked, wrong);
    return asked.phase.question.prompt;
  });
  expect(new Set(prompts).size).toBe(3);
  expect(prompts.slice(3)).toEqual(prompts.slice(0, 4));
});

describe('the host’s verdict', () => {
  const waiting = play(asking(open), answer('My essay'));

  it('is awaited for an open question, and for any with judge: host', () => {
    expect(waiting.phase).toMatchObject({ type: 'verdict', id: waiting.moveNumber });
    expect([awaiting(waiting), scores(waiting)]).toEqual([[HOST], [60, 60]]);
    const judged = play(asking(yesNo(prompt), { judge: 'host' }), wrong);
    expect(scores(play(judged, verdict('right')))).toEqual([64, 60]);
  });

  it('settles the answer at the usual stakes, with feedback', () => {
    const game = play(waiting, verdict('wrong', { feedback: 'Too slow.' }));
    expect([scores(game), told(game, 'marked')[0].feedback]).toEqual([[59, 60], 'Too slow.']);
  });

  it('cannot come from a player, nor can the answer be changed', () => {
    expect(refusal(waiting, { type: 'verdict', id: waiting.phase.id, result: 'right' })).toBe(
      'host-only',
    );
    expect(refusal(waiting, answer('Second thoughts'))).toBe('wrong-phase');
  });

  it('cannot hit Bo’s answer when it comes late for Ada’s', () => {
    const late = host('verdict', { id: waiting.phase.id, result: 'right' });
    const skipped = play(waiting, host('skipTurn'));
    expect(refusal(skipped, late)).toBe('stale-verdict');
    expect(refusal(play(skipped, roll(1), attempt(), answer('Mine')), late)).toBe('stale-verdict');
  });

  it('when void, the default, costs no points, rent or tokens', () => {
    const tokens = { extraTry: 1, skipLevel: 1, block: 0 };
    const start = table({
      rules: { judge: 'host' },
      seats: [{ tokens }],
      squares: { 1: { owner: BO } },
    });
    const sent = play(start, roll(1), attempt({ level: 'hard', extraTry: true }), right);
    const game = play(sent, defaultMove(sent, HOST));
    expect(told(game, 'marked')[0].result).toBe('void');
    expect([scores(game), game.players[0].tokens, awaiting(game)]).toEqual([
      [60, 60],
      tokens,
      [BO],
    ]);
  });
});

describe('parseQuestion', () => {
  it.each([choice, multi, text, number, open])('gives a copy of a $kind question', (question) => {
    expect(parseQuestion(question).right).toEqual(question);
    expect(parseQuestion(question).right).not.toBe(question);
  });

  it.each([
    ['question', null],
    ['question.kind', { ...choice, kind: 'cloze' }],
    ['question.prompt', { ...choice, prompt: ' \n' }],
    ['question.prompt', { ...choice, prompt: 'x'.repeat(20_001) }],
    ['question.answer', { ...choice, answer: 'a' }],
    ['question.level', { ...choice, level: 'expert' }],
    ['question.options', { ...choice, options: ['a'], correct: [0] }],
    ['question.options', { ...choice, options: ['a', 'b', 'a'] }],
    ['question.correct', { ...choice, correct: [] }],
    ['question.correct', { ...choice, correct: [3] }],
    ['question.correct', { ...multi, correct: [1, 1] }],
    ['question.accepted.0', { ...text, accepted: [''] }],
    ['question.value', { ...number, value: Number.NaN }],
    ['question.tolerance', { ...number, tolerance: -1 }],
    ['question.meta', { ...open, meta: 'x'.repeat(20_000) }],
  ])('names %s (%#)', (path, question) => {
    expect(parseQuestion(question).left).toMatchObject({ code: 'invalid-question', path });
  });
});
