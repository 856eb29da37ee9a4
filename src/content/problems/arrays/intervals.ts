import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const intervals = /* @__PURE__ */ topic('Intervals', {
  easy: {
    name: 'hasClash',
    parameters: ['lessons'],
    prompt:
      'Each lesson is [start, end], and they come in no order. Return whether any two overlap. One lesson may start at the moment that another ends.',
    explanation:
      'Comparing every pair takes O(n²) time. After sorting by start, any clash shows between neighbours: O(n log n).',
    shown: [
      [[[[1, 4], [3, 6]]], true],
      [[[[5, 7], [1, 2]]], false],
    ],
    hidden: [
      [[[]], false],
      [[[[2, 4], [4, 6]]], false],
      [[[[3, 4], [20, 22], [1, 9]]], true],
      [[[[10, 12], [2, 3], [9, 10]]], false],
      [[[[29, 34], [0, 1], [4, 5], [22, 26], [5, 8]]], false],
      [[[[29, 34], [33, 38], [7, 9], [26, 31], [31, 37]]], true],
      [[[[11, 13], [3, 9], [14, 18], [41, 47], [1, 5]]], true],
      [[[[15, 19], [7, 10], [14, 20], [31, 35], [18, 22]]], true],
    ],
  },
  medium: {
    name: 'busyTimes',
    parameters: ['bookings'],
    prompt:
      'Each booking is [start, end], and they come in no order. Join those that overlap or touch, and return the resulting [start, end] periods from earliest to latest. There are up to 20,000 bookings.',
    explanation:
      'Joining pairs until nothing changes takes O(n²) time or more. Sort by start, and each booking either extends the last period or opens a new one: O(n log n).',
    shown: [
      [[[[6, 8], [1, 3], [2, 4]]], [[1, 4], [6, 8]]],
      [[[[1, 2], [2, 5]]], [[1, 5]]],
    ],
    hidden: [
      [[[]], []],
      [[[[1, 10], [2, 3], [5, 6]]], [[1, 10]]],
      [[[[10, 11], [9, 10], [1, 2]]], [[1, 2], [9, 11]]],
      [[[[9, 16], [6, 13], [20, 23], [8, 15], [29, 33], [29, 35]]], [[6, 16], [20, 23], [29, 35]]],
      [[[[22, 29], [10, 18], [7, 13], [29, 36], [17, 19], [11, 13]]], [[7, 19], [22, 36]]],
      [[[[18, 25], [12, 17], [7, 11], [22, 30], [19, 25], [10, 17]]], [[7, 17], [18, 30]]],
      [[[[22, 27], [29, 30], [19, 25], [0, 7], [18, 19], [17, 23]]], [[0, 7], [17, 27], [29, 30]]],
      [[[[18, 20], [15, 18], [29, 33], [2, 7], [29, 30], [7, 12]]], [[2, 12], [15, 20], [29, 33]]],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ shuffle: { list: 20_000, of: [{ int: [0, 9], step: 20 }, { int: [10, 24], step: 20 }] } }] },
      ],
      solution: {
        javascript: `
function busyTimes(bookings) {
  const [starts, ends] = [0, 1].map((side) => Float64Array.from(bookings, (it) => it[side]).sort());
  const firsts = starts.filter((start, at) => at === 0 || start > ends[at - 1]);
  const lasts = ends.filter((end, at) => at === ends.length - 1 || starts[at + 1] > end);
  return Array.from(firsts, (start, at) => [start, lasts[at]]);
}`,
        python: `
def busyTimes(bookings):
    starts, ends = (sorted(booking[side] for booking in bookings) for side in (0, 1))
    gaps = [(end, start) for end, start in zip(ends, starts[1:]) if start > end]
    return list(zip(starts[:1] + [start for _, start in gaps], [end for end, _ in gaps] + ends[-1:]))`,
      },
    },
  },
  hard: {
    name: 'bestBookings',
    parameters: ['offers'],
    prompt:
      'Each offer for a hall is [start, end, fee]. Accept any that do not overlap; one may start at the moment that another ends. Return the largest total of fees. There are up to 100 offers.',
    explanation:
      'Trying every set of offers takes O(2ⁿ) time, and taking the highest fee first can miss the best. Sort by end. The best total up to an offer either skips it, or adds its fee to the best total that ends by its start, found by binary search: O(n log n).',
    shown: [
      [[[[1, 4, 5], [3, 6, 8], [5, 9, 6]]], 11],
      [[[[1, 9, 20], [2, 3, 4]]], 20],
    ],
    hidden: [
      [[[]], 0],
      [[[[1, 2, 3], [2, 3, 3], [1, 3, 5]]], 6],
      [[[[3, 7, 6], [3, 7, 3], [6, 10, 7], [7, 12, 5], [2, 7, 7], [1, 3, 1], [9, 12, 4], [9, 12, 5]]], 12],
      [[[[6, 9, 1], [1, 2, 4], [2, 3, 3], [11, 13, 9], [0, 1, 4], [0, 3, 9], [4, 8, 3], [10, 13, 8]]], 23],
      [[[[11, 12, 2], [2, 5, 5], [0, 3, 8], [9, 11, 1], [4, 8, 7], [3, 7, 5], [6, 7, 8], [11, 14, 9]]], 26],
      [[[[5, 6, 9], [9, 13, 1], [9, 14, 9], [6, 7, 7], [12, 14, 8], [0, 5, 5], [1, 6, 1], [3, 4, 5]]], 30],
      [[[[10, 12, 7], [10, 15, 7], [8, 12, 9], [10, 14, 8], [3, 4, 2], [8, 13, 1], [11, 12, 9], [8, 13, 8]]], 11],
      [[[[5, 7, 3], [12, 16, 2], [6, 7, 4], [10, 12, 5], [2, 3, 9], [0, 2, 9], [9, 11, 1], [11, 15, 1]]], 29],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ shuffle: { list: 100, of: [{ int: [0, 9], step: 10 }, { int: [10, 45], step: 10 }, { int: [1, 100] }] } }], expected: 2489 },
      ],
    },
  },
});
