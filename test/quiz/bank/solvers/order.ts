import { ascending, chained, count, pairs, range, subsets, sum, swap } from './exhaust.js';

const overlap = (a, b) => a[0] < b[1] && b[0] < a[1];
const areApart = (intervals) => !pairs(intervals).some(([a, b]) => overlap(a, b));
const byStart = (intervals) => intervals.toSorted((a, b) => a[0] - b[0]);
const times = (intervals) => range(0, Math.max(...intervals.flat()));
const cover = (intervals) =>
  times(intervals).map((time) => count(intervals, (one) => overlap(one, [time, time + 1])));
const parent = (at) => (at - 1) >> 1;

function cheapestJoin(ropes) {
  if (ropes.length === 1) return 0;
  const costs = pairs([...ropes.keys()]).map(([i, j]) => {
    const joined = ropes[i] + ropes[j];
    return joined + cheapestJoin(ropes.with(i, joined).toSpliced(j, 1));
  });
  return Math.min(...costs);
}

/** Sorting, Intervals and Heaps. */
export const orderSolvers = {
  'bubble-sort-one-pass': ({ list }) => {
    for (const at of range(1, list.length - 1)) if (list[at - 1] > list[at]) swap(list, at - 1, at);
    return list;
  },
  'selection-sort-first-swap': ({ list }) => {
    swap(list, 0, list.indexOf(Math.min(...list)));
    return list;
  },
  'merge-comparisons': ({ lists: [left, right] }) => {
    let made = 0;
    for (; left.length > 0 && right.length > 0; made++) (left[0] < right[0] ? left : right).shift();
    return made;
  },
  'stable-sort-by-length': ({ words }) => words.toSorted((a, b) => a.length - b.length),
  'fewest-adjacent-swaps': ({ list }) => count(pairs(list), ([a, b]) => a > b),
  'radix-sort-two-passes': ({ list, numbers: [passes] }) =>
    range(0, passes - 1).reduce(
      (order, place) =>
        range(0, 9).flatMap((digit) =>
          order.filter((value) => Math.floor(value / 10 ** place) % 10 === digit),
        ),
      list,
    ),

  'intervals-overlap':
    ({ list }) =>
    (option) =>
      overlap(list, JSON.parse(option)),
  'interval-intersection': ({ lists: [a, b] }) => {
    const shared = range(...a).filter((point) => range(...b).includes(point));
    return [shared[0], shared.at(-1)];
  },
  'attend-all-meetings': ({ lists }) => areApart(lists),
  'merge-intervals': ({ lists }) => {
    const merged = [];
    for (const [start, end] of byStart(lists)) {
      const last = merged.at(-1);
      if (last && start <= last[1]) last[1] = Math.max(last[1], end);
      else merged.push([start, end]);
    }
    return merged;
  },
  'meeting-rooms': ({ lists }) => Math.max(...cover(lists)),
  'fewest-stabbing-points': ({ lists }) => {
    const hitsAll = (points) => lists.every(([a, b]) => points.some((p) => a <= p && p <= b));
    return Math.min(
      ...subsets(times(lists))
        .filter(hitsAll)
        .map(({ length }) => length),
    );
  },
  'weighted-job-schedule': ({ lists }) => {
    const schedules = subsets(byStart(lists)).filter((jobs) =>
      chained(jobs, (a, b) => a[1] <= b[0]),
    );
    return Math.max(...schedules.map((jobs) => sum(jobs.map(([, , pay]) => pay))));
  },
  'covered-exactly-once': ({ lists }) => count(cover(lists), (guards) => guards === 1),

  'priority-queue-third': ({ list, numbers: [removed] }) => ascending(list)[removed - 1],
  'valid-min-heap': () => (option) =>
    JSON.parse(option).every((value, at, heap) => at === 0 || heap[parent(at)] <= value),
  'heap-insert': ({ list: heap, numbers: [value] }) => {
    for (let at = heap.push(value) - 1; at > 0 && heap[parent(at)] > value; at = parent(at)) {
      swap(heap, at, parent(at));
    }
    return heap;
  },
  'heap-remove-minimum': ({ list: heap }) => {
    heap[0] = heap.pop();
    for (let child = 1; child < heap.length; child = 2 * child + 1) {
      if (heap[child + 1] < heap[child]) child++;
      if (heap[parent(child)] <= heap[child]) break;
      swap(heap, child, parent(child));
    }
    return heap;
  },
  'join-ropes': ({ list }) => cheapestJoin(list),
  'running-median-tops': ({ list }) => ascending(list).splice(list.length / 2 - 1, 2),
};
