import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const knapsack = /* @__PURE__ */ topic('Knapsack', {
  easy: {
    name: 'mostItems',
    parameters: ['prices', 'budget'],
    prompt:
      'prices holds the price of each item in a shop, which has one of each. Return the largest number of items that you can buy within the budget.',
    explanation:
      'Trying every set of items takes O(2ⁿ) time. As every item counts the same, buy from the cheapest up until the money runs out: O(n log n) for the sort.',
    shown: [
      [[[6, 2, 5, 1], 9], 3],
      [[[4], 3], 0],
    ],
    hidden: [
      [[[], 5], 0],
      [[[3, 3, 3], 9], 3],
      [[[10, 9, 2], 11], 2],
      [[[4, 24, 5, 12, 20, 8, 24, 1, 4, 6, 26], 50], 7],
      [[[30, 6, 23, 16, 10, 8, 9, 27, 4, 15, 20], 49], 5],
      [[[3, 21, 21, 10, 17, 30, 1, 1, 6, 26, 13], 23], 5],
      [[[24, 24, 13, 14, 5, 23, 15, 18, 7, 26, 17], 66], 5],
      [[[11, 14, 28, 9, 29, 29, 28, 7, 26, 12, 3], 39], 4],
    ],
  },
  medium: {
    name: 'fewestCoins',
    parameters: ['coins', 'amount'],
    prompt:
      'coins holds the values of one or more kinds of coin, and you have any number of each. Return the fewest coins that make exactly amount, or -1 if it cannot be made. There are up to 10 kinds of coin, and amount is at most 2,000.',
    explanation:
      'Trying every combination takes exponential time, and taking the largest coin first can miss the best. Work out the fewest coins for each sum from 0 up, as 1 more than the best for that sum less a coin: O(amount·n).',
    shown: [
      [[[1, 5, 10], 17], 4],
      [[[4, 6], 7], -1],
    ],
    hidden: [
      [[[3], 0], 0],
      [[[1, 3, 4], 6], 2],
      [[[5, 3], 9], 3],
      [[[4, 9, 22, 36], 145], 8],
      [[[3, 10, 23, 31], 117], 7],
      [[[5, 13, 25, 36], 193], 6],
      [[[6, 8, 18, 34], 64], 4],
      [[[7, 11, 22, 32], 97], 4],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ shuffle: { list: 10, of: { int: [20, 27], step: 8 } } }, 1999], expected: 22 },
      ],
    },
  },
  hard: {
    name: 'bestLoad',
    parameters: ['items', 'limit'],
    prompt:
      'Each item is [weight, value], and may be packed once or left. Weights are positive whole numbers. Return the largest total value whose total weight is at most limit. There are up to 60 items, and limit is at most 400.',
    explanation:
      'Trying every set takes O(2ⁿ) time, and the best value per weight can mislead. Keep the best value for each weight limit, and update it for each item from the highest limit down, so that no item is used twice: O(n·limit).',
    shown: [
      [[[[3, 4], [4, 5], [2, 3]], 6], 8],
      [[[[5, 9]], 4], 0],
    ],
    hidden: [
      [[[], 7], 0],
      [[[[1, 5]], 3], 5],
      [[[[6, 13], [5, 10], [5, 10]], 10], 20],
      [[[[3, 14], [8, 29], [11, 23], [2, 26], [8, 27], [12, 2], [8, 27], [12, 2], [12, 30]], 34], 126],
      [[[[11, 12], [7, 20], [2, 8], [8, 15], [6, 18], [9, 5], [5, 19], [8, 22], [11, 8]], 21], 67],
      [[[[6, 30], [6, 17], [12, 20], [8, 28], [8, 9], [9, 21], [3, 12], [11, 20], [9, 26]], 30], 101],
      [[[[10, 8], [5, 2], [10, 9], [12, 24], [11, 17], [3, 30], [11, 21], [2, 17], [2, 6]], 17], 71],
      [[[[12, 16], [3, 1], [2, 14], [10, 10], [2, 26], [3, 11], [4, 25], [12, 17], [11, 19]], 30], 96],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ list: 60, of: [{ int: [3, 30] }, { int: [1, 100] }] }, 400], expected: 1810 },
      ],
    },
  },
});
