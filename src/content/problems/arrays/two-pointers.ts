import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const twoPointers = /* @__PURE__ */ topic('Two pointers', {
  easy: {
    name: 'mergeSorted',
    parameters: ['first', 'second'],
    prompt:
      'Both lists are in ascending order. Return one list with all of their numbers, in ascending order.',
    explanation:
      'Joining the lists and sorting takes O(n log n) time. With a pointer into each list, take the smaller of the two items each time, and then whatever is left: O(n).',
    shown: [
      [[[1, 4, 9], [2, 3]], [1, 2, 3, 4, 9]],
      [[[5], [5, 6]], [5, 5, 6]],
    ],
    hidden: [
      [[[], []], []],
      [[[], [1, 2]], [1, 2]],
      [[[10, 20], [-3, 9, 100]], [-3, 9, 10, 20, 100]],
      [[[20, 24, 29], [8, 21, 22, 23]], [8, 20, 21, 22, 23, 24, 29]],
      [[[-9, 3, 17, 23, 24], [0, 2, 10, 11, 24]], [-9, 0, 2, 3, 10, 11, 17, 23, 24, 24]],
      [[[-2, -1, 10, 19, 26], [-3, 2, 10, 25]], [-3, -2, -1, 2, 10, 10, 19, 25, 26]],
      [[[-8, -2, 11, 16, 20], [-1, 0, 2, 12, 16]], [-8, -2, -1, 0, 2, 11, 12, 16, 16, 20]],
      [[[4, 6, 8, 10], [-8, -4, 0, 8, 11, 23]], [-8, -4, 0, 4, 6, 8, 8, 10, 11, 23]],
    ],
  },
  medium: {
    name: 'largestBanner',
    parameters: ['poles'],
    prompt:
      'poles holds the heights of two or more poles that stand one metre apart. A banner hung between two poles is as wide as the distance between them, and as tall as the shorter one. The other poles are not in its way. Return the largest area that it can have. There are up to 50,000 poles.',
    explanation:
      'Trying every pair takes O(n²) time. Start with the two end poles, and always move the shorter side inward, since no narrower banner on that pole can be larger: O(n).',
    shown: [
      [[[2, 6, 1, 5, 3]], 10],
      [[[4, 4]], 4],
    ],
    hidden: [
      [[[0, 9]], 0],
      [[[1, 30, 30, 1]], 30],
      [[[1, 2, 3, 4, 5, 6]], 9],
      [[[32, 33, 11, 22, 13, 26, 40, 21, 21, 1, 15, 23, 8, 31]], 403],
      [[[32, 18, 10, 37, 38, 16, 25, 35, 18, 13, 16, 33, 29, 19]], 352],
      [[[36, 17, 12, 6, 5, 34, 33, 10, 15, 26, 23, 3, 22, 32]], 416],
      [[[17, 10, 16, 34, 23, 7, 1, 25, 10, 2, 7, 8, 14, 13]], 169],
      [[[6, 8, 28, 19, 18, 15, 22, 3, 20, 35, 5, 30, 37, 17]], 280],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ join: [{ list: 25_000, of: { int: [0, 1000], step: 1 } }, { list: 25_000, of: { int: [25_000, 26_000], step: -1 } }] }], expected: 337724208 },
      ],
    },
  },
  hard: {
    name: 'puddles',
    parameters: ['heights'],
    prompt:
      'heights describes a row of columns, each one unit wide. Rain fills every hollow between them, and runs off at both ends. Return how many unit squares of water stay. There are up to 50,000 columns.',
    explanation:
      'Water over a column rises to the lower of the highest columns on its two sides. Searching for those each time takes O(n²). Two pointers that move inward, the lower one first, always know that level: O(n) time and O(1) memory.',
    shown: [
      [[[3, 0, 2, 4]], 4],
      [[[1, 2, 3]], 0],
    ],
    hidden: [
      [[[]], 0],
      [[[5, 1, 2]], 1],
      [[[4, 0, 0, 4, 0, 1]], 9],
      [[[9, 12, 5, 7, 4, 4, 3, 3, 5, 1, 9, 11, 9, 12, 1, 11, 6, 0]], 81],
      [[[1, 5, 5, 11, 3, 2, 2, 0, 9, 3, 2, 12, 5, 3, 0, 12, 4, 11]], 91],
      [[[10, 12, 11, 5, 0, 7, 9, 8, 6, 11, 4, 8, 8, 4, 4, 7, 5, 5]], 41],
      [[[6, 5, 0, 4, 5, 5, 12, 6, 5, 9, 2, 10, 2, 1, 12, 11, 12, 11]], 61],
      [[[1, 1, 9, 2, 5, 10, 5, 7, 5, 9, 8, 7, 7, 10, 2, 10, 2, 3]], 42],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ join: [{ list: 25_000, of: { int: [0, 1000], step: 1 } }, { list: 25_000, of: { int: [25_000, 26_000], step: -1 } }] }], expected: 22941495 },
      ],
    },
  },
});
