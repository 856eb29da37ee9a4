import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const slidingWindow = /* @__PURE__ */ topic('Sliding window', {
  easy: {
    name: 'bestWindow',
    parameters: ['values', 'k'],
    prompt:
      'Return the largest sum of k neighbouring numbers in the list. k is from 1 to the length of the list.',
    explanation:
      'Adding up each window afresh takes O(n·k) time. When the window slides, add the number that enters and subtract the one that leaves: O(n).',
    shown: [
      [[[1, 4, 2, 7, 3], 2], 10],
      [[[5, -1, 2], 3], 6],
    ],
    hidden: [
      [[[-4, -2, -7], 2], -6],
      [[[9, 1, 1], 1], 9],
      [[[1, 1, 8, 9], 2], 17],
      [[[7, -4, 2, -9, 4, 12, 10, 1, 7, -9, 4, -4, 15, 18, 18], 4], 47],
      [[[0, 11, 5, 10, 17, 12, 8, 5, 5, -6, 5, 20, 12, 3, -4], 4], 47],
      [[[8, 10, -3, 4, -9, 0, 10, -5, -1, 11, 3, 17, 20, -7, 2], 5], 50],
      [[[-3, 12, -7, 3, 11, -4, 7, 15, 13, 20, 0, 5, 12, -3, 14], 3], 48],
      [[[6, 15, 3, 7, -1, 9, -3, 9, 17, 1, -4, 1, -4, -8, 10], 6], 39],
    ],
  },
  medium: {
    name: 'longestDistinct',
    parameters: ['text'],
    prompt:
      'Return the length of the longest unbroken part of text in which no letter appears twice. text has up to 50,000 letters, from a to z.',
    explanation:
      'Checking every part takes O(n²) time or more. Keep a window and the last position of each letter. On a repeat inside the window, move its start just past the earlier copy: O(n).',
    shown: [
      [['banana'], 3],
      [['window'], 5],
    ],
    hidden: [
      [[''], 0],
      [['zzzz'], 1],
      [['deeds'], 3],
      [['eaahebaigfbebffhdhfbehceagcg'], 7],
      [['adbeaabihadfcdbdcghgcdchbcig'], 7],
      [['feibfcdheeichfebgggfgafccbah'], 7],
      [['aegfeifehgiaebgiedbaadaddgee'], 6],
      [['cgeacgacdibiedecbaiadadbbiaa'], 6],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ text: 50_000, of: 'abcdefghijklmnopqrstuvwxyz' }], expected: 19 },
      ],
    },
  },
  hard: {
    name: 'shortestCover',
    parameters: ['text', 'letters'],
    prompt:
      'Return the length of the shortest unbroken part of text that holds all of letters, in any order, or -1 if there is none. letters is not empty, and a letter that it has twice is needed twice. text has up to 30,000 letters, and letters has up to 10.',
    explanation:
      'Checking every part takes O(n²) time or more. Grow a window to the right until it lacks nothing, then shrink it from the left while that stays true. Each end moves at most n times: O(n).',
    shown: [
      [['algorithm', 'tor'], 4],
      [['stack', 'z'], -1],
    ],
    hidden: [
      [['', 'a'], -1],
      [['abca', 'aa'], 4],
      [['ab', 'abb'], -1],
      [['eabaaebacbdcbdacdbbeedeabbddcbea', 'bbcbd'], 6],
      [['bdcbbeeecbbedddadaaacedcbabcbded', 'bdb'], 4],
      [['adacecdbacceddbbbdccaedebbebbbab', 'dcca'], 4],
      [['baaceebbabbcdbeddbacaaecaabadcca', 'dbada'], 6],
      [['dbaddcecddebedaacadeaeedacebcdad', 'acda'], 4],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ join: [{ text: 9000, of: 'abcde' }, 'x', { text: 12_000, of: 'abcde' }, 'y', { text: 8000, of: 'abcde' }, 'x'] }, 'axyba'], expected: 8002 },
      ],
    },
  },
});
