import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { canPairUp } from '../../src/judge/marking/any-order.js';
import { argsAsJson, compare } from '../../src/judge/marking/compare.js';

const outcome = (expected, given, { args = [], ...code } = {}) =>
  compare(code, { args, expected }, given);
const exact = (integer) => ({ $integer: `${integer}` });

test('noise in the last digits passes and an error of one in a million fails, at any magnitude', () => {
  for (let power = -300; power <= 300; power++) {
    const expected = Math.PI * 10 ** power;
    expect(outcome(expected, expected * (1 + Number.EPSILON)), `${expected}`).toBe('same');
    expect(outcome(expected, expected * 1.000001), `${expected}`).toBe('different');
  }
});

test.each([
  [0, 0.1 + 0.2 - 0.3, {}, 'same'],
  [0, 1e9 + 0.1 + 0.2 - (1e9 + 0.3), { args: [1e9] }, 'same'],
  [0, 1e-6, {}, 'different'],
  [1e-20, 0, {}, 'different'],
  [3, Math.sqrt(3) ** 2, {}, 'same'],
  [3e15, 1e16 * (0.1 + 0.2), {}, 'same'],
  [6e15, 2e16 * (0.1 + 0.2), { args: [2e15, 0.1, 0.2] }, 'same'],
  [1e8, 1e8 + 1, { args: [0.5] }, 'different'],
  [1e12, 1e12 + 0.5, {}, 'different'],
  [1e15, 1e15 + 1, {}, 'different'],
  [1e15, 1e15 + 1, { tolerance: 1 }, 'same'],
  [1e20 / 3, 1e20 / 3 + 8192, { tolerance: 0.001 }, 'same'],
  [2 ** 64, exact(2n ** 64n), {}, 'same'],
  [1.5e30, exact(15n * 10n ** 29n), {}, 'same'],
  [2 ** 64, exact(2n ** 64n + 4096n), {}, 'different'],
  // A teacher who writes 2⁶⁴ - 1 in a JSON file gets 2⁶⁴, so neither neighbour is surely wrong.
  [2 ** 64, exact(2n ** 64n - 1n), {}, 'unsure'],
  [[1, 2 ** 64], [exact(2n ** 64n + 1n), 1], { anyOrder: true }, 'unsure'],
  [[1, 2 ** 64], [2, exact(2n ** 64n + 1n)], {}, 'different'],
  [7, 8, { args: [2 ** 60] }, 'unsure'],
  [[{ a: 0.3, b: 'x' }, null], [null, { b: 'x', a: 0.1 + 0.2 }], { anyOrder: true }, 'same'],
  [[1, '#'], ['#', '#'], { anyOrder: true }, 'different'],
])('for %j, %j with %j is %s', (expected, given, options, result) => {
  expect(outcome(expected, given, options)).toBe(result);
});

test('arguments keep their texts and floats, and get the exact digits of large integers', () => {
  const kept = ['"18446744073709552000', 0.1234567890123456, 1.234567890123456e25, 2 ** 53 - 1];
  expect(argsAsJson(kept)).toBe(JSON.stringify(kept));
  expect(argsAsJson([-(2 ** 64)])).toBe('[-18446744073709551616]');
});

describe('in any order', () => {
  const near = (a, b) => a.every((number, at) => Math.abs(number - b[at]) <= 1);
  const bruteForce = ([first, ...others], given) =>
    !first || given.some((it, at) => near(first, it) && bruteForce(others, given.toSpliced(at, 1)));

  test('points with a tolerance pair up exactly when trying every order finds a way', () => {
    const point = fc.tuple(fc.nat(3), fc.nat(3));
    const seen = new Set();
    const property = fc.property(fc.array(fc.tuple(point, point), { maxLength: 6 }), (pairs) => {
      const [expected, given] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
      const result = outcome(expected, given, { anyOrder: true, tolerance: 1 });
      seen.add(result);
      return (result === 'same') === bruteForce(expected, given);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
    expect(seen.size).toBe(2);
  });

  const COUNT = 15_000;
  test.each([
    ['numbers', (at) => [at], 0],
    ['copies', () => [1], 0],
    ['bits', (at) => [...at.toString(2).padStart(14, '0')].map(Number), 0],
    ['crowded points', (at) => [Math.sin(at), Math.cos(at * at)], 0.001],
  ])('15,000 %s take a few comparisons each', (_, make, tolerance) => {
    const expected = Array.from({ length: COUNT }, (_, at) => make(at));
    const given = expected.map((item, at) => item.map((n) => n + (at % 2) * tolerance * 0.9));
    let comparisons = 0;
    const closeness = {
      margin: () => tolerance,
      equals(a, b) {
        comparisons++;
        return a.every((number, at) => Math.abs(number - b[at]) <= tolerance);
      },
    };
    expect(canPairUp(expected, given.toReversed(), closeness)).toBe(true);
    expect(canPairUp(expected, given.with(7, given[7].with(0, -5)), closeness)).toBe(false);
    expect(comparisons).toBeLessThan(30 * COUNT);
  });
});
