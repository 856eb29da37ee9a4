import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const shortestPaths = /* @__PURE__ */ topic('Shortest paths', {
  easy: {
    name: 'fewestHops',
    parameters: ['links', 'start', 'goal'],
    prompt:
      'Stops are numbered from 0, and links[i] lists the stops that are one hop from stop i. Return the fewest hops from start to goal, or -1 if there is no way.',
    explanation:
      'Trying every route takes exponential time. Breadth-first search reaches the stops in order of distance, so its first visit to the goal is the answer: O(n + e) for n stops and e links.',
    shown: [
      [[[[1, 2], [3], [1], []], 0, 3], 2],
      [[[[], [0]], 0, 1], -1],
    ],
    hidden: [
      [[[[]], 0, 0], 0],
      [[[[1, 3], [2], [3], []], 0, 3], 1],
      [[[[1], [0], []], 0, 2], -1],
      [[[[2], [0], [3, 6], [0, 5, 4], [6], [0, 2], [1, 2], [3]], 3, 6], 2],
      [[[[1, 4], [6], [3, 0], [0], [5], [0, 3, 4], [3, 2], [0]], 1, 4], 4],
      [[[[3], [0, 5], [0], [], [6, 5], [0, 1], [1, 0, 5], [1, 5]], 3, 6], -1],
      [[[[4, 6, 5], [], [], [2], [3, 5], [2, 6, 4], [5], [2, 3, 1]], 2, 7], -1],
      [[[[3, 6], [2, 5, 7], [0], [], [1, 7, 2, 6], [], [1], [6, 4]], 3, 7], -1],
    ],
  },
  medium: {
    name: 'quickestRoute',
    parameters: ['n', 'roads'],
    prompt:
      'Towns are numbered from 0 to n - 1. Each road [a, b, minutes] can be driven both ways. Return the fewest minutes from town 0 to town n - 1, or -1 if there is no route. There are up to 150 towns and 600 roads.',
    explanation:
      'Trying every route takes exponential time. Dijkstra’s algorithm settles the nearest unsettled town, and updates its neighbours: O(n²) with a scan, or O(e log n) with a heap, for e roads.',
    shown: [
      [[3, [[0, 2, 9], [0, 1, 3], [1, 2, 4]]], 7],
      [[3, [[0, 1, 5]]], -1],
    ],
    hidden: [
      [[1, []], 0],
      [[2, [[1, 0, 7]]], 7],
      [[2, [[0, 1, 3], [0, 1, 8]]], 3],
      [[6, [[4, 1, 1], [1, 0, 2], [0, 2, 3], [0, 4, 1], [5, 2, 3], [3, 4, 1], [2, 1, 5], [1, 3, 3]]], 6],
      [[6, [[4, 0, 6], [1, 3, 1], [5, 4, 9], [5, 2, 5], [3, 4, 4], [2, 0, 7], [4, 2, 6], [1, 2, 9]]], 12],
      [[6, [[0, 2, 3], [4, 0, 2], [4, 5, 1], [3, 0, 7], [5, 1, 1], [0, 5, 6], [2, 3, 3], [3, 1, 6]]], 3],
      [[6, [[2, 1, 9], [5, 4, 5], [0, 5, 2], [1, 4, 9], [4, 0, 6], [4, 3, 7], [1, 5, 7], [1, 3, 5]]], 2],
      [[6, [[2, 4, 4], [0, 1, 2], [3, 5, 1], [5, 4, 7], [5, 2, 8], [0, 2, 9], [1, 4, 5], [1, 3, 5]]], 8],
    ],
    generated: {
      tests: [
        { seed: 1, args: [150, { graph: 150, edges: 600, reach: 10, weight: { int: [1, 100] } }], expected: 343 },
      ],
    },
  },
  hard: {
    name: 'cheapestTrip',
    parameters: ['n', 'flights', 'most'],
    prompt:
      'Airports are numbered from 0 to n - 1. Each flight [a, b, price] goes one way, from a to b. Return the lowest price from airport 0 to airport n - 1 using no more flights than most, or -1 if that cannot be done. There are up to 120 airports and 700 flights, and most is at most 25.',
    explanation:
      'Trying every trip takes exponential time, and plain Dijkstra forgets how many flights it used. Run one round of Bellman-Ford for each flight allowed, reading only the prices of the round before: O(most·e) for e flights.',
    shown: [
      [[3, [[0, 1, 2], [1, 2, 2], [0, 2, 9]], 2], 4],
      [[3, [[1, 2, 2], [0, 1, 2]], 1], -1],
    ],
    hidden: [
      [[1, [], 0], 0],
      [[2, [[1, 0, 4]], 3], -1],
      [[4, [[0, 1, 1], [1, 2, 1], [0, 2, 5], [2, 3, 1]], 2], 6],
      [[6, [[4, 5, 4], [0, 2, 17], [0, 1, 8], [1, 3, 11], [1, 4, 24], [1, 5, 38], [0, 4, 40], [1, 2, 3]], 3], 36],
      [[6, [[1, 4, 19], [3, 4, 9], [1, 5, 36], [3, 5, 16], [0, 1, 6], [2, 3, 10], [0, 5, 54], [0, 3, 25]], 2], 41],
      [[6, [[4, 5, 3], [1, 5, 40], [2, 5, 27], [1, 2, 11], [2, 4, 15], [1, 3, 12], [0, 3, 24], [1, 4, 25]], 3], -1],
      [[6, [[0, 5, 56], [3, 4, 11], [0, 3, 19], [2, 3, 9], [0, 4, 38], [3, 5, 9], [2, 4, 13], [1, 5, 37]], 2], 28],
      [[6, [[0, 4, 34], [0, 3, 20], [2, 4, 17], [1, 2, 5], [2, 3, 3], [1, 5, 41], [4, 5, 8], [1, 3, 13]], 3], 42],
    ],
    generated: {
      tests: [
        { seed: 1, args: [120, { graph: 120, edges: 700, reach: 8, weight: { int: [1, 100] } }, 20], expected: 253 },
      ],
    },
  },
});
