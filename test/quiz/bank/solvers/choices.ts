import {
  ascending,
  chained,
  count,
  distinct,
  isPalindrome,
  longest,
  permutations,
  range,
  shortest,
  subsets,
  sum,
} from './exhaust.js';

const subsequences = (word) => subsets(word).map((letters) => letters.join(''));
const increasing = (values) => subsets(values).filter((some) => chained(some, (a, b) => a < b));
const attack = ([r, c], [s, d]) => r === s || c === d || Math.abs(r - s) === Math.abs(c - d);

function knapsack({ lists: [weights, values], numbers: [capacity] }) {
  const total = (items, of) => sum(items.map((item) => of[item]));
  const fitting = subsets(weights.keys()).filter((items) => total(items, weights) <= capacity);
  return Math.max(...fitting.map((items) => total(items, values)));
}

/** Every mix of coins that makes the amount. */
function change(coins, amount) {
  if (amount === 0) return [[]];
  if (amount < 0 || coins.length === 0) return [];
  const withFirst = change(coins, amount - coins[0]).map((rest) => [coins[0], ...rest]);
  return [...withFirst, ...change(coins.slice(1), amount)];
}

const fewestCoins = ({ list, numbers: [amount] }) => shortest(change(list, amount));

function edits(a, b) {
  if (a === '' || b === '') return a.length + b.length;
  const replace = Number(a[0] !== b[0]) + edits(a.slice(1), b.slice(1));
  return Math.min(replace, 1 + edits(a.slice(1), b), 1 + edits(a, b.slice(1)));
}

/** Every partial placing of queens, in the order that backtracking reaches them. */
const placings = (size, queens = []) =>
  range(1, size)
    .map((column) => [queens.length + 1, column])
    .filter((square) => !queens.some((queen) => attack(queen, square)))
    .flatMap((square) => [[...queens, square], ...placings(size, [...queens, square])]);

/** Knapsack, Subsequences and Backtracking. */
export const choiceSolvers = {
  'knapsack-tiny': knapsack,
  'subset-sum-tiny':
    ({ list }) =>
    (option) =>
      subsets(list).map(sum).includes(Number(option)),
  'coins-tiny': fewestCoins,
  'fewest-coins': fewestCoins,
  'zero-one-knapsack': knapsack,
  'fractional-knapsack': ({ lists: [weights, values], numbers: [capacity] }) => {
    const units = weights.flatMap((weight, at) => Array(weight).fill(values[at] / weight));
    return sum(ascending(units).slice(-capacity));
  },
  'coin-combinations': ({ list, numbers: [amount] }) => change(list, amount).length,

  'is-subsequence':
    ({ word }) =>
    (option) =>
      subsequences(word).includes(option),
  'edit-distance-tiny': ({ words }) => edits(...words),
  'count-subsequences': ({ word }) => distinct(subsequences(word)).length,
  'longest-increasing': ({ list }) => longest(increasing(list)),
  'longest-common': ({ words: [a, b] }) =>
    longest(subsequences(a).filter((some) => subsequences(b).includes(some))),
  'house-robber': ({ list }) => {
    const spaced = subsets(list.keys()).filter((houses) => chained(houses, (a, b) => b - a > 1));
    return Math.max(...spaced.map((houses) => sum(houses.map((at) => list[at]))));
  },
  'increasing-tails': ({ list }) => {
    const all = increasing(list);
    const ends = (size) => all.filter(({ length }) => length === size).map((some) => some.at(-1));
    return range(1, longest(all)).map((size) => Math.min(...ends(size)));
  },
  'palindrome-insertions': ({ word }) => word.length - longest(subsets(word).filter(isPalindrome)),
  'distinct-occurrences': ({ words: [text, goal] }) => count(subsequences(text), (s) => s === goal),

  'count-permutations': ({ numbers: [books] }) => permutations(range(1, books)).length,
  'queens-attack': ({ lists }) => attack(...lists),
  'next-permutation': ({ list }) =>
    permutations(ascending(list)).find((p) => p.join() > list.join()),
  'generate-parentheses': ({ numbers: [size] }) => {
    // A string is balanced when the kth opening bracket has at most k - 1 closing ones before it.
    const isBalanced = (opens) => opens.length === size && opens.every((at, k) => at <= 2 * k);
    return count(subsets(range(0, 2 * size - 1)), isBalanced);
  },
  'combination-sum': ({ list, numbers: [goal] }) => count(subsets(list), (s) => sum(s) === goal),
  'subsets-with-repeats': ({ list }) => distinct(subsets(list).map(String)).length,
  'kth-permutation': ({ list, numbers: [place] }) => permutations(list)[place - 1],
  'queens-placements': ({ numbers: [size] }) =>
    placings(size).findIndex(({ length }) => length === size) + 1,
};
