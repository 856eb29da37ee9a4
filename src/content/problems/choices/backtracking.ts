import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const backtracking = /* @__PURE__ */ topic('Backtracking', {
  easy: {
    name: 'fillBlanks',
    parameters: ['pattern'],
    anyOrder: true,
    prompt:
      'pattern is a string of one or more of "0", "1" and "?". Return every string that you can make by replacing each "?" with "0" or "1", in any order.',
    explanation:
      'Making all 2ⁿ strings and keeping those that fit wastes time on the fixed digits. Branch only at a "?", trying each digit in turn: O(n·2ᵇ) for b blanks, which is the size of the answer.',
    shown: [
      [['1?'], ['10', '11']],
      [['?0?'], ['000', '001', '100', '101']],
    ],
    hidden: [
      [['01'], ['01']],
      [['?'], ['0', '1']],
      [['???'], ['000', '001', '010', '011', '100', '101', '110', '111']],
      [['1?1?0'], ['10100', '10110', '11100', '11110']],
      [['0?11?'], ['00110', '00111', '01110', '01111']],
      [['10??0'], ['10000', '10010', '10100', '10110']],
      [['1?0?0'], ['10000', '10010', '11000', '11010']],
      [['?1?01'], ['01001', '01101', '11001', '11101']],
    ],
  },
  medium: {
    name: 'waysToPay',
    parameters: ['coins', 'amount'],
    anyOrder: true,
    prompt:
      'coins holds the value of each coin in a purse, perhaps with repeats. Return every different way to pay exactly amount, which is positive. Each way is a list of values in ascending order, and the ways may come in any order. The purse holds up to 60 coins, and amount is at most 50.',
    explanation:
      'Listing all 2ⁿ sets and removing the repeats always takes O(n·2ⁿ) time. Sort the coins and backtrack: stop once a coin is too large, and skip a coin equal to the one just tried in that place. The worst case is still exponential, but most branches are cut.',
    shown: [
      [[[1, 2, 3, 4], 5], [[2, 3], [1, 4]]],
      [[[2, 2, 2], 4], [[2, 2]]],
    ],
    hidden: [
      [[[], 3], []],
      [[[5, 7], 6], []],
      [[[10, 1, 9, 1], 11], [[1, 1, 9], [1, 10]]],
      [[[2, 5, 5, 4, 4, 6, 1], 9], [[1, 4, 4], [4, 5], [1, 2, 6]]],
      [[[1, 5, 1, 1, 5, 5, 5], 9], []],
      [[[4, 5, 3, 2, 6, 1, 1], 10], [[1, 2, 3, 4], [1, 1, 3, 5], [2, 3, 5], [1, 4, 5], [1, 1, 2, 6], [1, 3, 6], [4, 6]]],
      [[[6, 1, 4, 7, 3, 6, 5], 8], [[1, 3, 4], [3, 5], [1, 7]]],
      [[[5, 7, 7, 1, 1, 6, 3], 7], [[1, 1, 5], [1, 6], [7]]],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ shuffle: { join: [{ list: 20, of: 2 }, { list: 20, of: 5 }, { list: 20, of: 10 }] } }, 47], expected: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 5, 10], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 5, 5, 5], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 5, 10, 10], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 5, 5, 5, 10], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 5, 5, 5, 5, 5], [2, 2, 2, 2, 2, 2, 5, 10, 10, 10], [2, 2, 2, 2, 2, 2, 5, 5, 5, 10, 10], [2, 2, 2, 2, 2, 2, 5, 5, 5, 5, 5, 10], [2, 2, 2, 2, 2, 2, 5, 5, 5, 5, 5, 5, 5], [2, 5, 10, 10, 10, 10], [2, 5, 5, 5, 10, 10, 10], [2, 5, 5, 5, 5, 5, 10, 10], [2, 5, 5, 5, 5, 5, 5, 5, 10], [2, 5, 5, 5, 5, 5, 5, 5, 5, 5]] },
      ],
    },
  },
  hard: {
    name: 'countQueens',
    parameters: ['board'],
    prompt:
      'board is a list of n strings of length n, with "." for a free square and "#" for a hole. Count the ways to put n queens on free squares with no two in one row, column or diagonal. A hole does not block an attack. n is at most 11, and a board of that size has many holes.',
    explanation:
      'Checking every order of the columns takes O(n!·n²) time. Place one queen a row, and turn back as soon as a row has no safe square. That is still exponential, but on an 8 by 8 board it visits about 2,000 positions instead of 40,320.',
    shown: [
      [[['....', '....', '....', '....']], 2],
      [[['.#..', '....', '....', '....']], 1],
    ],
    hidden: [
      [[['.']], 1],
      [[['#']], 0],
      [[['...', '...', '...']], 0],
      [[['....#..', '#......', '.......', '.......', '.......', '......#', '......#']], 24],
      [[['.#..#.#', '..#....', '..##...', '.......', '......#', '.......', '.....#.']], 13],
      [[['.......', '.....##', '...#...', '....#.#', '.#...##', '.......', '.......']], 10],
      [[['#.....', '......', '..###.', '#...#.', '..#...', '..#...']], 1],
      [[['....#', '.....', '.....', '.....', '.#..#']], 5],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ list: 11, of: { text: 11, of: '...##' } }], expected: 10 },
      ],
    },
  },
});
