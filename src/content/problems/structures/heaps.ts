import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const heaps = /* @__PURE__ */ topic('Heaps', {
  easy: {
    name: 'kthLargest',
    parameters: ['values', 'k'],
    prompt:
      'Return the kth largest number in the list, where k = 1 means the largest. Repeats count separately, and k is at most the length of the list.',
    explanation:
      'Sorting everything takes O(n log n) time. A min-heap that keeps only the k largest so far has the answer on top: O(n log k) time and O(k) memory.',
    shown: [
      [[[4, 9, 1, 6], 2], 6],
      [[[7, 7, 3], 2], 7],
    ],
    hidden: [
      [[[5], 1], 5],
      [[[10, 9, 100], 1], 100],
      [[[-1, -8, -3], 3], -8],
      [[[6, 22, 5, 21, 3, -3, 17, 4, 2, 23, 0, -2, 25, 24], 2], 24],
      [[[5, 13, 6, 17, 19, 24, 6, 17, 0, 7, 22, 21, 15, -4], 7], 15],
      [[[21, 6, 19, 7, 4, 10, 11, -4, 11, 23, 12, 24, 4, 24], 9], 10],
      [[[18, -4, 9, 0, 3, 2, 14, 17, 0, 5, 12, 0, -5, 9], 8], 3],
      [[[-4, 12, 11, 11, 6, 2, -5, -4, 18, 9, 14, 0, 12, 0], 7], 9],
    ],
  },
  medium: {
    name: 'mergeCost',
    parameters: ['piles'],
    prompt:
      'piles holds the sizes of one or more piles of paper. Merging any two into one costs the sum of their sizes. Return the lowest total cost of ending with a single pile. There are up to 25,000 piles, of up to 10¹⁰ sheets each.',
    explanation:
      'It is always best to merge the two smallest piles. Searching or sorting for them each time takes O(n²) or more. A min-heap gives them, and takes the merged pile back, in O(log n): O(n log n) in all.',
    shown: [
      [[[4, 1, 2]], 10],
      [[[3, 3, 3, 3]], 24],
    ],
    hidden: [
      [[[9]], 0],
      [[[10, 2]], 12],
      [[[5, 6, 7, 8, 9]], 81],
      [[[10, 5, 29, 1, 30, 10, 28]], 274],
      [[[9, 10, 20, 6, 18, 6, 6]], 199],
      [[[19, 16, 7, 31, 4, 4, 15]], 245],
      [[[39, 12, 11, 27, 30, 40, 10]], 449],
      [[[2, 10, 1, 6, 12, 11, 12]], 139],
    ],
    generated: {
      timeLimit: 4000,
      tests: [
        { seed: 1, args: [{ list: 25_000, of: { int: [1_000_000_000, 10_000_000_000] } }], expected: 1993479916715915 },
      ],
    },
  },
  hard: {
    name: 'runningMedians',
    parameters: ['values'],
    prompt:
      'Numbers arrive one at a time. Return a list with the median of all the numbers so far after each arrival. The median of an even count is the mean of the middle two. Up to 25,000 numbers arrive.',
    explanation:
      'Sorting after each arrival takes O(n² log n) time. Keep the lower half in a max-heap and the upper half in a min-heap, within one of each other in size. The median is then at their tops: O(n log n).',
    shown: [
      [[[5, 1, 9]], [5, 3, 5]],
      [[[2, 3]], [2, 2.5]],
    ],
    hidden: [
      [[[]], []],
      [[[4, 4, 4, 4]], [4, 4, 4, 4]],
      [[[-1, -2, 10, 100]], [-1, -1.5, -1, 4.5]],
      [[[13, 19, 13, 30, -1, 18, 7, 17, 27]], [13, 16, 13, 16, 13, 15.5, 13, 15, 17]],
      [[[17, 22, 23, 9, 10, 2, -6, -3, 1]], [17, 19.5, 22, 19.5, 17, 13.5, 10, 9.5, 9]],
      [[[27, 5, 29, 12, 7, -8, 27, 7, 2]], [27, 16, 27, 19.5, 12, 9.5, 12, 9.5, 7]],
      [[[29, 10, -5, 17, 10, 15, 5, -9, 30]], [29, 19.5, 10, 13.5, 10, 12.5, 10, 10, 10]],
      [[[17, 22, -6, 6, 19, 29, -9, -2, 22]], [17, 19.5, 17, 11.5, 17, 18, 17, 11.5, 17]],
    ],
    generated: {
      timeLimit: 4000,
      tests: [
        { seed: 1, args: [{ list: 25_000, of: { int: [-10_000_000_000, 10_000_000_000] } }] },
      ],
      solution: {
        javascript: `
function runningMedians(values) {
  const seen = new Float64Array(values.length);
  return values.map((value, count) => {
    let [low, high] = [0, count];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (seen[middle] < value) low = middle + 1;
      else high = middle;
    }
    seen.copyWithin(low + 1, low, count)[low] = value;
    return (seen[count >> 1] + seen[(count + 1) >> 1]) / 2;
  });
}`,
        python: `
from bisect import insort

def runningMedians(values):
    seen, medians = [], []
    for count, value in enumerate(values):
        insort(seen, value)
        medians.append((seen[count // 2] + seen[(count + 1) // 2]) / 2)
    return medians`,
      },
    },
  },
});
