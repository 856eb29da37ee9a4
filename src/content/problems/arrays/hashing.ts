import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const hashing = /* @__PURE__ */ topic('Hashing', {
  easy: {
    name: 'firstRepeat',
    parameters: ['values'],
    prompt:
      'Read a list of positive whole numbers from left to right. Return the first number that you meet for a second time, or -1 if none repeats.',
    explanation:
      'Searching the earlier items for each number takes O(n²) time. Keeping them in a set makes each search one step on average: O(n) time, for O(n) memory.',
    shown: [
      [[[4, 7, 2, 7, 9]], 7],
      [[[1, 2, 3]], -1],
    ],
    hidden: [
      [[[]], -1],
      [[[5, 3, 3, 5]], 3],
      [[[8, 8]], 8],
      [[[6, 10, 13, 18, 2, 10, 20, 14, 1, 16, 7, 11, 15, 21]], 10],
      [[[6, 25, 22, 9, 18, 14, 6, 3, 2, 8, 4, 18, 15, 10]], 6],
      [[[7, 19, 24, 5, 9, 25, 10, 14, 12, 25, 22, 18, 24, 25]], 25],
      [[[4, 10, 18, 5, 13, 5, 15, 22, 9, 1, 24, 6, 21, 1]], 5],
      [[[10, 2, 9, 4, 21, 11, 4, 16, 20, 24, 1, 1, 25, 21]], 4],
    ],
  },
  medium: {
    name: 'countPairs',
    parameters: ['values', 'target'],
    prompt:
      'Count the pairs of positions in values whose two numbers add up to target. A position cannot pair with itself, and each pair counts once. values has up to 50,000 numbers.',
    explanation:
      'Trying every pair takes O(n²) time. Instead, keep a count of each number seen so far, and for each new number add the count of target minus that number: O(n).',
    shown: [
      [[[1, 5, 3, 7], 8], 2],
      [[[2, 2, 2], 4], 3],
    ],
    hidden: [
      [[[], 3], 0],
      [[[4], 8], 0],
      [[[0, 0, 0, 0], 0], 6],
      [[[9, -4, -1, 6, 2, 2, 6, 8, 1, 5, -3, 4, -3, 9, 0, -1, -2, -4], 2], 9],
      [[[0, 8, 6, -3, 6, 4, 3, 0, 6, 0, 2, -2, 0, 3, 5, 0, 5, 4], 5], 13],
      [[[6, 6, 9, 7, 9, 0, 3, -2, -3, 1, 0, 4, 3, -2, 9, -4, 6, -4], 7], 13],
      [[[1, -3, 6, 0, 6, 5, 0, 0, 8, 7, -5, 5, 1, 7, -3, -1, 5, 9], 5], 13],
      [[[7, 2, 7, 1, 2, -3, 6, 7, 8, 2, 0, 6, -3, -5, 5, 8, -2, 2], 5], 8],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ list: 50_000, of: { int: [-20_000, 20_000] } }, 137], expected: 31230 },
      ],
    },
  },
  hard: {
    name: 'longestRun',
    parameters: ['values'],
    prompt:
      'The list holds whole numbers in no order, perhaps with repeats. Return the length of the longest run of consecutive numbers, such as 6, 7, 8, that are all somewhere in it. The list has up to 50,000 numbers.',
    explanation:
      'Searching the list for each next number takes up to O(n³) time, and sorting first takes O(n log n). With a set, count upward only from numbers whose predecessor is absent. Each number is then visited once: O(n).',
    shown: [
      [[[8, 20, 6, 7, 21]], 3],
      [[[3, 3, 4]], 2],
    ],
    hidden: [
      [[[]], 0],
      [[[9]], 1],
      [[[1, -1, 0, 0, 2, -3]], 4],
      [[[15, 14, 11, -7, 8, 8, 8, 1, 9, 16, 16, 13, 17, 5, 8, 9, 9, 18, 3, -6]], 6],
      [[[-6, 5, -1, 13, 12, 3, 9, 16, 2, -7, 11, 17, -6, 10, 10, -8, -1, 18, 18, 3]], 5],
      [[[-4, 2, -4, 0, 8, 14, 8, -1, -7, -6, 11, 17, 6, -8, 12, 9, 9, 13, 11, 1]], 4],
      [[[-6, 15, 16, 13, 17, 0, -7, 18, 0, 3, -2, -6, 0, 9, 16, 14, 14, 15, 3, 10]], 6],
      [[[-5, 9, 9, -8, -8, -4, -8, -5, -8, 1, 14, 12, 17, -3, 3, 13, 10, 18, -8, 7]], 3],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ shuffle: { join: [{ list: 20_000, of: { int: [-5000, -5000], step: 1 } }, { list: 30_000, of: { int: [20_000, 1_000_000] } }] } }], expected: 20_000 },
      ],
    },
  },
});
