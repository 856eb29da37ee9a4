import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const subsequences = /* @__PURE__ */ topic('Subsequences', {
  easy: {
    name: 'isSubsequence',
    parameters: ['word', 'text'],
    prompt:
      'Return whether word can be made by deleting none, some or all of the letters of text, without changing the order of the rest.',
    explanation:
      'Listing every subsequence takes O(2ⁿ) time. Read text once, and move on in word whenever its next letter appears. An earlier match is never worse than a later one: O(n).',
    shown: [
      [['art', 'algorithm'], true],
      [['tea', 'eat'], false],
    ],
    hidden: [
      [['', 'abc'], true],
      [['a', ''], false],
      [['aa', 'ab'], false],
      [['same', 'same'], true],
      [['bdcd', 'ddddbdbaaccb'], false],
      [['adab', 'aaaccaabccdb'], false],
      [['dcca', 'acbdadaddcbd'], false],
      [['bbdd', 'dcbdaabbaccc'], false],
    ],
  },
  medium: {
    name: 'longestRising',
    parameters: ['values'],
    prompt:
      'Pick numbers from the list, keeping their order, so that each is strictly greater than the one before. They need not be neighbours. Return the most that you can pick. The list has up to 150 numbers.',
    explanation:
      'Trying every subsequence takes O(2ⁿ) time. The longest one that ends at each number extends the best earlier one that ends lower: O(n²). Keeping the lowest end for each length, with binary search, takes O(n log n).',
    shown: [
      [[[3, 1, 4, 2, 5]], 3],
      [[[9, 6, 2]], 1],
    ],
    hidden: [
      [[[]], 0],
      [[[4, 4, 4]], 1],
      [[[1, 9, 2, 3, 4, 0]], 4],
      [[[-5, 4, 23, 15, 23, 4, 21, 6, 1, 23, 25, 24, 1, 7]], 6],
      [[[18, 20, 21, 1, 9, 12, 12, 17, 6, 23, 20, 18, 3, 10]], 5],
      [[[12, 15, 25, 8, 5, -5, -2, 16, 15, 22, 19, 20, 25, 11]], 6],
      [[[19, 10, 7, 4, 20, 22, 16, 4, 25, -4, 15, 18, 20, 12]], 4],
      [[[12, 24, 5, -5, 10, -5, 22, 16, 9, 3, 17, 23, 24, 9]], 6],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ list: 150, of: { int: [0, 60], step: 1 } }], expected: 35 },
      ],
    },
  },
  hard: {
    name: 'editDistance',
    parameters: ['first', 'second'],
    prompt:
      'One edit inserts a letter, deletes a letter or replaces one letter with another. Return the fewest edits that turn first into second. Each word has up to 60 letters.',
    explanation:
      'Plain recursion tries three edits at each mismatch, in exponential time. It only ever meets pairs of prefixes, so a table with one entry for each pair takes O(n·m).',
    shown: [
      [['heap', 'help'], 1],
      [['tree', 'three'], 1],
    ],
    hidden: [
      [['', ''], 0],
      [['', 'abc'], 3],
      [['ab', 'ba'], 2],
      [['queue', ''], 5],
      [['baadbbc', 'ddcaacbd'], 6],
      [['ddcbdbb', 'aabccadc'], 7],
      [['cacaaaa', 'bcbcc'], 6],
      [['dcbccaa', 'dbadacd'], 5],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ text: 60, of: 'abcdef' }, { text: 55, of: 'abcdef' }], expected: 40 },
      ],
    },
  },
});
