import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const subarraySums = /* @__PURE__ */ topic('Subarray sums', {
  easy: {
    name: 'runningTotals',
    parameters: ['values'],
    prompt:
      'Return a list of the same length, in which each item is the sum of values from the start up to and including that position.',
    explanation:
      'Adding from the start for each position takes O(n²) time. Each total is the one before it plus one number, so a single pass takes O(n).',
    shown: [
      [[[3, 1, 4]], [3, 4, 8]],
      [[[5, -5]], [5, 0]],
    ],
    hidden: [
      [[[]], []],
      [[[7]], [7]],
      [[[0, 0, 2, 0]], [0, 0, 2, 2]],
      [[[1, 19, -3, 9, 4, 17, 10, 5, 15]], [1, 20, 17, 26, 30, 47, 57, 62, 77]],
      [[[15, 3, 18, 9, 14, -6, 11, 17, 20]], [15, 18, 36, 45, 59, 53, 64, 81, 101]],
      [[[-8, 20, 12, 0, 4, -1, 5, 15, 20]], [-8, 12, 24, 24, 28, 27, 32, 47, 67]],
      [[[7, 11, -4, 4, 17, 12, -6, -3, 17]], [7, 18, 14, 18, 35, 47, 41, 38, 55]],
      [[[18, 11, 6, -8, 11, 7, 18, 1, -1]], [18, 29, 35, 27, 38, 45, 63, 64, 63]],
    ],
  },
  medium: {
    name: 'bestStretch',
    parameters: ['values'],
    prompt:
      'Return the largest sum of one or more neighbouring numbers in the list, which is not empty. The list has up to 50,000 numbers.',
    explanation:
      'Summing every stretch takes O(n²) time. The best stretch that ends at a number is either that number alone or the best stretch before it, extended. Kadane’s algorithm keeps just that: O(n).',
    shown: [
      [[[2, -5, 4, -1, 3]], 6],
      [[[1, 2, 3]], 6],
    ],
    hidden: [
      [[[-6, -2, -9]], -2],
      [[[0]], 0],
      [[[8, -20, 3, 3]], 8],
      [[[15, -13, -5, 13, -6, 8, 14, -5, 9, -4, -1, -6, 13, -3, 6, 6, -5, -10]], 44],
      [[[-7, -11, 11, 6, 14, -11, -1, 2, -14, 4, 13, 12, -7, 7, -12, 5, -3, -5]], 36],
      [[[11, -7, -15, 0, 8, 7, 4, 15, 15, 3, 4, 2, -6, -5, -11, 1, 6, -4]], 58],
      [[[1, 10, -4, -5, -5, 10, 14, -3, 7, -8, 0, -9, 3, -12, -13, -10, -4, 5]], 28],
      [[[-7, -4, 9, 6, -11, 0, -11, -8, -10, -3, -14, -1, -7, -11, -2, -5, -14, 3]], 15],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ list: 50_000, of: { int: [-1000, 1000] } }], expected: 405393 },
      ],
    },
  },
  hard: {
    name: 'countDivisible',
    parameters: ['values', 'k'],
    prompt:
      'Count the stretches of one or more neighbouring numbers whose sum is a multiple of k. The numbers may be negative, k is positive, and 0 is a multiple of every k. The list has up to 50,000 numbers, and k is at most 1,000.',
    explanation:
      'Summing every stretch takes O(n²) time. A stretch is a multiple of k when the running totals before and after it leave the same remainder, so count the remainders in one pass: O(n). Take care to keep remainders from being negative.',
    shown: [
      [[[2, 4, 3], 3], 3],
      [[[1, 1], 5], 0],
    ],
    hidden: [
      [[[], 2], 0],
      [[[-1, 3, 1], 3], 2],
      [[[0, 0, 0], 7], 6],
      [[[-11, 12, -8, -7, 3, 6, 1, -3, -2, -11, -8, -11, -9, -1, -8, 3, 2, 8], 7], 26],
      [[[9, 10, -10, -4, -7, 0, 7, 2, 0, -1, -3, 7, -4, 9, 12, 8, -6, -11], 6], 28],
      [[[4, -12, -6, 12, -4, 5, 11, -9, 9, -1, 1, 6, -8, -9, -12, -2, -7, 9], 6], 37],
      [[[9, 4, 9, 3, -10, -4, 4, 11, 3, -5, -3, -11, 9, -3, -6, -12, -5, -2], 7], 20],
      [[[8, -1, 8, 9, -12, -5, 6, -11, 5, -4, -1, -12, -3, -1, -2, 7, 9, 4], 2], 83],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ list: 50_000, of: { int: [-1000, 1000] } }, 997], expected: 1254008 },
      ],
    },
  },
});
