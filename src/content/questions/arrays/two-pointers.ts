import { topic } from '../topic.js';

export const twoPointers = /* @__PURE__ */ topic('Two pointers', {
  easy: [
    {
      id: 'reverse-two-swaps',
      prompt:
        'To reverse [1, 2, 3, 4, 5, 6], two pointers start at its ends, swap their values and step inwards. What is the array after 2 swaps?',
      right: '[6, 5, 3, 4, 2, 1]',
      wrong: ['[6, 5, 4, 3, 2, 1]', '[6, 2, 3, 4, 5, 1]', '[2, 1, 4, 3, 5, 6]'],
      explanation:
        'The outer pair is swapped, then the pair inside it. The middle pair waits for a third swap.',
    },
    {
      id: 'palindrome-check',
      prompt:
        'True or false: comparing letters from both ends inwards shows that "abcdba" is a palindrome.',
      isTrue: false,
      explanation:
        'The a matches the a and the b matches the b, but the pointers then reach c and d, which differ.',
    },
    {
      id: 'unique-prefix-length',
      prompt:
        'A read pointer and a write pointer remove the repeats from the sorted array [1, 1, 2, 3, 3, 3, 7], keeping one copy of each value. How many values are kept?',
      value: 4,
      explanation:
        'A value is written only when it differs from the last one written, which keeps 1, 2, 3 and 7.',
    },
  ],
  medium: [
    {
      id: 'sorted-pair-sums-tried',
      prompt:
        'Two pointers start at the ends of [1, 3, 4, 6, 8, 11] and move inwards, one step at a time, in the usual search for a pair with sum 10. Which sums do they try, in order?',
      right: '[12, 9, 11, 9, 10]',
      wrong: ['[12, 11, 10]', '[12, 9, 7, 9, 10]', '[12, 14, 11, 9, 10]'],
      explanation:
        'A sum that is too large moves the right pointer, and one too small moves the left: 1+11, 1+8, 3+8, 3+6 and 4+6.',
    },
    {
      id: 'container-most-water',
      prompt:
        'Vertical lines of heights [2, 7, 3, 8, 4, 6, 1] stand one unit apart. A pair of lines holds water equal to the distance between them times the shorter height. What is the most that a pair holds?',
      right: '24',
      wrong: ['14', '28', '32'],
      explanation:
        'Start at the ends and always move in from the shorter line, which cannot do better with a nearer partner. The best pair is 7 and 6, four apart: 4 × 6 = 24.',
    },
    {
      id: 'three-sum-cost',
      prompt:
        'Three sum sorts n values, then fixes each value in turn and runs two pointers over those after it. What is the tightest bound on its worst-case time?',
      right: 'O(n²)',
      wrong: ['O(n log n)', 'O(n² log n)', 'O(n³)'],
      explanation:
        'There are n scans of O(n) each. The sort happens once, so its O(n log n) is added to that, not multiplied by it.',
    },
  ],
  hard: [
    {
      id: 'trapped-rain-water',
      prompt:
        'Bars of width one and heights [3, 0, 2, 0, 5, 1, 4, 2] stand side by side. How many units of rain water do they trap?',
      value: 10,
      explanation:
        'Water over a bar rises to the lower of the tallest bars on its two sides. That gives 3 + 1 + 3 to the left of the 5, and 3 over the 1.',
    },
    {
      id: 'dutch-flag-recheck',
      prompt:
        'The Dutch national flag algorithm sorts 0s, 1s and 2s with pointers low, mid and high. After it swaps a 2 at mid with the value at high, why does mid stay where it is?',
      right: 'The value swapped in has not been examined yet',
      wrong: [
        'The value swapped in is always another 2',
        'The value swapped in is always a 0',
        'Moving on would make the sort unstable',
      ],
      explanation:
        'Everything from mid to high is still unknown, so the value that arrives could be 0, 1 or 2. Values to the left of mid have all been seen.',
    },
    {
      id: 'count-pairs-below',
      prompt:
        'How many pairs of positions i < j in [1, 2, 4, 5, 7, 9, 12] hold values whose sum is less than 12?',
      value: 11,
      explanation:
        "When the two pointers' sum is small enough, the left value pairs with everything up to the right pointer. The 1 has 5 later partners, the 2 has 4, and the 4 has 2.",
    },
  ],
});
