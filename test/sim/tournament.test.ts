import { estimateShare, tournament } from 'board-rules/sim';
import { expect, test } from 'vitest';
import { sum, thrownBy } from './setups.js';

const FIVE = { variant: 'starter', bots: Array(5).fill('random'), games: 100, seed: 1 };

test('every bot has every seat equally often, and meets every other', () => {
  const tables = [];
  const { ranking } = tournament({
    ...FIVE,
    players: 2,
    onGame: ({ seats }) => tables.push(seats),
  });
  for (const seat of [0, 1]) {
    const times = [0, 1, 2, 3, 4].map((bot) => tables.filter((at) => at[seat] === bot).length);
    expect(times).toEqual([20, 20, 20, 20, 20]);
  }
  expect(new Set(tables.map(String)).size).toBe(5 * 4);
  expect(ranking.map(({ games }) => games)).toEqual([40, 40, 40, 40, 40]);
  expect(new Set(ranking.map(({ name }) => name)).size).toBe(5);
});

test('the bots are ranked by their share of wins, with intervals', () => {
  const bots = ['random', 'trader', 'random'];
  const options = { variant: 'classic', bots, games: 30, seed: 1, rules: { maxRounds: 30 } };
  const { ranking, undecided, players } = tournament({ ...options, confidence: 0.9 });
  expect(players).toBe(3);
  expect(ranking[0]).toMatchObject({ rank: 1, bot: 1, name: 'trader', games: 30 });
  expect(ranking[0]).toMatchObject(estimateShare(ranking[0].wins, 30, 0.9));
  expect(sum(ranking.map(({ wins }) => wins)) + undecided).toBe(30);
});

test('a stopped game has no winner, and equal shares have one rank', () => {
  const { ranking, undecided } = tournament({ ...FIVE, games: 5, maxTurns: 1 });
  expect(undecided).toBe(5);
  expect(ranking.map(({ rank }) => rank)).toEqual([1, 1, 1, 1, 1]);
});

test.each([
  ['options.players', { players: 6 }],
  ['options.bots', { bots: ['random'] }],
  ['options.bots.4', { bots: [...FIVE.bots.slice(1), 'trader'] }],
  ['options.rotateSeats', { rotateSeats: false }],
])('a bad %s is named', (path, more) => {
  expect(thrownBy(() => tournament({ ...FIVE, ...more }))).toMatchObject({ path });
});
