import { topic } from '../topic.js';

export const heaps = /* @__PURE__ */ topic('Heaps', {
  easy: [
    {
      id: 'priority-queue-third',
      prompt:
        'The values [8, 3, 10, 1, 6] go into a min-heap. Then 3 values are removed from its top, one by one. Which is the last value removed?',
      right: '6',
      wrong: ['3', '8', '10'],
      explanation:
        'A min-heap always gives up its smallest value, whatever the order of arrival: 1, then 3, then 6.',
    },
    {
      id: 'valid-min-heap',
      prompt: 'A binary heap is stored level by level in an array. Which of these is a min-heap?',
      right: '[1, 5, 2, 7, 6]',
      wrong: ['[1, 5, 2, 4, 6]', '[2, 1, 5, 6, 7]', '[7, 6, 5, 2, 1]'],
      explanation:
        'No parent may be larger than its children. The 1 is above 5 and 2, and the 5 is above 7 and 6. Siblings can be in any order.',
    },
    {
      id: 'heap-usual-job',
      prompt: 'Which job is a heap made for?',
      right: 'Serving the most urgent task next',
      wrong: [
        'Undoing the most recent edit',
        'Finding a record by its name',
        'Serving tasks in order of arrival',
      ],
      explanation:
        'A heap is the usual priority queue: it keeps the most urgent item on top while others come and go.',
    },
  ],
  medium: [
    {
      id: 'heap-insert',
      prompt:
        'The binary min-heap [2, 4, 3, 8, 7, 9] is stored level by level. What is the array after inserting 1 in the usual way?',
      right: '[1, 4, 2, 8, 7, 9, 3]',
      wrong: ['[1, 2, 3, 4, 7, 9, 8]', '[1, 2, 4, 3, 8, 7, 9]', '[2, 4, 1, 8, 7, 9, 3]'],
      explanation:
        'The new value goes at the end, as a child of the 3, and swaps upwards while it is smaller than its parent: past the 3, then past the 2.',
    },
    {
      id: 'heap-remove-minimum',
      prompt:
        'The binary min-heap [1, 5, 3, 6, 8, 4, 9] is stored level by level. What is the array after removing the minimum in the usual way?',
      right: '[3, 5, 4, 6, 8, 9]',
      wrong: ['[5, 6, 3, 9, 8, 4]', '[3, 5, 9, 6, 8, 4]', '[3, 4, 5, 6, 8, 9]'],
      explanation:
        'The last value, 9, moves to the root and sinks, always swapping with its smaller child: first the 3, then the 4.',
    },
    {
      id: 'top-k-heap',
      prompt:
        'You must keep the k largest values of a very long stream, using O(k) memory and O(log k) time a value. What do you use?',
      right: 'A min-heap, dropping its top when over size k',
      wrong: [
        'A max-heap, dropping its top when over size k',
        'A min-heap, dropping its last leaf when over size k',
        'A max-heap, dropping its last leaf when over size k',
      ],
      explanation:
        "The value to throw out is the smallest of those kept, and a min-heap has it on top. A heap's last leaf need not be its smallest or its largest value.",
    },
  ],
  hard: [
    {
      id: 'join-ropes',
      prompt:
        'Joining two ropes costs the sum of their lengths. What is the least total cost of joining ropes of lengths [4, 3, 5, 6, 4] into one?',
      right: '51',
      wrong: ['22', '56', '57'],
      explanation:
        'Always join the two shortest, putting the result back in a min-heap: 3 + 4 = 7, 4 + 5 = 9, 6 + 7 = 13 and 9 + 13 = 22. Those add up to 51.',
    },
    {
      id: 'heapify-is-linear',
      prompt:
        'Sifting a value down can take O(log n). Why does building a heap by sifting down each node, from the last to the first, take only O(n)?',
      right: 'Most nodes are near the leaves and sink little',
      wrong: [
        'Each value is swapped at most once in all',
        'Only log n of the nodes ever need to sink',
        'Each sift leaves its subtree fully sorted',
      ],
      explanation:
        'Half the nodes cannot sink at all, a quarter sink at most one level, an eighth at most two, and so on. That sum is less than n.',
    },
    {
      id: 'running-median-tops',
      prompt:
        'A running median keeps the smaller half of the values in one heap and the larger half in another, so that the middle values are on top. After [9, 2, 14, 6, 1, 11, 20, 4], the halves are equal in size. What are their tops, smaller half first?',
      right: '[6, 9]',
      wrong: ['[1, 20]', '[1, 9]', '[6, 20]'],
      explanation:
        'The smaller half, 1, 2, 4 and 6, is a max-heap. The larger half, 9, 11, 14 and 20, is a min-heap. The median is the mean of the two tops.',
    },
  ],
});
