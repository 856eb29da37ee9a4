import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const sorting = /* @__PURE__ */ topic('Sorting', {
  easy: {
    name: 'smallestGap',
    parameters: ['values'],
    prompt:
      'The list holds at least two whole numbers. Return the smallest difference between any two of them, as a number that is 0 or more.',
    explanation:
      'Comparing every pair takes O(n²) time. Once the list is sorted, the closest two are neighbours, so one pass finds them: O(n log n) in all.',
    shown: [
      [[[8, 1, 5, 3]], 2],
      [[[4, 9, 4]], 0],
    ],
    hidden: [
      [[[-5, 5]], 10],
      [[[100, 9, 20, 11]], 2],
      [[[-7, 30, -10, 2]], 3],
      [[[237, -181, 722, 80, 833, 795, 833, 388, 527]], 0],
      [[[900, 554, 333, -164, -12, 685, -132, 633, 771]], 32],
      [[[-94, -6, -111, 759, 144, -1, -181, 751, -165]], 5],
      [[[-59, -180, 730, 109, 827, 842, 513, 698, 719]], 11],
      [[[259, 775, 123, 678, 730, 331, 648, 613, 635]], 13],
    ],
  },
  medium: {
    name: 'largestNumber',
    parameters: ['values'],
    prompt:
      'Write all the numbers of the list side by side, in the order that makes the largest number, and return it as a string with no leading zeros. There is at least one number, and none is negative. The list has up to 40 numbers, each below 1,000.',
    explanation:
      'Trying every order takes O(n!) time. Sort instead, putting a before b when the digits of a followed by b make more than those of b followed by a: O(n log n) comparisons.',
    shown: [
      [[[5, 81, 9]], '9815'],
      [[[4, 40]], '440'],
    ],
    hidden: [
      [[[0, 0]], '0'],
      [[[12, 121]], '12121'],
      [[[7, 76, 78, 0]], '787760'],
      [[[35, 533, 4, 3, 53, 553]], '553535334353'],
      [[[3, 34, 3, 33, 5, 53]], '553343333'],
      [[[453, 533, 53, 33, 4, 3]], '535334534333'],
      [[[344, 533, 434, 33, 45, 3]], '53345434344333'],
      [[[343, 344, 54, 533, 33, 455]], '5453345534434333'],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ shuffle: { join: [{ list: 25, of: { int: [0, 999] } }, { list: 15, of: { int: [0, 99] } }] } }], expected: '98919914821787867747267227168634555542484745442413843836635635234323291281278273232222196191182161512310' },
      ],
    },
  },
  hard: {
    name: 'countInversions',
    parameters: ['values'],
    prompt:
      'Count the pairs of positions in the list where the earlier number is greater than the later one. The list has up to 20,000 numbers.',
    explanation:
      'Checking every pair takes O(n²) time. Merge sort counts them in O(n log n): when an item of the right half is merged, it forms such a pair with every item still waiting in the left half.',
    shown: [
      [[[3, 1, 2]], 2],
      [[[1, 2, 2, 5]], 0],
    ],
    hidden: [
      [[[]], 0],
      [[[6, 5, 4, 3, 2, 1]], 15],
      [[[2, 2, 2]], 0],
      [[[-1, 9, -8, 7, -9, 17, 17, 14, -7, 13, 19, -7, 19, 1, 7, 20, -5, -1, -6, -3]], 91],
      [[[13, 0, -8, 11, -3, 14, 17, 8, -9, -2, 9, 15, -3, -5, 8, -2]], 65],
      [[[11, 7, 14, 8, -2, 11, 2, 13, 14, 1, 8, 20, -9, 13, -6, 11, 19, -3, 0, 16, -3]], 109],
      [[[19, -7, 11, -3, 19, 18, 16, 13, -9, -9, 18, 11, 10, -5, -6, 18, 8, 13]], 84],
      [[[-6, 13, 19, 16, 14, 4, 12, 18, 2, 2, 10, 12, 3, 2, 7, 14]], 67],
    ],
    generated: {
      timeLimit: 2000,
      tests: [
        { seed: 1, args: [{ list: 20_000, of: { int: [-10_000, 10_000] } }], expected: 99945242 },
      ],
    },
  },
});
