import { topic } from '../topic.js';

export const bitTricks = /* @__PURE__ */ topic('Bit tricks', {
  easy: [
    {
      id: 'count-set-bits',
      prompt: 'How many ones are in the binary form of 13?',
      value: 3,
      explanation: '13 is 8 + 4 + 1, or 1101 in binary.',
    },
    {
      id: 'shift-left',
      prompt: 'What is 5 << 2, where << shifts the bits to the left?',
      right: '20',
      wrong: ['1', '10', '25'],
      explanation: 'Each shift to the left doubles a number: binary 101 becomes 10100.',
    },
    {
      id: 'bitwise-and',
      prompt: 'What is 12 & 10, where & is bitwise AND?',
      right: '8',
      wrong: ['2', '6', '14'],
      explanation:
        'AND keeps only the bits set in both numbers. Binary 1100 and 1010 share just the bit worth 8.',
    },
  ],
  medium: [
    {
      id: 'name-xor',
      prompt:
        'Every value in an array appears twice, except one. Combining them all with which bitwise operation leaves just that one?',
      accepted: [
        'XOR',
        'exclusive or',
        'exclusive-or',
        'bitwise XOR',
        'bitwise exclusive or',
        'bitwise exclusive-or',
        'X-OR',
        'EXOR',
        'EX-OR',
        'EOR',
        '^',
        '⊕',
        'XOR (^)',
        'XOR operation',
        'XOR operator',
        'exclusive disjunction',
        // An odd number of values takes an even number of negations, so this works too.
        'XNOR',
      ],
      explanation:
        'A value XOR itself is 0, and the order does not matter. So all the pairs cancel, in O(n) time and O(1) space.',
    },
    {
      id: 'power-of-two-test',
      prompt: 'For a positive integer n, which test is true exactly when n is a power of two?',
      right: '(n & (n - 1)) == 0',
      wrong: ['(n & (n + 1)) == 0', '(n | (n - 1)) == n', '(n & 1) == 0'],
      explanation:
        'Subtracting one clears the lowest set bit and sets those below it. The AND is then zero only if n had no other set bit.',
    },
    {
      id: 'hamming-distance',
      prompt: 'In how many bit positions do 25 and 14 differ?',
      value: 4,
      explanation:
        'Line up 11001 and 01110. They agree only in the bit worth 8, and differ in the other four.',
    },
  ],
  hard: [
    {
      id: 'lowest-set-bit',
      prompt: "In two's complement, what is n & -n when n is 88?",
      value: 8,
      explanation:
        'Negating flips every bit above the lowest set bit and leaves the rest, so the AND isolates that bit. 88 is 1011000 in binary.',
    },
    {
      id: 'range-and',
      prompt: 'What is the bitwise AND of all the integers from 52 to 59 inclusive?',
      right: '48',
      wrong: ['0', '32', '52'],
      explanation:
        'Only the leading bits shared by the two ends survive, as every later bit is zero somewhere in the range. 110100 and 111011 share 11, which leaves 110000.',
    },
    {
      id: 'submask-walk',
      prompt:
        'Start with s = m, where m is 22, and repeat s = (s - 1) & m until s is zero. How many different non-zero values does s take, counting the first?',
      value: 7,
      explanation:
        'The loop visits every subset of the bits of m, in falling order. 22 is 10110, with three set bits, so there are 2³ - 1 non-empty subsets.',
    },
  ],
});
