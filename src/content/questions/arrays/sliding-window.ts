import { topic } from '../topic.js';

export const slidingWindow = /* @__PURE__ */ topic('Sliding window', {
  easy: [
    {
      id: 'best-window-of-three',
      prompt: 'What is the largest sum of 3 neighbouring values in [2, 1, 5, 1, 3, 2]?',
      value: 9,
      explanation: 'The windows add up to 8, 7, 9 and 6. The best one holds 5, 1 and 3.',
    },
    {
      id: 'window-count',
      prompt:
        'How many different positions can a window of 4 neighbouring values take in an array of 10 values?',
      right: '7',
      wrong: ['4', '6', '10'],
      explanation:
        'The window can start at indexes 0 to 6. In general there are n - k + 1 windows of k values.',
    },
    {
      id: 'window-slide-update',
      prompt:
        'A window of fixed size slides one place to the right. How do you update its sum in constant time?',
      right: 'Add the value entering, subtract the one leaving',
      wrong: [
        'Add the value leaving, subtract the one entering',
        'Add both the value entering and the one leaving',
        'Add the value entering, then divide by the size',
      ],
      explanation:
        'The old and new windows share all but their end values, so only those two change the sum.',
    },
  ],
  medium: [
    {
      id: 'longest-without-repeats',
      prompt:
        'How long is the longest substring (a run of neighbouring letters) of "abcbdeab" with no repeated letter?',
      value: 5,
      explanation:
        "When the second b enters, the window's start jumps past the first b. The window then grows to cbdea.",
    },
    {
      id: 'shortest-window-reaching',
      prompt:
        'What is the length of the shortest run of neighbouring values in [2, 3, 1, 2, 4, 3, 1] whose sum is at least 9?',
      value: 3,
      explanation:
        'Grow the window until it reaches 9, then shrink it from the left while it still does. The run 2, 4, 3 works, and no two neighbours exceed 7.',
    },
    {
      id: 'anagram-windows',
      prompt:
        'How many substrings of "cbabcacab" are anagrams of "abc"? Count by starting position; they may overlap.',
      value: 4,
      explanation:
        'Slide a window of three letters and keep its letter counts. The matches are cba, abc, bca and cab.',
    },
  ],
  hard: [
    {
      id: 'window-maximum-deque',
      prompt:
        "For sliding window maximum, a deque keeps only the values that could still become a window's maximum. With windows of 4 values, what does it hold, oldest first, just after reading all of [9, 3, 7, 2, 5, 4]?",
      right: '[7, 5, 4]',
      wrong: ['[7, 2, 5, 4]', '[9, 7, 5, 4]', '[2, 4]'],
      explanation:
        'The 9 has left the window. The 3 and the 2 were dropped when a larger, newer value arrived, since it will outlast them.',
    },
    {
      id: 'ones-with-flips',
      prompt:
        'You may flip at most 2 zeros in [1, 0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0]. How long is the longest run of ones that you can make?',
      value: 7,
      explanation:
        'Find the longest window holding at most two zeros. It runs from index 5 to index 11, counting from 0: 0, 1, 1, 1, 0, 1, 1.',
    },
    {
      id: 'window-needs-positives',
      prompt:
        'To find the shortest run with sum at least 5, a window grows to the right, and after each step drops values from the left for as long as its sum is at least 5, noting each such length. On which array does this miss the best answer?',
      right: '[2, -3, 4, 2]',
      wrong: ['[4, 2, -3, 2]', '[2, 0, 0, 4]', '[-1, 6, 2, 1]'],
      explanation:
        'On 2, -3, 4, 2 the whole window reaches 5. Dropping the first 2 lowers the sum and stops the shrinking, so the run 4, 2 is never seen. Negative values can break this method.',
    },
  ],
});
