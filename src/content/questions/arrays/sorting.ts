import { topic } from '../topic.js';

export const sorting = /* @__PURE__ */ topic('Sorting', {
  easy: [
    {
      id: 'bubble-sort-one-pass',
      prompt:
        'Bubble sort makes one pass from left to right over [5, 1, 4, 2], swapping neighbours that are out of ascending order. What is the result?',
      right: '[1, 4, 2, 5]',
      wrong: ['[1, 2, 4, 5]', '[1, 5, 2, 4]', '[2, 1, 4, 5]'],
      explanation:
        'The 5 is swapped with 1, then 4, then 2. One pass carries the largest value to the end, but need not sort the rest.',
    },
    {
      id: 'selection-sort-first-swap',
      prompt:
        'Selection sort starts by swapping the smallest value to the front. What is [7, 4, 9, 1, 6] after that swap?',
      right: '[1, 4, 9, 7, 6]',
      wrong: ['[1, 7, 4, 9, 6]', '[4, 7, 9, 1, 6]', '[1, 4, 6, 7, 9]'],
      explanation:
        'The 1 and the 7 trade places. Nothing else moves, which is why selection sort writes so little.',
    },
    {
      id: 'name-quicksort',
      prompt:
        'Which sorting algorithm picks a pivot, moves smaller values before it and larger values after it, and then sorts each side in the same way?',
      accepted: [
        'quicksort',
        'quick sort',
        'quick-sort',
        'quick',
        'qsort',
        'partition-exchange sort',
        'partition exchange sort',
        "Hoare's quicksort",
        'quicksort algorithm',
        'quick sort algorithm',
      ],
      explanation:
        'This is quicksort. Partitioning puts the pivot in its final place, so the two sides never need to be combined afterwards.',
    },
  ],
  medium: [
    {
      id: 'merge-comparisons',
      prompt:
        'Merge sort merges [1, 4, 7] with [2, 3, 9, 10], copying the rest without comparing once a list is empty. How many comparisons between values does it make?',
      right: '5',
      wrong: ['6', '7', '12'],
      explanation:
        'Each comparison outputs one value: 1, 2, 3, 4 and 7. Then the first list is empty, and 9 and 10 are simply copied.',
    },
    {
      id: 'stable-sort-by-length',
      prompt:
        'The words "pear", "fig", "kiwi" and "ant", in that order, get a stable sort by length, shortest first. What is the result?',
      right: 'fig, ant, pear, kiwi',
      wrong: ['ant, fig, kiwi, pear', 'fig, ant, kiwi, pear', 'ant, fig, pear, kiwi'],
      explanation:
        'A stable sort keeps equal keys in their original order: fig stays before ant, and pear before kiwi.',
    },
    {
      id: 'sorts-with-guarantee',
      prompt: 'Which sorts take O(n log n) time even in the worst case? Select all that apply.',
      right: ['Merge sort', 'Heapsort'],
      wrong: ['Insertion sort', 'Selection sort'],
      explanation:
        'Merge sort does O(n) work on each of log n levels, and heapsort makes n removals of O(log n). The other two are quadratic on a reversed array.',
    },
  ],
  hard: [
    {
      id: 'fewest-adjacent-swaps',
      prompt:
        'What is the fewest swaps of neighbouring values that sorts [4, 6, 1, 5, 3, 2] into ascending order?',
      value: 10,
      explanation:
        'Such a swap mends at most one inversion, a pair in the wrong order. Counting the smaller values to the right of each gives 3 + 4 + 0 + 2 + 1 = 10.',
    },
    {
      id: 'counting-sort-beats-bound',
      prompt:
        'Comparison sorts need Ω(n log n) time in the worst case, yet counting sort orders n bytes in O(n). How can both be true?',
      right: 'It uses the values as array indexes',
      wrong: [
        'It is linear only on nearly sorted input',
        'The bound applies only to in-place sorts',
        'The bound applies only to recursive sorts',
      ],
      explanation:
        'The bound counts the yes-or-no answers needed to tell n! orders apart. Counting sort never compares two values, so the bound does not cover it.',
    },
    {
      id: 'radix-sort-two-passes',
      prompt:
        'Radix sort, least significant decimal digit first, runs on [329, 457, 720, 355, 436, 657]. What is the order after 2 passes?',
      right: '[720, 329, 436, 355, 457, 657]',
      wrong: [
        '[329, 720, 436, 457, 355, 657]',
        '[720, 355, 436, 457, 657, 329]',
        '[329, 355, 436, 457, 657, 720]',
      ],
      explanation:
        'Each pass keeps the order of the last one among ties, so two passes order the numbers by their last two digits: 20, 29, 36, 55, 57, 57.',
    },
  ],
});
