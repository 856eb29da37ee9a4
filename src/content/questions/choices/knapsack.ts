import { topic } from '../topic.js';

export const knapsack = /* @__PURE__ */ topic('Knapsack', {
  easy: [
    {
      id: 'knapsack-tiny',
      prompt:
        'A bag holds weight 5. There is one each of three items, with weights [2, 3, 4] and values [3, 4, 5]. What is the greatest total value that fits?',
      value: 7,
      explanation:
        'The two lighter items fit together and are worth 3 + 4, more than the most valuable item alone.',
    },
    {
      id: 'subset-sum-tiny',
      prompt: 'Which total can be made by adding some of [3, 5, 9], using each at most once?',
      right: '12',
      wrong: ['6', '10', '13'],
      explanation:
        '3 + 9 = 12. The other totals within reach are 0, 3, 5, 8, 9, 14 and 17; making 6 or 10 would need a value twice.',
    },
    {
      id: 'coins-tiny',
      prompt:
        'With as many coins of values [1, 5, 10] as you like, what is the fewest coins that make 17?',
      value: 4,
      explanation: 'Take 10, 5, 1 and 1. No three of these coins add up to 17.',
    },
  ],
  medium: [
    {
      id: 'fewest-coins',
      prompt:
        'With as many coins of values [1, 5, 6, 9] as you like, what is the fewest coins that make 22?',
      right: '4',
      wrong: ['3', '5', '6'],
      explanation:
        'The best for an amount is one more than the best for that amount less some coin. Here 5 + 5 + 6 + 6 takes four, while grabbing 9s first takes six.',
    },
    {
      id: 'zero-one-knapsack',
      prompt:
        'A bag holds weight 10. There is one each of four items, with weights [6, 5, 5, 3] and values [30, 22, 21, 9]. Items cannot be split. What is the greatest total value that fits?',
      right: '43',
      wrong: ['39', '47', '52'],
      explanation:
        'For each item, compare the best totals with it and without it. The two of weight 5 give 43; starting with the best value for its weight gives only 39.',
    },
    {
      id: 'fractional-knapsack',
      prompt:
        'A bag holds weight 8. Three powders have total weights [4, 2, 6] and total values [20, 14, 18], and you may take any part of each. What is the greatest value that fits?',
      value: 40,
      explanation:
        'When goods can be split, take the best value for weight first: all of the second (14), all of the first (20), and a third of the last (6).',
    },
  ],
  hard: [
    {
      id: 'coin-combinations',
      prompt:
        'In how many ways can coins of values [1, 2, 5] make 10, with as many of each as you like? The order of the coins does not matter.',
      value: 10,
      explanation:
        'Bring in one kind of coin at a time, so that no mix is counted twice. With no 5s there are six ways, with one 5 there are three, and with two there is one.',
    },
    {
      id: 'knapsack-loop-direction',
      prompt:
        'A 0/1 knapsack uses one array. For each item, with weight w and value v, it sets best[c] = max(best[c], best[c - w] + v). What happens if c runs upwards instead of downwards?',
      right: 'An item can be taken more than once',
      wrong: [
        'Only the last item can ever be taken',
        'The bag can go over its weight limit',
        'The answer is the same, but found later',
      ],
      explanation:
        'Going upwards, best[c - w] may already include this item. That solves the unbounded knapsack instead.',
    },
    {
      id: 'knapsack-pseudo-polynomial',
      prompt:
        'The 0/1 knapsack is NP-hard, yet a table solves it in O(nW) time for n items and whole-number capacity W. Why does that not prove P = NP?',
      right: "W can be exponential in the input's length",
      wrong: [
        'The table gives only an approximate answer',
        'The bound holds only for the average input',
        'Reading the items back takes exponential time',
      ],
      explanation:
        'Writing W down takes only about log W bits, so each extra bit can double the work. Such a bound is called pseudo-polynomial.',
    },
  ],
});
