import { createGame, viewFor } from 'board-rules';
import { quickWinChances } from 'board-rules/bots';
import { simulate } from 'board-rules/sim';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { classicSetups } from '../conformance/classic-setups.js';
import { tableWith } from '../extensions/table.js';
import { classic, landOn, owned, play } from './table.js';

const ORANGE = [16, 18, 19];
const RED = [21, 23, 24];

const valuesIn = (game, options) => quickWinChances(game, options).map(({ value }) => value);
const firstIn = (...setup) => valuesIn(classic(...setup))[0];

test.each([2, 3, 8])('%i players who are alike have equal chances', (players) => {
  const chances = quickWinChances(classic({}, { maxPlayers: 8 }, players));
  expect(chances).toEqual(
    chances.map((_, at) => ({ player: at + 1, value: expect.closeTo(1 / players, 10) })),
  );
  expect(chances).toHaveLength(players);
});

const { fromTheStart: _, earlyOrLate: __, ...setups } = classicSetups;

test.each(Object.keys(setups))('the chances add up to 1: %s', (name) => {
  const addsUp = (setup) => {
    const values = valuesIn(createGame({ variant: 'classic', seed: 1, ...setup }));
    expect(Math.min(...values)).toBeGreaterThanOrEqual(0);
    expect(values.reduce((sum, value) => sum + value)).toBeCloseTo(1, 10);
  };
  return fc.assert(fc.property(setups[name], addsUp), { seed: 1, numRuns: 15 });
});

test('more cash, a whole group and houses each raise a chance', () => {
  const chance = (cash, squares) =>
    firstIn({ players: [{ cash }], squares: { ...owned(2, RED), ...squares } }, {}, 4);
  const rising = [
    chance(300, owned(1, [16, 18])),
    chance(900, owned(1, [16, 18])),
    chance(900, owned(1, ORANGE)),
    chance(900, owned(1, ORANGE, { houses: 3 })),
  ];
  expect(rising).toEqual([...new Set(rising)].sort((a, b) => a - b));
});

test('a group is worth less against an opponent who can afford to build', () => {
  const squares = { ...owned(1, ORANGE), ...owned(2, RED) };
  const against = (cash) => firstIn({ players: [{ cash: 600 }, { cash }], squares });
  expect(against(50) - against(1400)).toBeGreaterThan(0.25);
});

test('the scale of money and the names on the board do not matter', () => {
  const { board, salary } = classic({}).rules;
  const times = (amount) => (Array.isArray(amount) ? amount.map(times) : 1000 * amount);
  const scaled = board.map(({ kind, name, group, ...amounts }) => ({
    kind,
    name: `Other ${name}`,
    ...(group && { group: `other ${group}` }),
    ...Object.fromEntries(Object.entries(amounts).map(([key, amount]) => [key, times(amount)])),
  }));
  const squares = { ...owned(1, ORANGE, { houses: 2 }), ...owned(2, [5, 12, 15, 21, 23]) };
  const players = (scale) => [400, 1100].map((cash) => ({ cash: scale * cash }));
  const rules = { board: scaled, salary: times(salary) };
  expect(firstIn({ players: players(1000), squares }, rules)).toBeCloseTo(
    firstIn({ players: players(1), squares }),
    10,
  );
});

test('in the last round, wealth counts for more than a whole group', () => {
  const position = {
    round: 30,
    // The streets and their houses count for 1,460, so player 1 is 640 behind.
    players: [{ cash: 300 }, { cash: 2400 }],
    squares: owned(1, ORANGE, { houses: 3 }),
  };
  expect(firstIn(position)).toBeGreaterThan(0.5);
  expect(firstIn(position, { maxRounds: 30 })).toBeLessThan(0.5);
});

test('in the last round, a player who is 740 behind with no houses has little chance', () => {
  const players = [{ cash: 700 }, { cash: 2000 }];
  const position = { round: 30, players, squares: owned(1, ORANGE) };
  expect(firstIn(position, { maxRounds: 30 })).toBeLessThan(0.1);
});

test('a rent counts as soon as it is owed', () => {
  const squares = { ...owned(1, RED, { houses: 3 }), ...owned(2, ORANGE, { houses: 4 }) };
  const before = classic({ players: [{ cash: 300 }, { cash: 300 }], squares });
  const owing = landOn(before, 19);
  expect(owing.phase.type).toBe('debt');
  expect(valuesIn(owing)[0]).toBeLessThan(valuesIn(before)[0] / 2);
});

test('a player who is out has no chance, and a game that is over has its result', () => {
  const three = play(classic({}, {}, 3), { type: 'resign', player: 2 });
  expect(valuesIn(three)).toEqual([0.5, 0, 0.5]);
  expect(valuesIn(play(three, { type: 'resign', player: 1 }))).toEqual([0, 0, 1]);
});

test('views from a server give the chances of their own game, whatever came before', () => {
  const position = { squares: owned(1, ORANGE) };
  const games = [classic(position), classic(position, { salary: 20 })];
  const direct = games.map((game) => valuesIn(game));
  const sent = (game) => valuesIn(JSON.parse(JSON.stringify(viewFor(game, 2))));
  expect(direct[0]).not.toEqual(direct[1]);
  expect([0, 0, 1, 1, 0].map((at) => sent(games[at]))).toEqual(
    [0, 0, 1, 1, 0].map((at) => direct[at]),
  );
});

test('an extended game needs its variant, and its rents then count', () => {
  const { start, variant } = tableWith({ rent: () => 0 });
  const game = start({ squares: owned(1, ORANGE, { houses: 3 }) });
  const plain = classic({ squares: owned(1, ORANGE, { houses: 3 }) }, {}, game.players.length);
  expect(() => quickWinChances(game)).toThrow(expect.objectContaining({ code: 'unknown-variant' }));
  expect(valuesIn(game, { variant })[0]).toBeLessThan(valuesIn(plain)[0] - 0.1);
});

test('another game is refused', () => {
  expect(() => quickWinChances(createGame({ variant: 'quiz' }))).toThrow(
    expect.objectContaining({ code: 'unknown-variant' }),
  );
});

// The model supposes skilled players. The guide shows how far off it is among other bots.
test('among experts, favourites win about as often as it says', () => {
  const favourites = [];
  let won = 0;
  simulate({
    variant: 'classic',
    bots: Array(4).fill('expert'),
    games: 300,
    seed: 'test',
    onEvent({ type }, state, game) {
      if (type !== 'turnEnded' || state.round < 15) return;
      favourites[game] ??= quickWinChances(state).reduce((a, b) => (b.value > a.value ? b : a));
    },
    onGame({ game, outcome }) {
      if (favourites[game] && outcome?.winners.includes(favourites[game].player)) won++;
    },
  });
  const asked = favourites.filter(Boolean);
  const expected = asked.reduce((sum, { value }) => sum + value, 0);
  expect(won / asked.length).toBeGreaterThan(0.5);
  // At most three standard errors.
  expect(Math.abs(won - expected) / asked.length).toBeLessThan(3 * Math.sqrt(0.25 / asked.length));
});
