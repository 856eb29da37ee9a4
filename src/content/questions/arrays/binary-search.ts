import { topic } from '../topic.js';

export const binarySearch = /* @__PURE__ */ topic('Binary search', {
  easy: [
    {
      id: 'guess-the-number',
      prompt:
        'A secret whole number lies from 1 to 100. You learn that it is higher than 50, and then that it is lower than 75. How many numbers are still possible?',
      right: '24',
      wrong: ['25', '26', '49'],
      explanation:
        'The numbers 51 to 74 remain, as both guesses are ruled out too. Guessing the middle halves the candidates each time.',
    },
    {
      id: 'binary-search-first-step',
      prompt:
        'Binary search compares its target with the middle value of [2, 5, 8, 12, 16, 23, 38]. The target is 23. Which values are still candidates after that one comparison?',
      right: '[16, 23, 38]',
      wrong: ['[2, 5, 8]', '[23, 38]', '[5, 8, 12, 16, 23, 38]'],
      explanation:
        'The middle value is 12. The target is larger, so 12 and everything to its left are ruled out.',
    },
    {
      id: 'search-insert-position',
      prompt: 'At which index (from 0) must 6 be inserted to keep [1, 3, 5, 8, 9] sorted?',
      right: '3',
      wrong: ['2', '4', '5'],
      explanation:
        'The place is the index of the first value that is not less than 6, which is the 8. A binary search that fails ends just there.',
    },
  ],
  medium: [
    {
      id: 'binary-search-probes',
      prompt:
        'Binary search looks for 13 in [1, 4, 6, 9, 13, 17, 20, 25, 31, 40, 52], probing the middle of what is left (the left one, if there are two middles). Which values does it probe, in order?',
      right: '[17, 6, 9, 13]',
      wrong: ['[17, 6, 13]', '[17, 9, 13]', '[17, 4, 9, 13]'],
      explanation:
        '17 is too large, leaving 1 to 13, whose middle is 6. That is too small, leaving 9 and 13. The left of those is probed first.',
    },
    {
      id: 'binary-search-worst-case',
      prompt: 'At most how many values does binary search probe in a sorted array of 1000 values?',
      right: '10',
      wrong: ['9', '32', '500'],
      explanation:
        'With k probes it can cover 2^k - 1 values. Nine probes cover only 511, and ten cover 1023.',
    },
    {
      id: 'first-bad-version',
      prompt:
        'Once a version of a program is bad, all later ones are bad. The first bad one lies from lo to hi inclusive, and version mid tests bad. Which update halves the range and keeps the first bad version inside it?',
      right: 'hi = mid',
      wrong: ['hi = mid - 1', 'lo = mid', 'lo = mid + 1'],
      explanation:
        'Nothing after mid can be the first bad version, but mid itself can be, so it has to stay in the range.',
    },
  ],
  hard: [
    {
      id: 'ship-capacity',
      prompt:
        'Parcels weighing [3, 2, 2, 4, 1, 4, 5] must be shipped in that order within 3 days, one load a day. What is the least capacity that the ship needs?',
      value: 9,
      explanation:
        'Binary search on the capacity, filling each day greedily. At 8 the loads are 3+2+2, 4+1, 4 and 5, a day too many. At 9 they are 3+2+2, 4+1+4 and 5.',
    },
    {
      id: 'binary-search-endless-loop',
      prompt:
        'A search loops while lo < hi, sets mid = floor((lo + hi) / 2), and then sets either lo = mid or hi = mid - 1. What can go wrong?',
      right: 'It can loop for ever when hi = lo + 1',
      wrong: [
        'It can loop for ever when hi = lo',
        'It can set mid to a value above hi',
        'It can set mid to a value below lo',
      ],
      explanation:
        'With two candidates left, mid rounds down to lo, so lo = mid changes nothing. This form of the search must round mid up.',
    },
    {
      id: 'rotated-search-duplicates',
      prompt:
        'A sorted array has been rotated by an unknown amount, and may hold duplicates. What worst-case time does the best possible search for a value take?',
      right: 'Θ(n)',
      wrong: ['Θ(log n)', 'Θ(log² n)', 'Θ(√n)'],
      explanation:
        'An array of 1s with a single 0 anywhere is a rotated sorted array. Probing a 1 says nothing about where the 0 is, so every place may have to be tried.',
    },
  ],
});
