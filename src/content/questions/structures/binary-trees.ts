import { topic } from '../topic.js';

export const binaryTrees = /* @__PURE__ */ topic('Binary trees', {
  easy: [
    {
      id: 'search-tree-path',
      prompt:
        'The keys [8, 3, 10, 1, 6, 14] are inserted in order into an empty binary search tree, with no balancing. Which keys does a search for 6 visit?',
      right: '[8, 3, 6]',
      wrong: ['[8, 10, 6]', '[8, 3, 1, 6]', '[8, 6]'],
      explanation:
        'Go left for a smaller key and right for a larger one: 6 is less than 8, then greater than 3.',
    },
    {
      id: 'full-levels-node-count',
      prompt:
        "A binary tree has 4 levels, counting the root's, and every level is full. How many nodes does it have?",
      right: '15',
      wrong: ['8', '16', '31'],
      explanation: 'Each level has twice the nodes of the one above: 1 + 2 + 4 + 8.',
    },
    {
      id: 'name-inorder',
      prompt: 'Which traversal visits the keys of a binary search tree from smallest to largest?',
      right: 'In-order',
      wrong: ['Pre-order', 'Post-order', 'Level order'],
      explanation:
        'In-order visits the left subtree, with the smaller keys, then the node, then the right subtree, with the larger keys.',
    },
  ],
  medium: [
    {
      id: 'search-tree-height',
      prompt:
        'The keys [5, 2, 9, 3, 4, 8, 1, 10] are inserted in order into an empty binary search tree, with no balancing. How many edges are on the longest path from the root down to a leaf?',
      value: 3,
      explanation:
        'The 3 goes to the right of the 2, and the 4 to the right of the 3. The path 5, 2, 3, 4 has three edges.',
    },
    {
      id: 'lowest-common-ancestor',
      prompt:
        'The keys [20, 8, 22, 4, 12, 10, 14, 9] are inserted in order into an empty binary search tree, with no balancing. Which key is the lowest common ancestor of 9 and 14?',
      right: '12',
      wrong: ['8', '10', '20'],
      explanation:
        'Walk down while both keys lie on the same side. Both are below 20 and above 8, and they part at 12.',
    },
    {
      id: 'search-tree-postorder',
      prompt:
        'The keys [6, 2, 8, 1, 4, 7] are inserted in order into an empty binary search tree, with no balancing. What is its post-order traversal?',
      right: '[1, 4, 2, 7, 8, 6]',
      wrong: ['[6, 2, 1, 4, 8, 7]', '[1, 4, 7, 2, 8, 6]', '[7, 8, 4, 1, 2, 6]'],
      explanation:
        'Post-order lists the whole left subtree (1, 4, 2), then the whole right subtree (7, 8), and the node itself last.',
    },
  ],
  hard: [
    {
      id: 'rebuild-from-traversals',
      prompt:
        'A binary tree has pre-order [1, 2, 4, 5, 3, 6] and in-order [2, 5, 4, 1, 6, 3]. What is its level order, each level from left to right?',
      right: '[1, 2, 3, 4, 6, 5]',
      wrong: ['[1, 2, 3, 4, 5, 6]', '[1, 2, 3, 5, 4, 6]', '[1, 4, 3, 2, 5, 6]'],
      explanation:
        'Pre-order names each root, and its place in the in-order splits the rest. So 4 is the right child of 2, 5 is the left child of 4, and 6 is the left child of 3.',
    },
    {
      id: 'count-search-trees',
      prompt: 'How many differently shaped binary search trees hold exactly 4 given distinct keys?',
      right: '14',
      wrong: ['8', '16', '24'],
      explanation:
        'For each choice of root, multiply the counts for its two sides. With 1, 1, 2 and 5 trees for zero to three keys, that is 5 + 2 + 2 + 5, a Catalan number.',
    },
    {
      id: 'validate-search-tree',
      prompt:
        'A check accepts a tree if every left child is smaller than its parent and every right child is larger. Keys are distinct. How good is it as a test for a binary search tree?',
      right: 'It accepts all valid trees, and some invalid ones',
      wrong: [
        'It rejects all invalid trees, and some valid ones',
        'It is exact for balanced trees, but not for others',
        'It is exact for every tree with distinct keys',
      ],
      explanation:
        'A key must respect all its ancestors. Root 5 with children 3 and 8 passes even if the 3 has a right child 6. Pass a lower and an upper bound down instead.',
    },
  ],
});
