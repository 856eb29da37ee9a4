import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const binarySearch = /* @__PURE__ */ topic('Binary search', {
  easy: {
    name: 'insertPosition',
    parameters: ['values', 'target'],
    prompt:
      'The list values is in ascending order. Return the index of its first item that is at least target, or the length of the list if there is none.',
    explanation:
      'A scan from the left takes O(n) time. Binary search looks at the middle item, and keeps the half that must hold the answer: O(log n).',
    shown: [
      [[[2, 5, 9, 14], 9], 2],
      [[[2, 5, 9, 14], 20], 4],
    ],
    hidden: [
      [[[], 4], 0],
      [[[3, 3, 3, 3], 3], 0],
      [[[6, 8], 1], 0],
      [[[-9, -7, -7, -4, 3, 3, 5, 7, 8, 10, 11, 14, 17, 17, 19], 8], 8],
      [[[-8, -7, -7, -7, -6, -5, -4, -2, -1, 6, 8, 10, 17, 18, 20], 8], 10],
      [[[-9, -6, -4, -2, 0, 1, 2, 3, 5, 7, 10, 15, 15, 18, 20], 18], 13],
      [[[-8, -4, -4, -1, -1, 0, 1, 3, 5, 5, 5, 10, 12, 14, 14], 7], 11],
      [[[0, 0, 0, 1, 8, 9, 11, 13, 13, 15, 15, 15, 18, 19, 19], 12], 7],
    ],
  },
  medium: {
    name: 'slowestPace',
    parameters: ['books', 'days'],
    prompt:
      'books holds the number of pages of each book. Each day you read up to p pages of one book, and never open a second that day. Return the smallest whole p that finishes every book within the given days. There are at least as many days as books. There are up to 1,000 books, of up to 10⁹ pages each.',
    explanation:
      'Trying p = 1, 2, 3 and so on takes O(n·m) time, where m is the longest book. If a pace is enough then so is any faster one, so binary search on the pace takes O(n log m).',
    shown: [
      [[[10, 4, 7], 5], 5],
      [[[30], 4], 8],
    ],
    hidden: [
      [[[1], 9], 1],
      [[[9, 2, 5], 3], 9],
      [[[900000, 35000], 7], 150000],
      [[[248, 63, 383, 344, 292, 178, 144], 17], 124],
      [[[156, 134, 63, 174, 283, 72, 370], 11], 156],
      [[[198, 43, 340, 14, 50, 53, 395], 30], 43],
      [[[287, 297, 113, 326, 179, 379, 202], 22], 96],
      [[[334, 360, 12, 293, 203, 259, 15], 20], 90],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ list: 1000, of: { int: [1, 1_000_000_000] } }, 2500], expected: 246925297 },
      ],
    },
  },
  hard: {
    name: 'smallestVan',
    parameters: ['parcels', 'trips'],
    prompt:
      'parcels holds the weights of one or more parcels, which must leave in that order. On each trip a van takes the next few. Return the smallest load limit with which it needs at most the given number of trips. There are up to 2,000 parcels, which weigh up to 1,000,000 each, and up to 40 trips.',
    explanation:
      'Trying every way to cut the list takes exponential time. For one limit, loading greedily counts the trips in O(n). Binary search between the heaviest parcel and the total weight s then takes O(n log s).',
    shown: [
      [[[4, 2, 6, 3, 5], 2], 12],
      [[[3, 3, 3], 3], 3],
    ],
    hidden: [
      [[[7], 1], 7],
      [[[1, 20, 1], 5], 20],
      [[[5, 1, 8, 2], 1], 16],
      [[[38, 34, 39, 24, 16, 60, 10, 22, 45, 1, 38, 25], 6], 72],
      [[[48, 21, 10, 22, 54, 18, 39, 59, 11, 13, 51, 39], 5], 90],
      [[[40, 27, 54, 17, 59, 16, 3, 24, 43, 15, 1, 11], 3], 121],
      [[[3, 45, 59, 50, 38, 22, 54, 43, 21, 50, 42, 19], 3], 157],
      [[[41, 59, 8, 30, 53, 48, 57, 59, 9, 9, 2, 20], 2], 204],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ list: 2000, of: { int: [1, 1_000_000] } }, 40], expected: 25245311 },
      ],
    },
  },
});
