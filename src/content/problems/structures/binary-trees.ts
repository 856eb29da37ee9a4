import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const binaryTrees = /* @__PURE__ */ topic('Binary trees', {
  easy: {
    name: 'treeHeight',
    parameters: ['tree'],
    prompt:
      'A tree is either null (None in Python) or a list [value, left, right], where left and right are trees. Return the number of nodes on the longest path from the root down to a leaf, or 0 for an empty tree.',
    explanation:
      'Listing every path from the root copies up to O(n²) nodes. A tree’s height is 1 more than that of its taller subtree, so one recursion visits each node once: O(n).',
    shown: [
      [[[1, [2, null, null], [3, [4, null, null], null]]], 3],
      [[null], 0],
    ],
    hidden: [
      [[[0, null, null]], 1],
      [[[1, null, [2, null, [3, null, null]]]], 3],
      [[[5, [0, [6, null, [5, null, [3, null, null]]], [0, null, null]], [8, [9, null, null], [3, null, null]]]], 5],
      [[[2, null, [0, [5, [1, [7, null, null], [6, [3, [0, null, null], null], null]], null], null]]], 7],
      [[[0, [7, [7, [2, null, null], [3, null, [4, null, null]]], [6, null, null]], [2, null, [9, null, null]]]], 5],
      [[[3, null, [2, null, [2, [2, null, null], [2, null, null]]]]], 4],
      [[[1, [1, [1, null, [8, null, null]], null], [7, null, [5, [8, null, null], null]]]], 4],
      [[[2, null, [3, [0, null, [9, null, [7, null, [3, null, null]]]], null]]], 6],
    ],
  },
  medium: {
    name: 'isSearchTree',
    parameters: ['tree'],
    prompt:
      'A tree is either null (None in Python) or a list [value, left, right], where left and right are trees. Return whether each node’s value is greater than every value in its left subtree, and less than every value in its right subtree. The tree has up to 50,000 nodes, on up to 350 levels.',
    explanation:
      'Scanning both subtrees of every node takes up to O(n²) time, and checking only its children misses deeper faults. Pass down the range that a subtree’s values must lie in: O(n).',
    shown: [
      [[[5, [2, null, null], [8, null, null]]], true],
      [[[5, [6, null, null], null]], false],
    ],
    hidden: [
      [[null], true],
      [[[3, [3, null, null], null]], false],
      [[[3, null, [3, null, null]]], false],
      [[[5, [2, null, [7, null, null]], [9, null, null]]], false],
      [[[0, [-4, null, null], [6, [-1, null, null], null]]], false],
      [[[2, [-1, null, null], [8, [4, null, [5, null, null]], [11, null, null]]]], true],
      [[[4, [-1, null, [0, null, null]], [7, null, [12, [10, null, null], null]]]], true],
      [[[0, [-2, [-3, null, null], null], [5, [3, [2, null, null], null], null]]], true],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ tree: 50_000, of: { int: [-75_000, -74998], step: 3 }, stem: 300 }], expected: true },
      ],
    },
  },
  hard: {
    name: 'bestPath',
    parameters: ['tree'],
    prompt:
      'A tree is either null (None in Python) or a list [value, left, right], where left and right are trees. A path joins one or more nodes along the branches, up or down, and uses no node twice. Return the largest sum of the values on a path. The tree is not empty. It has up to 20,000 nodes, on up to 50 levels.',
    explanation:
      'Searching from every node takes O(n²) time. Let each node return the best sum going down from it, or 0 if that is negative. The best path that turns at a node is its value plus both of those: O(n).',
    shown: [
      [[[1, [4, null, null], [2, null, null]]], 7],
      [[[-9, [3, null, null], [5, [1, null, null], [2, null, null]]]], 8],
    ],
    hidden: [
      [[[-4, [-2, null, null], null]], -2],
      [[[2, [3, [4, null, null], [5, null, null]], [6, null, null]]], 16],
      [[[6, [2, [-4, null, null], [2, [4, null, null], [0, null, null]]], [-7, null, null]]], 14],
      [[[8, [6, null, null], [-5, null, [2, null, [4, null, [4, null, [-1, null, null]]]]]]], 19],
      [[[-2, [2, null, null], [2, [6, null, [0, null, null]], [-4, [-4, null, null], null]]]], 8],
      [[[4, [0, [8, null, null], [-4, null, null]], [-7, null, [2, [4, null, null], null]]]], 12],
      [[[0, [6, [-2, [-1, null, null], [1, null, null]], [-6, null, null]], [2, null, null]]], 8],
      [[[-3, [-7, null, null], [5, null, [-7, null, [7, null, [3, [2, null, null], null]]]]]], 12],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ tree: 20_000, of: { int: [-100, 100] } }], expected: 1731 },
      ],
    },
  },
});
