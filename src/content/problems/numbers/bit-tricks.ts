import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const bitTricks = /* @__PURE__ */ topic('Bit tricks', {
  easy: {
    name: 'countOnes',
    parameters: ['n'],
    prompt:
      'Return how many ones there are when n is written in binary. n is from 0 to 2³⁰.',
    explanation:
      'Testing each bit takes one step for every binary digit: O(log n). The expression n & (n - 1) clears the lowest one, so repeating it takes only O(k) steps for k ones.',
    shown: [
      [[13], 3],
      [[8], 1],
    ],
    hidden: [
      [[0], 0],
      [[1], 1],
      [[1073741823], 30],
      [[1073741824], 1],
      [[111395104], 10],
      [[933941504], 13],
      [[431870439], 19],
      [[956905369], 15],
    ],
  },
  medium: {
    name: 'twoLoners',
    parameters: ['values'],
    anyOrder: true,
    prompt:
      'Every number in the list appears exactly twice, except for two numbers that appear once. Return those two, in any order. The numbers are from 0 to 2³⁰.',
    explanation:
      'Counting in a map takes O(n) time and O(n) memory. The XOR of the whole list is the XOR of the two, and any one of its set bits tells them apart. XOR the numbers that have that bit to get one of them: O(n) time and O(1) memory.',
    shown: [
      [[[4, 1, 4, 6]], [1, 6]],
      [[[7, 2, 9, 2, 3, 7]], [3, 9]],
    ],
    hidden: [
      [[[0, 8]], [0, 8]],
      [[[5, 5, 2, 6]], [2, 6]],
      [[[1073741824, 3, 1, 3]], [1, 1073741824]],
      [[[86, 76, 89, 1, 86, 71, 89, 6, 1, 76, 88, 71, 6, 33]], [33, 88]],
      [[[4, 87, 77, 4, 87, 34, 85, 96, 77, 86, 96, 85, 34, 73]], [73, 86]],
      [[[42, 15, 46, 46, 14, 74, 42, 15, 74, 14, 32, 96, 32, 38]], [38, 96]],
      [[[61, 96, 46, 5, 46, 33, 26, 61, 14, 14, 86, 86, 5, 33]], [26, 96]],
      [[[77, 14, 18, 59, 39, 26, 26, 30, 77, 93, 39, 30, 14, 59]], [18, 93]],
    ],
  },
  hard: {
    name: 'largestXor',
    parameters: ['values'],
    prompt:
      'The list holds two or more whole numbers, each from 0 to 2³⁰ - 1. Return the largest XOR of the numbers at two different positions. The list has up to 20,000 numbers.',
    explanation:
      'Trying every pair takes O(n²) time. Decide the answer’s bits from the highest down: a bit can be 1 if two of the numbers’ prefixes XOR to the answer so far with that bit set. With a set or a trie, that is O(30·n).',
    shown: [
      [[[1, 2, 7]], 6],
      [[[5, 5]], 0],
    ],
    hidden: [
      [[[0, 1073741823]], 1073741823],
      [[[8, 7, 9, 6, 12]], 15],
      [[[0, 0, 0]], 0],
      [[[2645, 731, 3164, 291, 2482, 1211, 3104, 2644]], 3835],
      [[[740035, 778750, 954491, 184896, 761681, 955585, 51094, 840980]], 940013],
      [[[266, 998, 1010, 225, 322, 635, 998, 612]], 881],
      [[[8399, 9402, 25472, 19256, 3166, 5819, 1046, 16773]], 30011],
      [[[4980, 33094, 56128, 64621, 62473, 45148, 40630, 48678]], 61209],
    ],
    generated: {
      timeLimit: 2500,
      tests: [
        { seed: 1, args: [{ list: 20_000, of: { int: [0, 1073741823] } }], expected: 1073741813 },
      ],
    },
  },
});
