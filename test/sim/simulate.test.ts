import { defineVariant, endGame, starter } from 'board-rules';
import { defineBot, passive, quizPlayer, trader } from 'board-rules/bots';
import { simulate } from 'board-rules/sim';
import { describe, expect, test } from 'vitest';
import { SETUPS, sum, TRADERS, thrownBy, totalOf, viaJson } from './setups.js';

const STARTER = { variant: 'starter', bots: ['random', 'random'], games: 1, seed: 1 };
const RICH = {
  variant: 'classic',
  bots: ['passive', 'passive'],
  games: 2,
  seed: 1,
  rules: { startingCash: 1e8 },
};

test('the starter game, worked by hand, three times over', () => {
  // The dog visits 1, 2, 3, 0, 1 and the hat 3, 2, 1, 0, 3. The dog buys 1 and 2, and the hat 3.
  // The dog ends on 1500 - 120 - 25 + 200 + 6 = 1561, and the hat on 1500 - 200 - 6 + 200 + 25.
  expect(simulate({ ...STARTER, games: 3 })).toMatchObject({
    games: 3,
    finished: 3,
    turns: 30,
    rolls: 0,
    moves: 30,
    wins: [3, 0],
    rounds: { finished: { 5: 3 }, unfinished: {} },
    occupancy: { squares: [6, 9, 6, 9], inJail: 0 },
    income: [0, 6, 12, 75],
  });
});

test('a double to Chance, a card to GO, and a second roll to jail', () => {
  const throws = [
    [2, 2],
    [3, 4],
  ];
  const scripted =
    ({ player }) =>
    ({ phase }) =>
      phase.type === 'roll'
        ? { type: 'roll', player, dice: throws.shift() }
        : { type: 'endTurn', player };
  const chance = [{ type: 'advanceTo', to: 0 }, { type: 'goToJail' }];
  const report = simulate({
    ...RICH,
    bots: [scripted, scripted],
    games: 1,
    maxTurns: 1,
    rules: { manualDice: true, decks: { chance } },
    position: { players: [{ square: 3 }], decks: { chance: [0, 1] } },
  });
  const none = Array(40).fill(0);
  expect(report.occupancyPerRoll).toEqual({ squares: none.with(0, 1), inJail: 1 });
  expect(report.occupancy).toEqual({ squares: none, inJail: 1 });
});

test.each(Object.entries(SETUPS))('%s: every game, turn and roll is counted once', (_, setup) => {
  const report = simulate({ ...setup, games: 12 });
  const { wins, ties, noWinner, stopped, rounds } = report;
  expect(sum(wins) + ties + noWinner + stopped).toBe(12);
  expect(sum(report.winsBySeat)).toBe(sum(wins));
  expect(sum(Object.values(rounds.finished))).toBe(report.finished);
  expect(sum(Object.values(rounds.unfinished))).toBe(12 - report.finished);
  expect(totalOf(report.occupancy)).toBe(report.turns);
  expect(totalOf(report.occupancyPerRoll)).toBe(report.rolls);
  expect(viaJson(report)).toStrictEqual(report);
  expect(simulate({ ...setup, games: 12 })).toEqual(report);
});

test('another seed gives other games, and a bot’s name stands for its value', () => {
  const report = simulate({ ...TRADERS, games: 5 });
  expect(simulate({ ...TRADERS, games: 5, seed: 8 }).occupancy).not.toEqual(report.occupancy);
  expect(simulate({ ...TRADERS, games: 5, bots: [trader, trader, trader] })).toEqual(report);
});

describe('wins', () => {
  test('follow the bot when seats rotate', () => {
    const quitter =
      ({ player }) =>
      () => ({ type: 'resign', player });
    const options = { ...RICH, bots: [quitter, passive], games: 10 };
    expect(simulate(options)).toMatchObject({ wins: [0, 10], winsBySeat: [0, 10] });
    expect(simulate({ ...options, rotateSeats: true })).toMatchObject({
      wins: [0, 10],
      winsBySeat: [5, 5],
    });
  });

  test('leave out ties, and games that nobody won', () => {
    const even = simulate({ ...STARTER, rules: { steps: [4, 4] } });
    expect(even).toMatchObject({ finished: 1, wins: [0, 0], ties: 1, noWinner: 0 });
    const advance = {
      check: () => undefined,
      play: (game, _, table) => endGame(game, table, 'flood', []),
    };
    const flooded = simulate({
      ...STARTER,
      variant: defineVariant({ ...starter, moves: { advance } }),
    });
    expect(flooded).toMatchObject({ finished: 1, wins: [0, 0], ties: 0, noWinner: 1 });
  });
});

