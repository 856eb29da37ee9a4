import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const spanningTrees = /* @__PURE__ */ topic('Spanning trees', {
  easy: {
    name: 'cablesNeeded',
    parameters: ['n', 'cables'],
    prompt:
      'Computers are numbered from 0 to n - 1. Each cable [a, b] already joins two of them. Return the fewest new cables that would connect them all, directly or through others.',
    explanation:
      'The answer is the number of separate groups, less one. Relabelling a whole group for each of e cables takes O(n·e) time. Union-find merges two groups in almost constant time: about O(n + e).',
    shown: [
      [[4, [[0, 1], [2, 3]]], 1],
      [[3, []], 2],
    ],
    hidden: [
      [[1, []], 0],
      [[4, [[0, 1], [1, 2], [2, 0]]], 1],
      [[3, [[2, 1], [0, 2]]], 0],
      [[10, [[4, 7], [6, 9], [6, 8], [8, 5], [8, 7], [7, 6]]], 4],
      [[10, [[2, 1], [2, 6], [0, 4], [6, 8], [9, 5], [1, 4]]], 3],
      [[10, [[0, 2], [8, 4], [6, 3], [1, 0], [3, 4], [9, 6], [9, 2], [0, 4]]], 2],
      [[10, [[8, 4], [9, 5], [0, 1], [7, 4], [2, 7], [3, 6], [2, 5], [4, 6], [1, 2]]], 0],
      [[10, [[5, 0], [6, 9], [5, 3], [9, 8], [7, 5]]], 4],
    ],
  },
  medium: {
    name: 'cheapestNetwork',
    parameters: ['n', 'offers'],
    prompt:
      'Computers are numbered from 0 to n - 1. Each offer [a, b, cost] is for a cable between computers a and b. Return the lowest total cost that connects them all, or -1 if the offers cannot. There are up to 100 computers and 400 offers.',
    explanation:
      'Trying every set of e offers takes O(2ᵉ) time. Kruskal’s algorithm goes from the cheapest offer up, and takes each one that joins two separate groups, which union-find tells: O(e log e).',
    shown: [
      [[3, [[0, 1, 4], [1, 2, 1], [0, 2, 2]]], 3],
      [[3, [[0, 1, 5]]], -1],
    ],
    hidden: [
      [[1, []], 0],
      [[4, [[0, 1, 1], [1, 2, 1], [0, 2, 1], [2, 3, 10]]], 12],
      [[4, [[0, 1, 1], [1, 2, 2], [0, 2, 3]]], -1],
      [[6, [[0, 5, 12], [5, 1, 1], [2, 3, 11], [1, 0, 4], [1, 4, 5], [4, 2, 10], [0, 2, 4], [2, 1, 3]]], 24],
      [[6, [[0, 4, 2], [4, 1, 12], [5, 2, 3], [4, 5, 3], [3, 1, 11], [1, 5, 4], [3, 4, 6], [3, 0, 4]]], 16],
      [[6, [[3, 4, 8], [5, 3, 2], [2, 4, 7], [0, 2, 2], [4, 0, 4], [3, 1, 10], [2, 1, 4], [3, 0, 2]]], 14],
      [[6, [[2, 3, 10], [5, 2, 6], [1, 4, 4], [3, 0, 1], [2, 4, 7], [0, 1, 3], [3, 1, 10], [3, 4, 5]]], 21],
      [[6, [[0, 5, 7], [2, 3, 12], [3, 5, 7], [5, 1, 12], [2, 5, 11], [4, 0, 4], [4, 5, 5], [1, 3, 4]]], 31],
    ],
    generated: {
      tests: [
        { seed: 1, args: [100, { graph: 100, edges: 400, weight: { int: [1, 100] } }], expected: 1865 },
      ],
    },
  },
  hard: {
    name: 'essentialOffers',
    parameters: ['n', 'offers'],
    anyOrder: true,
    prompt:
      'Computers are numbered from 0 to n - 1. Each offer [a, b, cost] is for a cable between computers a and b. The offers can connect them all, and several networks may share the lowest cost. Return the indexes of the offers that are in every cheapest network, in any order. There are up to 30 computers and 80 offers.',
    explanation:
      'Listing every network takes exponential time. An offer is essential if, without it, the cheapest network costs more or does not exist. Running Kruskal’s algorithm once without each of the e offers takes O(e² log e).',
    shown: [
      [[3, [[0, 1, 1], [1, 2, 2], [0, 2, 2]]], [0]],
      [[3, [[0, 1, 3], [1, 2, 3], [0, 2, 3]]], []],
    ],
    hidden: [
      [[1, []], []],
      [[3, [[0, 1, 5], [1, 2, 5]]], [0, 1]],
      [[5, [[3, 2, 4], [3, 1, 1], [1, 2, 3], [0, 2, 3], [4, 2, 4], [1, 0, 4], [0, 3, 4]]], [1, 2, 3, 4]],
      [[5, [[3, 1, 2], [0, 2, 4], [1, 2, 1], [3, 4, 3], [0, 3, 2], [4, 1, 4], [0, 4, 3]]], [0, 2, 4]],
      [[5, [[3, 4, 2], [4, 2, 4], [4, 0, 1], [3, 0, 2], [1, 2, 2], [4, 1, 2], [0, 2, 4]]], [2, 4, 5]],
      [[5, [[2, 3, 2], [3, 0, 3], [0, 2, 1], [2, 1, 4], [4, 1, 3], [1, 0, 1], [2, 4, 4]]], [0, 2, 4, 5]],
      [[5, [[2, 0, 3], [0, 4, 4], [1, 0, 3], [2, 3, 1], [3, 1, 4], [2, 1, 1], [2, 4, 1]]], [3, 5, 6]],
      [[5, [[1, 0, 2], [4, 2, 3], [0, 3, 1], [1, 3, 3], [0, 4, 1], [1, 2, 2], [0, 2, 4]]], [0, 2, 4, 5]],
    ],
    generated: {
      tests: [
        { seed: 1, args: [30, { graph: 30, edges: 80, weight: { int: [1, 8] } }], expected: [1, 2, 4, 9, 10, 13, 15, 16, 23, 24, 25, 27, 31, 35, 36, 44, 51, 53, 58, 62, 66, 67, 70, 77] },
      ],
    },
  },
});
