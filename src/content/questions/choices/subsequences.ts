import { topic } from '../topic.js';

export const subsequences = /* @__PURE__ */ topic('Subsequences', {
  easy: [
    {
      id: 'is-subsequence',
      prompt:
        'A subsequence keeps letters in their order, but may skip some. Which of these is a subsequence of "planet"?',
      right: 'pant',
      wrong: ['plate', 'leap', 'panel'],
      explanation:
        'Scan planet once, matching each wanted letter as it comes: p, a, n, t. Each other word needs a letter that has already gone by.',
    },
    {
      id: 'edit-distance-tiny',
      prompt:
        'An edit inserts, deletes or replaces one letter. What is the fewest edits that turn "cat" into "cuts"?',
      value: 2,
      explanation:
        'Replace the a with u, and add an s. One edit cannot both change a letter and make the word longer.',
    },
    {
      id: 'count-subsequences',
      prompt: 'How many subsequences does "abc" have, counting the empty one and the whole string?',
      right: '8',
      wrong: ['4', '6', '7'],
      explanation:
        'Each letter is either kept or skipped, which gives 2 × 2 × 2. That doubling is why trying them all is hopeless for long strings.',
    },
  ],
  medium: [
    {
      id: 'longest-increasing',
      prompt:
        'How long is the longest strictly increasing subsequence of [5, 2, 8, 6, 3, 6, 9, 7]?',
      value: 4,
      explanation:
        'The best length ending at a value is one more than the best ending at any earlier, smaller value. One longest is 2, 3, 6, 9.',
    },
    {
      id: 'longest-common',
      prompt: 'How long is the longest common subsequence of "stone" and "longest"?',
      value: 3,
      explanation:
        'Both contain o, n and e in that order. Matching s and t first uses up the second word and gives only two.',
    },
    {
      id: 'house-robber',
      prompt:
        'Houses in a row hold [6, 7, 1, 3, 8, 2, 4]. What is the largest total that you can collect without using two neighbouring houses?',
      right: '19',
      wrong: ['12', '17', '21'],
      explanation:
        'At each house, take the better of skipping it and adding it to the best from two houses back. The totals run 6, 7, 7, 10, 15, 15, 19.',
    },
  ],
  hard: [
    {
      id: 'increasing-tails',
      prompt:
        'The O(n log n) method for the longest increasing subsequence keeps, for each length, the smallest value that can end a strictly increasing subsequence of that length. What is that array after [4, 7, 9, 2, 8, 3]?',
      right: '[2, 3, 8]',
      wrong: ['[4, 7, 8]', '[2, 3, 9]', '[2, 3, 4]'],
      explanation:
        'Each value replaces the first entry that is not smaller: 2 replaces 4, 8 replaces 9, and 3 replaces 7. The array has the right length, but need not be a subsequence itself.',
    },
    {
      id: 'palindrome-insertions',
      prompt:
        'What is the fewest letters that you must insert, anywhere, to make "abcdbca" a palindrome?',
      value: 2,
      explanation:
        'Keep a longest palindromic subsequence, such as abcba, and give each other letter a mirror partner: 7 - 5 = 2.',
    },
    {
      id: 'distinct-occurrences',
      prompt:
        'In how many ways can you choose positions of "babgbag" that spell "bag" from left to right?',
      value: 5,
      explanation:
        'Keep counts of the ways to spell b, ba and bag so far. The first g completes one ba. By the last g there are 1 + 3 = 4 of them, for five in all.',
    },
  ],
});
