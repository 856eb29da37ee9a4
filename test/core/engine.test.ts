import {
  applyMove,
  createEngine,
  createGame,
  describeEvent,
  ringOf,
  rollDie,
  shuffle,
  starter,
  unwrap,
} from 'board-rules';
import { describe, expect, test } from 'vitest';
import { seedRandom } from '../../src/core/kit/random.js';

test('a move leaves the old state alone, and shares what it did not change', () => {
  const before = createGame({ variant: 'starter' });
  const after = unwrap(applyMove(before, { type: 'advance', player: 1 }));
  expect(before.players[0].cash).toBe(1500);
  expect(after.players[1]).toBe(before.players[1]);
  expect(after.rules).toBe(before.rules);
  expect([after, after.players[0], after.events[0]].every(Object.isFrozen)).toBe(true);
});

test('an engine knows only its own games, each by one name', () => {
  expect(() => createEngine([starter]).createGame({ variant: 'classic' })).toThrow(
    'must be "starter"',
  );
  expect(() => createEngine([starter, starter])).toThrow('must differ in name');
});

test('an app can replace the words for any event', () => {
  const game = unwrap(
    applyMove(createGame({ variant: 'starter' }), { type: 'advance', player: 1 }),
  );
  const phrases = { turnEnded: ({ player }) => `Fin du tour ${player}.` };
  expect(game.events.map((event) => describeEvent(game, event, phrases))).toEqual([
    'dog moves to Mediterranean Ave.',
    'dog pays the bank $60 for Mediterranean Ave.',
    'Fin du tour 1.',
  ]);
});

describe('the generator', () => {
  const chiSquare = (values, kinds) => {
    const counts = new Map();
    for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
    expect(counts.size).toBe(kinds);
    const even = values.length / kinds;
    return [...counts.values()].reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
  };

  test('gives games without a seed different secrets', () => {
    expect(createGame({ variant: 'starter' }).hidden).not.toEqual(
      createGame({ variant: 'starter' }).hidden,
    );
  });

  // The bounds are the 99.9th percentiles of chi-square with 35 and 23 degrees of freedom.
  test('gives consecutive seeds unrelated first rolls', () => {
    const first = (seed) => rollDie(seedRandom(seed));
    const pairs = Array.from({ length: 36_000 }, (_, at) => `${first(2 * at)}${first(2 * at + 1)}`);
    expect(chiSquare(pairs, 36)).toBeLessThan(66.62);
  });

  test('shuffles into every order alike', () => {
    const random = seedRandom(1);
    const orders = Array.from({ length: 24_000 }, () => shuffle(random, [1, 2, 3, 4]).join());
    expect(chiSquare(orders, 24)).toBeLessThan(49.73);
  });
});

describe('the ring', () => {
  test('has classic’s corners clockwise from the bottom right of an 11 by 11 grid', () => {
    const { rows, columns, places } = ringOf(createGame({ variant: 'classic' }));
    expect([rows, columns]).toEqual([11, 11]);
    expect(
      places.flatMap(({ corner, row, column }, at) => (corner ? [[at, row, column]] : [])),
    ).toEqual([
      [0, 10, 10],
      [10, 10, 0],
      [20, 0, 0],
      [30, 0, 10],
    ]);
  });

  test('gives each square of any board a cell of its own, next to the one before', () => {
    for (let size = 1; size <= 60; size++) {
      const { places } = ringOf(size);
      expect(new Set(places.map(({ row, column }) => `${row},${column}`)).size).toBe(size);
      for (const [at, { row, column }] of places.slice(1).entries()) {
        expect(Math.abs(row - places[at].row) + Math.abs(column - places[at].column)).toBe(1);
      }
    }
  });
});
