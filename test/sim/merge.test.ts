import { mergeReports, simulate } from 'board-rules/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SETUPS, TRADERS, thrownBy, viaJson } from './setups.js';

const shard = (firstGame, games, more) =>
  simulate({ ...TRADERS, maxTurns: 50, firstGame, games, ...more });

test.each(Object.entries(SETUPS))(
  '%s: shards merge into the single run, in any order',
  (_, setup) => {
    const whole = JSON.stringify(simulate({ ...setup, games: 11 }));
    const shards = [
      [0, 1],
      [1, 4],
      [5, 2],
      [7, 3],
      [10, 1],
    ].map(([firstGame, games]) => viaJson(simulate({ ...setup, firstGame, games })));
    const orders = fc.shuffledSubarray(shards, { minLength: shards.length });
    fc.assert(
      fc.property(orders, fc.integer({ min: 1, max: 4 }), (order, cut) => {
        const halves = [order.slice(0, cut), order.slice(cut)].map((half) => mergeReports(half));
        expect(JSON.stringify(mergeReports(order))).toBe(whole);
        expect(JSON.stringify(mergeReports(halves))).toBe(whole);
      }),
      { seed: 1, numRuns: 20 },
    );
  },
);

test('a gap is kept, and the reports given are untouched', () => {
  const reports = [shard(5, 2), shard(0, 2), shard(2, 1)];
  const before = viaJson(reports);
  expect(mergeReports(reports).shards).toEqual([
    { firstGame: 0, games: 3 },
    { firstGame: 5, games: 2 },
  ]);
  expect(reports).toEqual(before);
});

test('the same setup, written another way, merges', () => {
  const a = shard(0, 1, { rules: { salary: 200 }, position: { current: 2, round: 3 } });
  const b = shard(1, 1, { seed: '7', position: { round: 3, current: 2 } });
  expect(mergeReports([a, b]).games).toBe(2);
});

test.each([
  ['seed', { seed: 8 }],
  ['rules', { rules: { salary: 201 } }],
  ['position', { position: { current: 2 } }],
  ['bots', { bots: ['trader', 'trader', 'passive'] }],
  ['bots', { bots: ['trader', 'trader'] }],
  ['rotateSeats', { rotateSeats: true }],
  ['maxRolls', { maxRolls: 40 }],
  ['maxTurns', { maxTurns: 51 }],
  ['variant', { variant: 'quiz', bots: ['random'] }],
])('reports that differ in %s refuse to merge', (field, change) => {
  expect(thrownBy(() => mergeReports([shard(0, 1), shard(1, 1, change)]))).toMatchObject({
    code: 'unlike-reports',
    path: `reports.1.setup.${field}`,
  });
});

test('quizzes that differ only in their questions refuse to merge', () => {
  const quizOn = (value, firstGame) => {
    const questions = [{ kind: 'number', prompt: 'How many?', value }];
    return shard(firstGame, 1, { variant: 'quiz', bots: ['random'], rules: { questions } });
  };
  expect(thrownBy(() => mergeReports([quizOn(1, 0), quizOn(2, 1)])).code).toBe('unlike-reports');
});

test.each([
  [0, 3],
  [2, 4],
  [1, 1],
])('a shard from game %i overlaps games 0 to 2', (first, games) => {
  const error = thrownBy(() => mergeReports([shard(0, 3), shard(9, 1), shard(first, games)]));
  expect(error.code).toBe('overlapping-reports');
  expect(error.message).toContain(`Game ${first} `);
});

test.each([
  [() => [], 'reports'],
  [(report) => report, 'reports'],
  [(report) => [report, null], 'reports.1'],
  [(report) => [{ ...report, turns: '9' }], 'reports.0.turns'],
  [(report) => [{ ...report, wins: [1] }], 'reports.0.wins'],
  [(report) => [{ ...report, income: [] }], 'reports.0.income'],
  [(report) => [{ ...report, shards: [] }], 'reports.0.shards'],
])('damaged input %# is refused', (damage, path) => {
  expect(thrownBy(() => mergeReports(damage(shard(0, 1))))).toMatchObject({
    code: 'invalid-report',
    path,
  });
});
