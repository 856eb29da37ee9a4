import { createGame, viewFor } from 'board-rules';
import { defineBot, quizPlayer, random, seatBot, trader } from 'board-rules/bots';
import { simulate, transcribeGame } from 'board-rules/sim';
import { describe, expect, test } from 'vitest';
import { classic, play } from './table.js';

const coded = (code) => expect.objectContaining({ code });

describe('seatBot', () => {
  const game = classic({});
  const drawing = ({ random: draw }) => draw;
  const draws = (options) => Array.from({ length: 5 }, seatBot(drawing, { game, ...options }));

  test('gives each seed and player a stream of its own', () => {
    expect(draws({ player: 1, seed: 1 })).toEqual(draws({ player: 1, seed: 1 }));
    expect(draws({ player: 1, seed: 1 })).not.toEqual(draws({ player: 2, seed: 1 }));
    expect(draws({ player: 1, seed: 1 })).not.toEqual(draws({ player: 1, seed: 2 }));
    expect(draws({ player: 1 })).not.toEqual(draws({ player: 1 }));
  });

  test('refuses a seat or a game that is not the bot’s', () => {
    expect(() => seatBot(trader, { game, player: 3 })).toThrow(coded('unknown-player'));
    const quiz = createGame({ variant: 'quiz' });
    expect(() => seatBot(trader, { game: quiz, player: 1 })).toThrow(/plays classic and not quiz/);
  });
});

test('defineBot names a bot without touching the function given', () => {
  const first =
    ({ legalMoves }) =>
    (view) =>
      legalMoves(view)[0];
  const bots = [first, defineBot({ displayName: 'timid' }, first)];
  const report = simulate({ variant: 'classic', bots, games: 1, seed: 1, maxTurns: 4 });
  expect(report.setup.bots).toEqual(['first', 'timid']);
});

test.each([
  ['starter', { steps: [1, 2] }],
  ['quiz', { manualDice: true }],
  ['classic', {}],
])('random plays %s, and never quits', (variant, rules) => {
  const options = { variant, rules, bots: [random, random], games: 1, seed: 1, maxTurns: 100 };
  const { moves, error } = transcribeGame(options, 0);
  expect(error).toBeNull();
  expect(moves.length).toBeGreaterThan(1);
  expect(moves.filter(({ type }) => type === 'resign' || type === 'voteToEnd')).toEqual([]);
});

describe('quizPlayer', () => {
  const kinds = [
    { kind: 'choice', options: ['a', 'b'], correct: [1] },
    { kind: 'multi', options: ['a', 'b', 'c'], correct: [0, 2] },
    { kind: 'text', accepted: ['a'] },
    { kind: 'number', value: 0, tolerance: 1 },
    { kind: 'open' },
  ];
  const questions = kinds.map((question) => ({ prompt: question.kind, ...question }));

  function shareRight(accuracy, rules) {
    const tally = { right: 0, wrong: 0 };
    const onGame = ({ state }) => {
      for (const card of state.hidden.cards) {
        for (const mark of ['right', 'wrong']) tally[mark] += card[mark][0];
      }
    };
    const options = { variant: 'quiz', bots: [quizPlayer(accuracy)], games: 40, seed: 1 };
    simulate({ ...options, rules: { questions, ...rules }, maxTurns: 200, onGame });
    return tally.right / (tally.right + tally.wrong);
  }

  test.each([{}, { judge: 'host', manualDice: true }])(
    'is right as often as asked: %j',
    (rules) => {
      expect(shareRight(1, rules)).toBe(1);
      expect(shareRight(0, rules)).toBe(0);
      expect(Math.abs(shareRight(0.7, rules) - 0.7)).toBeLessThan(0.03);
    },
  );

  test.each([-0.1, 70, Number.NaN, '1'])('refuses an accuracy of %s', (accuracy) => {
    expect(() => quizPlayer(accuracy)).toThrow(coded('invalid-options'));
  });

  test('says so when it is shown a view, which has no key', () => {
    const start = createGame({ variant: 'quiz', seed: 1, rules: { manualDice: true } });
    const game = play(
      start,
      { type: 'roll', player: 1, dice: [1] },
      { type: 'attempt', player: 1 },
    );
    const choose = seatBot(quizPlayer(1), { game, player: 1 });
    expect(choose(game).type).toBe('answer');
    expect(() => choose(viewFor(game, 1))).toThrow(/must be shown the state/);
  });
});
