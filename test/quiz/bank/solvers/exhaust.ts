// Most solvers try every candidate, so they share no clever step with the explanations.

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const product = (values) => values.reduce((total, value) => total * value, 1);
export const ascending = (values) => values.toSorted((a, b) => a - b);
export const distinct = (values) => [...new Set(values)];
export const count = (values, holds) => values.filter(holds).length;
export const longest = (lists) => Math.max(...lists.map(({ length }) => length));
export const shortest = (lists) => Math.min(...lists.map(({ length }) => length));
export const isPalindrome = (items) => [...items].join() === [...items].reverse().join();

/** The integers from `first` to `last` inclusive. */
export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** Whether each item and the one after it satisfy `holds`. */
export const chained = (items, holds) => items.slice(1).every((item, at) => holds(items[at], item));

export const pairs = (items) => items.flatMap((a, at) => items.slice(at + 1).map((b) => [a, b]));

/** Every non-empty run of neighbouring items. */
export const runs = (items) => pairs(range(0, items.length)).map(([i, j]) => items.slice(i, j));

/** Every subsequence. */
export function subsets(items) {
  let found = [[]];
  for (const item of items) found = found.flatMap((some) => [some, [...some, item]]);
  return found;
}

/** In dictionary order, if the items are sorted. */
export const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) =>
        permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
      );

/** Everything reachable from `start` by `next`, in breadth-first order. */
export function explore(start, next) {
  const seen = new Map([[String(start), start]]);
  for (const state of seen.values()) {
    for (const after of next(state)) seen.set(String(after), after);
  }
  return [...seen.values()];
}

export function swap(items, i, j) {
  [items[i], items[j]] = [items[j], items[i]];
}
