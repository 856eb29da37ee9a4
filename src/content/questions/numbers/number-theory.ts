import { topic } from '../topic.js';

export const numberTheory = /* @__PURE__ */ topic('Number theory', {
  easy: [
    {
      id: 'greatest-common-divisor',
      prompt: 'What is the greatest common divisor of 24 and 36?',
      value: 12,
      explanation:
        "Euclid's algorithm replaces the larger number by the remainder: 36 mod 24 is 12, and 24 mod 12 is 0, so it stops at 12.",
    },
    {
      id: 'name-sieve',
      prompt:
        'Which ancient Greek gives his name to the sieve that finds primes by crossing out multiples?',
      right: 'Eratosthenes',
      wrong: ['Archimedes', 'Pythagoras', 'Diophantus'],
      explanation:
        'The sieve of Eratosthenes takes the next number not crossed out, which must be prime, and crosses out its multiples.',
    },
    {
      id: 'pick-the-primes',
      prompt: 'Which of these numbers are prime? Select all that apply.',
      right: ['2', '29'],
      wrong: ['1', '27'],
      explanation:
        'A prime has exactly two positive divisors. 1 has only one, and 27 is 3 × 9. Being even does not stop 2 from being prime.',
    },
  ],
  medium: [
    {
      id: 'euclid-remainders',
      prompt:
        "Euclid's algorithm finds the greatest common divisor of 252 and 105 by repeated division, larger by smaller. Which remainders does it get, in order?",
      right: '[42, 21, 0]',
      wrong: ['[147, 42, 0]', '[42, 0]', '[42, 21, 7, 0]'],
      explanation:
        '252 = 2 × 105 + 42, then 105 = 2 × 42 + 21, and 42 = 2 × 21. The last remainder before zero is the answer.',
    },
    {
      id: 'trial-division-limit',
      prompt:
        'Trial division tests whether 211 is prime by trying the primes in order, and stops as early as is safe. What is the largest prime that it tries?',
      right: '13',
      wrong: ['7', '17', '103'],
      explanation:
        'A composite number has a prime factor no larger than its square root. 13² = 169 is below 211, and 17² = 289 is above it.',
    },
    {
      id: 'modular-power',
      prompt: 'What is 3 to the power 13, modulo 11?',
      value: 5,
      explanation:
        'Square repeatedly, reducing as you go: the powers 1, 2, 4 and 8 give 3, 9, 4 and 5. As 13 = 8 + 4 + 1, the result is 5 × 4 × 3 = 60, which leaves 5.',
    },
  ],
  hard: [
    {
      id: 'factorial-trailing-zeros',
      prompt: 'How many zeros are at the end of 130 factorial, written in decimal?',
      right: '32',
      wrong: ['13', '26', '31'],
      explanation:
        'Each zero needs a factor 5, as 2s are plentiful. There are 26 multiples of 5, five multiples of 25 that give another, and 125 gives a third.',
    },
    {
      id: 'modular-inverse',
      prompt:
        'What is the smallest positive x for which 17x leaves remainder 1 when divided by 43?',
      value: 38,
      explanation:
        "Run Euclid's algorithm backwards: 1 = 9 - 8 = 2 × 9 - 17 = 2 × 43 - 5 × 17. So x is -5 modulo 43, which is 38.",
    },
    {
      id: 'water-jug-amounts',
      prompt:
        'Two unmarked jugs hold 12 and 20 litres and start empty. You may fill one, empty one, or pour one into the other until it is empty or the other is full. Which amounts can you get in one jug? Select all that apply.',
      right: ['4', '16'],
      wrong: ['2', '6', '10'],
      explanation:
        "Every amount stays a multiple of the greatest common divisor, 4. By Bézout's identity, each such multiple up to the larger jug can be reached.",
    },
  ],
});
