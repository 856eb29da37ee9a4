import { topic } from '../topic.js';

export const subarraySums = /* @__PURE__ */ topic('Subarray sums', {
  easy: [
    {
      id: 'running-totals',
      prompt: 'What are the prefix sums (running totals) of [3, 1, 4, 2]?',
      right: '[3, 4, 8, 10]',
      wrong: ['[3, 4, 5, 6]', '[10, 7, 6, 2]', '[1, 3, 6, 10]'],
      explanation:
        'Each total is the one before it plus the next value: 3, then 3 + 1, then 4 + 4, then 8 + 2.',
    },
    {
      id: 'balance-index',
      prompt:
        'At which index (from 0) of [1, 7, 3, 6, 5, 6] is the sum of the values to the left equal to the sum of those to the right?',
      value: 3,
      explanation:
        'To the left of index 3 are 1 + 7 + 3 = 11, and to the right 5 + 6 = 11. With the grand total and a running total, one pass finds it.',
    },
    {
      id: 'name-kadane',
      prompt:
        'Whose algorithm finds the maximum subarray sum in one pass, by keeping the best sum that ends at each position?',
      right: "Kadane's",
      wrong: ["Kruskal's", "Karatsuba's", "Kosaraju's"],
      explanation:
        "Kadane's algorithm asks at each value whether to extend the run so far or to start a new one.",
    },
  ],
  medium: [
    {
      id: 'maximum-subarray',
      prompt:
        'What is the largest sum of a run of neighbouring values in [2, -5, 4, -1, 3, -4, 2]?',
      right: '6',
      wrong: ['1', '4', '11'],
      explanation:
        'Drop the run so far whenever its sum is negative. After 2 and -5 it starts again, and 4 - 1 + 3 = 6 is the best.',
    },
    {
      id: 'range-from-prefixes',
      prompt:
        "An array's prefix sums are [0, 4, 6, 13, 14, 20, 23], where entry i is the sum of its first i values. What is the sum of the array's values at indexes 2 to 4 inclusive, counting from 0?",
      right: '14',
      wrong: ['7', '8', '17'],
      explanation:
        'Take the sum of the first five values, 20, and subtract the sum of the first two, 6. In general it is P[right + 1] - P[left].',
    },
    {
      id: 'product-except-self',
      prompt:
        'Each value of [2, 3, 0, 4] is replaced by the product of all the other values. What is the result?',
      right: '[0, 0, 24, 0]',
      wrong: ['[0, 0, 0, 0]', '[12, 8, 24, 6]', '[1, 2, 6, 0]'],
      explanation:
        'Multiply the product of everything to the left by that of everything to the right. Unlike dividing the total product, this copes with a zero.',
    },
  ],
  hard: [
    {
      id: 'subarrays-with-sum',
      prompt: 'How many runs of neighbouring values in [1, 2, -2, 2, 1, -1] add up to 3?',
      value: 5,
      explanation:
        'The prefix sums are 0, 1, 3, 1, 3, 4, 3. Each run is a pair of them in which the later is 3 more: the 0 with each of three 3s, and each of two 1s with the 4.',
    },
    {
      id: 'circular-maximum',
      prompt:
        'The array [5, -4, 2, -6, 3, -1, 4] is circular, so a run may wrap from its end to its start, using each position at most once. What is the largest sum of a run?',
      right: '11',
      wrong: ['3', '6', '14'],
      explanation:
        'A wrapping run leaves out an ordinary one, so subtract the smallest ordinary run from the total: 3 - (-8) = 11. That beats the best run that does not wrap, 6.',
    },
    {
      id: 'maximum-product-run',
      prompt:
        'What is the largest product of a run of neighbouring values in [-2, 3, -1, 0, -4, 2, -3, -2]?',
      value: 24,
      explanation:
        'Keep both the largest and the smallest product ending at each place, as a negative value swaps them. Here -4 × 2 × -3 = 24, and the zero cuts off all before it.',
    },
  ],
});
