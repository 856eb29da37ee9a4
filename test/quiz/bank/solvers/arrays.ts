import {
  count,
  distinct,
  isPalindrome,
  longest,
  pairs,
  product,
  range,
  runs,
  shortest,
  sum,
  swap,
} from './exhaust.js';

const windows = (items, size) => runs(items).filter(({ length }) => length === size);
const bestSum = (lists) => Math.max(...lists.map(sum));
const shortestReaching = (values, goal) => shortest(runs(values).filter((run) => sum(run) >= goal));

function shortestByWindow(values, goal) {
  const window = [];
  const noted = [];
  for (const value of values) {
    for (window.push(value); sum(window) >= goal; window.shift()) noted.push(window.length);
  }
  return Math.min(...noted);
}

function sumsTried(values, target) {
  const tried = values[0] + values.at(-1);
  if (tried === target) return [tried];
  return [tried, ...sumsTried(tried < target ? values.slice(1) : values.slice(0, -1), target)];
}

/** Two pointers, Sliding window and Subarray sums. */
export const arraySolvers = {
  'reverse-two-swaps': ({ list, numbers: [swaps] }) => {
    for (const step of range(1, swaps)) swap(list, step - 1, list.length - step);
    return list;
  },
  'palindrome-check': ({ word }) => isPalindrome(word),
  'unique-prefix-length': ({ list }) => distinct(list).length,
  'sorted-pair-sums-tried': ({ list, numbers: [target] }) => sumsTried(list, target),
  'container-most-water': ({ list }) =>
    Math.max(...runs(list).map((run) => (run.length - 1) * Math.min(run[0], run.at(-1)))),
  'trapped-rain-water': ({ list }) => {
    const level = (at) => Math.min(Math.max(...list.slice(0, at + 1)), Math.max(...list.slice(at)));
    return sum(list.map((height, at) => level(at) - height));
  },
  'count-pairs-below': ({ list, numbers: [limit] }) => count(pairs(list), (p) => sum(p) < limit),

  'best-window-of-three': ({ list, numbers: [size] }) => bestSum(windows(list, size)),
  'window-count': ({ numbers: [size, length] }) => windows(range(1, length), size).length,
  'longest-without-repeats': ({ word }) =>
    longest(runs(word).filter((run) => distinct(run).length === run.length)),
  'shortest-window-reaching': ({ list, numbers: [goal] }) => shortestReaching(list, goal),
  'anagram-windows': ({ words: [text, pattern] }) =>
    count(runs(text), (run) => [...run].sort().join() === [...pattern].sort().join()),
  'window-maximum-deque': ({ list, numbers: [size] }) =>
    list.slice(-size).filter((value, at, window) => value > Math.max(...window.slice(at + 1))),
  'ones-with-flips': ({ list, numbers: [flips] }) =>
    longest(runs(list).filter((run) => run.length - sum(run) <= flips)),
  'window-needs-positives':
    ({ numbers: [goal] }) =>
    (option) =>
      shortestByWindow(JSON.parse(option), goal) !== shortestReaching(JSON.parse(option), goal),

  'running-totals': ({ list }) => list.map((_, at) => sum(list.slice(0, at + 1))),
  'balance-index': ({ list }) =>
    list.findIndex((_, at) => sum(list.slice(0, at)) === sum(list.slice(at + 1))),
  'maximum-subarray': ({ list }) => bestSum(runs(list)),
  'range-from-prefixes': ({ list, numbers: [first, last] }) => {
    const values = list.slice(1).map((total, at) => total - list[at]);
    return sum(values.slice(first, last + 1));
  },
  'product-except-self': ({ list }) => list.map((_, at) => product(list.toSpliced(at, 1))),
  'subarrays-with-sum': ({ list, numbers: [goal] }) => count(runs(list), (r) => sum(r) === goal),
  'circular-maximum': ({ list }) =>
    bestSum(runs([...list, ...list]).filter(({ length }) => length <= list.length)),
  'maximum-product-run': ({ list }) => Math.max(...runs(list).map(product)),
};