describe('limits', () => {
  test('the default stops a game that would never end, after 1,000 rounds', () => {
    expect(simulate(RICH)).toMatchObject({
      finished: 0,
      stopped: 2,
      turns: 4000,
      wins: [0, 0],
      rounds: { unfinished: { 1000: 2 } },
    });
  });

  test('the default stops a game that never rolls, with maxRolls or without', () => {
    const endless = { ...STARTER, rules: { turns: 1e6 } };
    expect(simulate(endless)).toMatchObject({ stopped: 1, turns: 2000 });
    expect(simulate({ ...endless, maxRolls: 5 })).toMatchObject({ stopped: 1, turns: 2010 });
  });

  test('maxRolls is exact for each game, even past the default', () => {
    expect(simulate({ ...RICH, maxRolls: 12_000 })).toMatchObject({
      rolls: 24_000,
      finished: 0,
      stopped: 2,
    });
  });

  test.each([3, 1200])(
    'a game ended by maxRounds of %i has a winner, but is not finished',
    (maxRounds) => {
      const position = { players: [{ cash: 1e9 }] };
      const report = simulate({ ...RICH, position, rules: { ...RICH.rules, maxRounds } });
      expect(report).toMatchObject({ finished: 0, stopped: 0, wins: [2, 0], turns: 4 * maxRounds });
      expect(report.rounds.unfinished).toEqual({ [maxRounds]: 2 });
    },
  );

  test('rounds are counted from the position', () => {
    expect(simulate({ ...STARTER, position: { round: 4 } }).rounds.finished).toEqual({ 2: 1 });
  });
});

describe('the host', () => {
  const judged = { variant: 'quiz', games: 2, seed: 1, rules: { judge: 'host', maxRounds: 30 } };
  const owned = (bot) => {
    const squares = [];
    simulate({ ...judged, bots: [bot], onGame: ({ state }) => squares.push(...state.squares) });
    return squares.filter(({ owner }) => owner).length;
  };

  test('is played by a bot that offers to', () => {
    expect(owned(quizPlayer(1))).toBeGreaterThan(10);
  });

  test('otherwise makes the default move, which voids an answer', () => {
    expect(owned(defineBot({ trusted: true }, quizPlayer(1)))).toBe(0);
  });
});

test.each([
  [{ games: 0 }, 'invalid-options', 'options.games'],
  [{ games: 1.5 }, 'invalid-options', 'options.games'],
  [{ games: Number.POSITIVE_INFINITY }, 'invalid-options', 'options.games'],
  [{ seed: undefined }, 'invalid-options', 'options.seed'],
  [{ firstGame: -1 }, 'invalid-options', 'options.firstGame'],
  [{ maxRolls: Number.NaN }, 'invalid-options', 'options.maxRolls'],
  [{ maxRoll: 5 }, 'invalid-options', 'options.maxRoll'],
  [{ onGame: true }, 'invalid-options', 'options.onGame'],
  [{ bots: ['trader', 'toString'] }, 'invalid-options', 'options.bots.1'],
  [{ bots: ['trader', quizPlayer(1)] }, 'invalid-options', 'options.bots.1'],
  [{ bots: ['trader'] }, 'invalid-players', 'options.bots'],
  [{ variant: 'chess' }, 'unknown-variant', 'variant'],
  [{ rules: { salry: 1 } }, 'invalid-rules', 'rules.salry'],
  [{ position: { current: 9 } }, 'invalid-position', 'position.current'],
])('%o is refused, naming the field', (change, code, path) => {
  const error = thrownBy(() => simulate({ ...TRADERS, games: 1, ...change }));
  expect(error).toMatchObject({ name: 'BoardRulesError', code, path });
  expect(error.message).toContain(path);
});

test('every game starts afresh, though its setup builds on one constant', () => {
  const squares = new Array(4).fill({ owner: 0 });
  const variant = defineVariant({
    ...starter,
    setup: (start) => ({ ...starter.setup(start), squares }),
  });
  // As in the game worked by hand above.
  expect(simulate({ ...STARTER, variant, games: 3 }).income).toEqual([0, 6, 12, 75]);
  expect(squares[0]).toEqual({ owner: 0 });
});
