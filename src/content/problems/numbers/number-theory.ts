import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const numberTheory = /* @__PURE__ */ topic('Number theory', {
  easy: {
    name: 'largestTile',
    parameters: ['width', 'height'],
    prompt:
      'A floor has the given width and height, both positive whole numbers. Return the side of the largest square tile that covers it exactly, with no tile cut.',
    explanation:
      'The side is the greatest common divisor. Trying every side takes O(n) steps. Euclid’s algorithm replaces the pair with the smaller number and the remainder until that is 0: O(log n).',
    shown: [
      [[12, 18], 6],
      [[7, 5], 1],
    ],
    hidden: [
      [[1, 1], 1],
      [[9, 9], 9],
      [[4, 100], 4],
      [[89, 55], 1],
      [[3528, 3654], 126],
      [[141, 66], 3],
      [[836, 1102], 38],
      [[320, 70], 10],
    ],
  },
  medium: {
    name: 'countPrimes',
    parameters: ['n'],
    prompt:
      'Return how many prime numbers there are from 1 to n, both included. n is from 1 to 2,000,000.',
    explanation:
      'Dividing each number by those up to its square root takes O(n√n) time. The sieve of Eratosthenes crosses out the multiples of each prime instead: O(n log log n).',
    shown: [
      [[10], 4],
      [[20], 8],
    ],
    hidden: [
      [[1], 0],
      [[2], 1],
      [[49], 15],
      [[97], 25],
      [[656], 119],
      [[377], 74],
      [[2068], 311],
      [[2384], 354],
    ],
    generated: {
      timeLimit: 2500,
      tests: [
        { seed: 1, args: [2_000_000], expected: 148933 },
      ],
    },
  },
  hard: {
    name: 'powerMod',
    parameters: ['base', 'exponent', 'modulus'],
    prompt:
      'Return the remainder when base to the power of exponent is divided by modulus. base and modulus are from 1 to 1,000,000. exponent is from 0 to 10¹⁵, so multiplying once for each is too slow.',
    explanation:
      'Multiplying exponent times takes O(exponent) steps. Square the base and halve the exponent instead, multiplying the base into the result whenever the exponent is odd, and take the remainder each time: O(log exponent).',
    shown: [
      [[2, 10, 1000], 24],
      [[3, 0, 7], 1],
    ],
    hidden: [
      [[5, 0, 1], 0],
      [[10, 9, 4], 0],
      [[1, 7, 5], 1],
      [[7, 1, 100], 7],
      [[3, 5, 1000], 243],
      [[999999, 2, 1000000], 1],
      [[389038, 971, 44693], 44254],
      [[671231, 683, 38578], 35285],
    ],
    generated: {
      tests: [
        { seed: 1, args: [999999, 1_000_000_000_000_000, 1_000_000], expected: 1 },
        { seed: 2, args: [389038, 70491577842971, 44693], expected: 14895 },
        { seed: 3, args: [671231, 87881497707683, 38578], expected: 36169 },
        { seed: 4, args: [990220, 574486468708376, 31126], expected: 558 },
        { seed: 5, args: [305809, 817716663855128, 31890], expected: 31021 },
        { seed: 6, args: [641557, 689725640504388, 74997], expected: 8308 },
      ],
    },
  },
});
