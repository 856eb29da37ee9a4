// Compares two lists whose items may come in any order. Numbers need only be close, so items cannot
// be looked up by a key. They are sorted into small groups instead, and paired within each group.
import { type Outline, outlineOf } from './numbers.js';

interface Closeness {
  equals(expected: unknown, given: unknown): boolean;
  /** No number that is further than this from the expected one can equal it. */
  margin(expected: number): number;
}

interface Item extends Outline {
  readonly value: unknown;
  readonly isExpected: boolean;
}

/** Sorts items by one of their numbers, and cuts the list at each gap that no pair can cross. */
function splitAtGaps(items: Item[], axis: number, { margin }: Closeness): Item[][] {
  const groups: Item[][] = [];
  let previous = Number.NaN;
  for (const item of items.sort((a, b) => a.numbers[axis] - b.numbers[axis])) {
    const number = item.numbers[axis];
    const isClose = number - previous <= Math.max(margin(previous), margin(number));
    if (isClose) groups[groups.length - 1].push(item);
    else groups.push([item]);
    previous = number;
  }
  return groups;
}

/** The first index of a sorted list whose number is at least `least`. */
function firstAtLeast(sorted: readonly number[], least: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For each expected item, the range of the sorted given items that are near it on one axis. */
function rangesOn(axis: number, expected: Item[], given: Item[], { margin }: Closeness) {
  const sorted = [...given].sort((a, b) => a.numbers[axis] - b.numbers[axis]);
  const places = sorted.map(({ numbers }) => numbers[axis]);
  const ranges = expected.map(({ numbers: { [axis]: number } }) => {
    const reach = 2 * margin(number);
    return [firstAtLeast(places, number - reach), firstAtLeast(places, number + reach)];
  });
  return { sorted, ranges, work: ranges.reduce((sum, [from, to]) => sum + to - from, 0) };
}

/** Bipartite matching, since with a tolerance one item may take a partner that another needs. */
function canMatch(expected: Item[], given: Item[], closeness: Closeness): boolean {
  const { sorted, ranges } = expected[0].numbers
    .map((_, axis) => rangesOn(axis, expected, given, closeness))
    .reduce((best, other) => (other.work < best.work ? other : best));
  const owners = new Map<number, number>();

  /** Searches breadth first for a chain of exchanges that ends at a free given item. */
  function findPartner(first: number): boolean {
    type Claim = { seeker: number; partner: number; before?: Claim };
    const queue: { seeker: number; before?: Claim }[] = [{ seeker: first }];
    const claimed = new Set<number>();
    for (const { seeker, before } of queue) {
      const [from, to] = ranges[seeker];
      for (let partner = from; partner < to; partner++) {
        if (claimed.has(partner)) continue;
        if (!closeness.equals(expected[seeker].value, sorted[partner].value)) continue;
        claimed.add(partner);
        const claim = { seeker, partner, before };
        const owner = owners.get(partner);
        if (owner === undefined) {
          for (let step: Claim | undefined = claim; step; step = step.before) {
            owners.set(step.partner, step.seeker);
          }
          return true;
        }
        queue.push({ seeker: owner, before: claim });
      }
    }
    return false;
  }
  return expected.every((_, at) => findPartner(at));
}

/** The items have one form, and are sorted by their last number. */
function canPairGroup(items: Item[], closeness: Closeness): boolean {
  const expected = items.filter(({ isExpected }) => isExpected);
  const given = items.filter(({ isExpected }) => !isExpected);
  if (expected.length !== given.length) return false;
  if (expected.every(({ value }, at) => closeness.equals(value, given[at].value))) return true;
  // With a single number in each item, no pairing is better than the sorted one.
  return items[0].numbers.length > 1 && canMatch(expected, given, closeness);
}

/** Whether each expected item has a given item of its own that equals it, with none left over. */
export function canPairUp(
  expected: readonly unknown[],
  given: readonly unknown[],
  closeness: Closeness,
): boolean {
  if (expected.length !== given.length) return false;
  const byForm = new Map<string, Item[]>();
  for (const [at, value] of [...expected, ...given].entries()) {
    const item = { ...outlineOf(value), value, isExpected: at < expected.length };
    const items = byForm.get(item.form) ?? [];
    items.push(item);
    byForm.set(item.form, items);
  }
  return [...byForm.values()].every((items) => {
    let groups = [items];
    for (const axis of items[0].numbers.keys()) {
      groups = groups.flatMap((group) => splitAtGaps(group, axis, closeness));
    }
    return groups.every((group) => canPairGroup(group, closeness));
  });
}
