import { topic } from '../topic.js';

export const hashing = /* @__PURE__ */ topic('Hashing', {
  easy: [
    {
      id: 'two-sum-pair',
      prompt:
        'Two sum: which pair of values, from two different positions of [8, 3, 11, 5, 14], adds up to 16?',
      right: '[11, 5]',
      wrong: ['[8, 8]', '[3, 14]', '[3, 11]'],
      explanation:
        'For each value, look for the target minus that value: 16 - 11 = 5, which is there. The 8 appears only once, so it cannot pair with itself.',
    },
    {
      id: 'first-repeated-value',
      prompt:
        'You read [4, 7, 2, 9, 2, 7, 4] from the left, adding each value to a set. Which value is the first that you find already in the set?',
      right: '2',
      wrong: ['4', '7', '9'],
      explanation:
        'The set holds 4, 7, 2 and 9 when the second 2 arrives. The 4 and the 7 repeat too, but their second copies come later.',
    },
    {
      id: 'hash-lookup-cost',
      prompt:
        'A well-sized hash table holds n keys. How long does it take, on average, to look one up?',
      right: 'Θ(1)',
      wrong: ['Θ(log n)', 'Θ(n)', 'Θ(n log n)'],
      explanation:
        'The hash leads straight to one bucket, and the table grows so that a bucket holds only a few keys on average, however large n is.',
    },
  ],
  medium: [
    {
      id: 'anagram-group-count',
      prompt:
        'The words "rat", "tart", "star", "art", "rats" and "tar" are grouped so that anagrams go together. How many groups are there, counting any group of one?',
      value: 3,
      explanation:
        'The groups are rat, art and tar; star and rats; and tart alone, because its second t sets it apart from rat.',
    },
    {
      id: 'two-sum-one-pass',
      prompt:
        "One-pass two sum looks for each value's partner among the earlier values, and stops at its first match. Which indexes (from 0) does it return for [2, 6, 5, 4, 8] and target 10?",
      right: '[1, 3]',
      wrong: ['[0, 4]', '[2, 2]', '[3, 4]'],
      explanation:
        'A pair is found when its second value is read. The 4 at index 3 finds the 6 at index 1 before the scan ever reaches the 8.',
    },
    {
      id: 'linear-probing-slot',
      prompt:
        'An empty hash table has 7 slots, numbered from 0. A key goes to the slot (key mod table size), or the next free slot after it. The keys [10, 17, 4, 24] go in, in order. Which slot does the last key get?',
      value: 6,
      explanation:
        '10 takes slot 3. 17 also wants 3 and takes 4, which pushes the key 4 on to slot 5. 24 wants 3, and passes all three to reach slot 6.',
    },
  ],
  hard: [
    {
      id: 'two-sum-count-pairs',
      prompt:
        'How many pairs of positions i < j in [3, 5, 3, 1, 3, 5, 3, 1, 5] hold values that add up to 6?',
      right: '12',
      wrong: ['2', '10', '24'],
      explanation:
        'Count each value in a map. Two 1s and three 5s make 2 × 3 = 6 pairs. The four 3s pair among themselves, in 4 × 3 / 2 = 6 ways.',
    },
    {
      id: 'longest-run-is-linear',
      prompt:
        'To find the longest run of consecutive integers in a hash set, you count upwards from x only if x - 1 is missing. Why is this O(n) on average, despite the nested loops?',
      right: 'Each value is counted in only one run',
      wrong: [
        'The set hands out its values in sorted order',
        'No run can be longer than log n values',
        'The outer loop ends after the first run',
      ],
      explanation:
        "Counting starts only at the bottom of a run, so each run is walked once, and the runs' lengths add up to n. Without that check, one long run costs O(n²).",
    },
    {
      id: 'anagram-exact-keys',
      prompt:
        'You need a map key that is equal for two lower-case words exactly when they are anagrams. Which keys work? Select all that apply.',
      right: ['The letters in sorted order', 'The count of each letter'],
      wrong: ['The set of letters, with the length', 'The sum of the letter codes'],
      explanation:
        'A key must fix how often each letter occurs. The words aab and abb share their set of letters and their length, and ac and bb share a sum.',
    },
  ],
});
