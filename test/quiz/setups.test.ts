import { createGame, loadGame, saveGame, unwrap } from 'board-rules/quiz';
import { describe, expect, it } from 'vitest';
import {
  ADA,
  attempt,
  BO,
  host,
  play,
  QUESTION_SQUARES,
  right,
  roll,
  table,
  verdict,
  wrong,
} from './table.js';

const faultAt = (code, path) => expect.objectContaining({ code, path });

it.each([
  ['rules.penalty', { penalty: 1 }],
  ['rules.worth.hard', { worth: { hard: -1 } }],
  ['rules.rentRate', { rentRate: '12%' }],
  ['rules.maxRounds', { maxRounds: 0 }],
  ['rules.dice.sides', { dice: { sides: 2.5 } }],
  ['rules.judge', { judge: 'teacher' }],
  ['rules.board', { board: ['question', 'start'] }],
  ['rules.board', { board: ['start', 'block'] }],
  [
    'rules.grades.bands',
    {
      grades: {
        bands: [
          { grade: 'B', from: 1 },
          { grade: 'A', from: 2 },
        ],
        otherwise: 'F',
      },
    },
  ],
])('a bad %s is named (%#)', (path, rules) => {
  expect(() => createGame({ variant: 'quiz', rules })).toThrow(faultAt('invalid-rules', path));
});

it.each([
  ['players.0.score', { seats: [{ score: -1 }] }],
  ['players.0.square', { seats: [{ square: 24 }] }],
  ['players.0.tokens.block', { seats: [{ tokens: { block: -1 } }] }],
  ['current', { seats: [{ disqualified: true }] }],
  ['round', { round: 3, rules: { maxRounds: 2 } }],
  ['squares.6', { squares: { 6: { owner: ADA } } }],
  ['squares.1.solved', { squares: { 1: { owner: ADA, solved: 0 } } }],
  ['squares.1.solved', { squares: { 1: { solved: 4 } } }],
  ['squares.1.owner', { seats: [{}, { disqualified: true }], squares: { 1: { owner: BO } } }],
  ['squares.1.blockedBy', { squares: { 1: { blockedBy: 3 } } }],
  ['squares.1.blockedBy', { squares: { 1: { blockedBy: BO, solved: 3 } } }],
  ['squares', { squares: Object.fromEntries(QUESTION_SQUARES.map((at) => [at, { solved: 3 }])) }],
])('an impossible position.%s is named (%#)', (path, position) => {
  expect(() => table(position)).toThrow(faultAt('invalid-position', `position.${path}`));
});

describe('a save', () => {
  const start = table({ rules: { judge: 'host' }, seats: [{ tokens: { extraTry: 1 } }] });
  const moves = [
    roll(1),
    attempt({ extraTry: true }),
    wrong,
    verdict('wrong'),
    right,
    verdict('right'),
    host('endGame'),
  ];
  const after = (count) => play(start, ...moves.slice(0, count));

  it.each([...moves.keys()])('after %i moves of a question plays on alike', (count) => {
    const loaded = unwrap(loadGame(saveGame(after(count))));
    expect(play(loaded, ...moves.slice(count))).toEqual(after(moves.length));
  });

  it.each([
    ['hidden.piles.1', 0, (state) => state.hidden.piles[1][0].push(999)],
    ['hidden.piles', 0, (state) => state.hidden.piles.pop()],
    ['hidden.cards.0', 0, (state) => state.hidden.cards[0].right.pop()],
    [
      'hidden.cards.0.question.correct',
      0,
      (state) => state.hidden.cards[0].question.correct.push(9),
    ],
    ['phase.square', 1, (state) => Object.assign(state.phase, { square: 99 })],
    ['phase.question', 2, (state) => state.phase.question.options.pop()],
    ['phase.level', 2, (state) => Object.assign(state.squares[1], { solved: 1 })],
    ['hidden.answer', 3, (state) => Object.assign(state.hidden, { answer: null })],
    ['marking', 3, (state) => Object.assign(state, { marking: {} })],
    ['outcome.winners', 7, (state) => state.outcome.winners.push(BO)],
  ])('with a damaged %s is refused', (path, count, damage) => {
    const save = JSON.parse(saveGame(after(count)));
    damage(save.state);
    expect(loadGame(JSON.stringify(save)).left.path).toBe(`state.${path}`);
  });
});
