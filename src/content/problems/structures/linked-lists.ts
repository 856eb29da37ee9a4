import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const linkedLists = /* @__PURE__ */ topic('Linked lists', {
  easy: {
    name: 'walkList',
    parameters: ['links', 'head'],
    prompt:
      'The nodes of a linked list are numbered from 0. links[i] is the node after node i, or -1 if there is none. Return the nodes in order, starting from head. If head is -1, the list is empty.',
    explanation:
      'Walking from the head again to find each position takes O(n²) time. Keep one pointer, and follow its link until it is -1: O(n).',
    shown: [
      [[[2, -1, 1], 0], [0, 2, 1]],
      [[[-1, 0], 1], [1, 0]],
    ],
    hidden: [
      [[[], -1], []],
      [[[-1], 0], [0]],
      [[[1, 2, -1], 1], [1, 2]],
      [[[4, -1, 6, 0, 5, 1, 3], 2], [2, 6, 3, 0, 4, 5, 1]],
      [[[1, 2, 8, 4, 5, 0, 7, -1, 6], 3], [3, 4, 5, 0, 1, 2, 8, 6, 7]],
      [[[2, 5, 4, 6, 1, -1, 8, 9, 10, 3, 0], 7], [7, 9, 3, 6, 8, 10, 0, 2, 4, 1, 5]],
      [[[1, 9, 3, 4, -1, 7, 5, 0, 2, 8], 6], [6, 5, 7, 0, 1, 9, 8, 2, 3, 4]],
      [[[9, -1, 8, 4, 0, 3, 5, 1, 6, 7], 2], [2, 8, 6, 5, 3, 4, 0, 9, 7, 1]],
    ],
  },
  medium: {
    name: 'loopStart',
    parameters: ['links', 'head'],
    prompt:
      'The nodes of a linked list are numbered from 0. links[i] is the node after node i, or -1 if there is none. Following the links from the node head may lead into a loop. Return the first node of the loop that you reach, or -1 if the list ends.',
    explanation:
      'Remembering every node in a set takes O(n) time and O(n) memory. Floyd’s method needs O(1) memory: a slow and a fast pointer meet inside the loop, and two slow pointers from there and from the head then meet at its start.',
    shown: [
      [[[1, 2, 3, 1], 0], 1],
      [[[1, -1], 0], -1],
    ],
    hidden: [
      [[[0], 0], 0],
      [[[-1, 2, 1], 0], -1],
      [[[1, 2, 0], 2], 2],
      [[[9, 10, 4, 1, 11, 2, 8, 6, 3, 13, 0, 7, 3, 12], 5], 3],
      [[[5, 6, 7, 4, 0, 3, 4, 1], 2], 4],
      [[[9, 0, 5, 7, 8, 3, 4, 1, 2, 1], 6], 1],
      [[[4, 5, 6, 7, 3, 0, 8, 2, 4, 12, 9, 10, 1], 11], 4],
      [[[1, 0, 3, 0, 5, 2, 4], 6], 0],
    ],
  },
  hard: {
    name: 'reverseGroups',
    parameters: ['links', 'head', 'k'],
    prompt:
      'The nodes of a linked list are numbered from 0. links[i] is the node after node i, or -1 if there is none. The list starts at head and holds every node. Reverse each group of k nodes in turn, leaving a shorter last group as it is. Return the new links.',
    explanation:
      'Copying the nodes into an array, reordering them and linking them again takes O(n) time and O(n) memory. Turning the links round in place, group by group, takes O(n) time and O(1) memory: check first that k nodes remain, and join each group to the one before.',
    shown: [
      [[[1, 2, 3, -1], 0, 2], [3, 0, -1, 2]],
      [[[1, 2, 3, -1], 0, 3], [3, 0, 1, -1]],
    ],
    hidden: [
      [[[-1], 0, 1], [-1]],
      [[[1, -1], 0, 5], [1, -1]],
      [[[-1, 0, 1], 2, 3], [1, 2, -1]],
      [[[4, 0, 1, 10, 6, 9, -1, 5, 3, 2, 11, 7], 8, 3], [-1, 2, 9, 8, 0, 7, 4, 11, 5, 6, 3, 1]],
      [[[1, 8, 3, 9, 7, 4, -1, 0, 2, 10, 6], 5, 2], [7, 3, 10, 2, 5, 0, -1, 8, 1, 6, 9]],
      [[[1, -1, 6, 7, 0, 3, 5, 4], 2, 2], [-1, 0, 3, 5, 7, 4, 2, 1]],
      [[[4, 6, 3, -1, 2, 1, 0], 5, 4], [6, 5, 3, -1, 2, 4, 1]],
      [[[6, -1, 5, 1, 3, 4, 2], 0, 4], [4, -1, 6, 1, 3, 2, 0]],
    ],
  },
});
