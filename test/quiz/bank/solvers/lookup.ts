import { count, distinct, pairs, range, runs, sum } from './exhaust.js';

const sortLetters = (word) => [...word].sort().join('');

const anagramKeys = {
  'The letters in sorted order': sortLetters,
  'The count of each letter': (word) => [...'abc'].map((c) => word.split(c).length).join(),
  'The set of letters, with the length': (word) => sortLetters(distinct(word)) + word.length,
  'The sum of the letter codes': (word) => sum([...word].map((c) => c.charCodeAt(0))),
};

function probes(values, target) {
  if (values.length === 0) return [];
  const mid = (values.length - 1) >> 1;
  if (values[mid] === target) return [target];
  const rest = target < values[mid] ? values.slice(0, mid) : values.slice(mid + 1);
  return [values[mid], ...probes(rest, target)];
}

function daysToShip(parcels, capacity) {
  const loads = [0];
  for (const parcel of parcels) {
    if (loads[0] + parcel > capacity) loads.unshift(0);
    loads[0] += parcel;
  }
  return loads.length;
}

/** Hashing and Binary search. */
export const lookupSolvers = {
  'two-sum-pair': ({ list, numbers: [target] }) => pairs(list).find((p) => sum(p) === target),
  'first-repeated-value': ({ list }) => list.find((value, at) => list.indexOf(value) < at),
  'anagram-group-count': ({ words }) => distinct(words.map(sortLetters)).length,
  'two-sum-one-pass': ({ list, numbers: [, target] }) => {
    const second = list.findIndex((value, at) => list.slice(0, at).includes(target - value));
    return [list.indexOf(target - list[second]), second];
  },
  'linear-probing-slot': ({ list, numbers: [size] }) => {
    const taken = [];
    for (const key of list) {
      const tries = range(key, key + size).map((slot) => slot % size);
      taken.push(tries.find((slot) => !taken.includes(slot)));
    }
    return taken.at(-1);
  },
  'two-sum-count-pairs': ({ list, numbers: [total] }) =>
    count(pairs(list), (p) => sum(p) === total),
  'anagram-exact-keys': () => (option) => {
    const key = anagramKeys[option];
    return pairs(runs('aabbacbcca')).every(
      ([a, b]) => (key(a) === key(b)) === (sortLetters(a) === sortLetters(b)),
    );
  },

  'guess-the-number': ({ numbers: [first, last, below, above] }) =>
    count(range(first, last), (secret) => below < secret && secret < above),
  'binary-search-first-step': ({ list, numbers: [target] }) => {
    const [middle] = probes(list, target);
    return list.filter((value) => Math.sign(value - middle) === Math.sign(target - middle));
  },
  'search-insert-position': ({ list, numbers: [, value] }) => count(list, (one) => one < value),
  'binary-search-probes': ({ list, numbers: [target] }) => probes(list, target),
  'binary-search-worst-case': ({ numbers: [size] }) => {
    const values = range(1, size);
    return Math.max(...values.map((target) => probes(values, target).length));
  },
  'first-bad-version': () => (option) => {
    const update = new Function('lo', 'mid', 'hi', `${option}; return [lo, hi];`);
    const [lo, hi] = update(1, 8, 16);
    return hi - lo < 8 && range(1, 8).every((firstBad) => lo <= firstBad && firstBad <= hi);
  },
  'ship-capacity': ({ list, numbers: [days] }) =>
    range(Math.max(...list), sum(list)).find((capacity) => daysToShip(list, capacity) <= days),
};
