import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const dependencies = /* @__PURE__ */ topic('Dependencies', {
  easy: {
    name: 'readyTasks',
    parameters: ['n', 'rules'],
    anyOrder: true,
    prompt:
      'Tasks are numbered from 0 to n - 1. Each rule [a, b] says that task a must be finished before task b starts. Return the tasks that can start at once, in any order.',
    explanation:
      'Reading all e rules for each task takes O(n·e) time. Go through the rules once and mark each task that waits. The unmarked tasks are ready: O(n + e).',
    shown: [
      [[4, [[0, 1], [2, 1]]], [0, 2, 3]],
      [[2, []], [0, 1]],
    ],
    hidden: [
      [[2, [[0, 1], [1, 0]]], []],
      [[1, []], [0]],
      [[3, [[2, 1], [1, 0]]], [2]],
      [[9, [[3, 7], [1, 3], [0, 8], [1, 4], [6, 2], [2, 4], [1, 2]]], [0, 1, 5, 6]],
      [[9, [[8, 2], [6, 3], [6, 1], [8, 5], [5, 2], [6, 2], [8, 3]]], [0, 4, 6, 7, 8]],
      [[9, [[1, 4], [8, 0], [4, 5], [7, 8], [6, 5], [6, 0], [7, 0]]], [1, 2, 3, 6, 7]],
      [[9, [[1, 2], [4, 7], [8, 1], [8, 0], [5, 6], [8, 4], [3, 7]]], [3, 5, 8]],
      [[9, [[4, 7], [4, 1], [7, 3], [7, 5], [1, 0], [7, 8], [1, 7]]], [2, 4, 6]],
    ],
  },
  medium: {
    name: 'canFinish',
    parameters: ['n', 'rules'],
    prompt:
      'Tasks are numbered from 0 to n - 1. Each rule [a, b] says that task a must be finished before task b starts. Return whether some order finishes every task. There are up to 150 tasks and 800 rules.',
    explanation:
      'Trying every order takes O(n!) time. Kahn’s algorithm takes a task that waits for nothing, and frees those after it. Tasks are left over exactly when the rules form a cycle: O(n + e) for e rules.',
    shown: [
      [[3, [[0, 1], [1, 2]]], true],
      [[2, [[0, 1], [1, 0]]], false],
    ],
    hidden: [
      [[1, []], true],
      [[4, [[1, 2], [2, 3], [3, 1]]], false],
      [[4, [[0, 1], [0, 2], [1, 3], [2, 3]]], true],
      [[2, [[1, 1]]], false],
      [[7, [[0, 3], [3, 0], [0, 6], [2, 5], [4, 2], [3, 4], [2, 3], [3, 1]]], false],
      [[7, [[4, 1], [2, 5], [5, 1], [0, 5], [2, 3], [6, 3], [6, 1], [5, 4]]], true],
      [[7, [[3, 2], [4, 5], [3, 1], [2, 6], [0, 5], [3, 5], [4, 0], [3, 6]]], true],
      [[7, [[0, 3], [5, 1], [4, 3], [6, 1], [6, 0], [6, 4], [0, 4], [4, 1]]], true],
    ],
    generated: {
      tests: [
        { seed: 1, args: [150, { graph: 150, edges: 800, reach: 10 }], expected: true },
        { seed: 2, args: [150, { join: [{ graph: 150, edges: 790, reach: 10 }, [[140, 141], [141, 149], [149, 140]]] }], expected: false },
      ],
    },
  },
  hard: {
    name: 'projectTime',
    parameters: ['days', 'rules'],
    prompt:
      'Task i takes days[i] days, and any number of tasks can run at once. Each rule [a, b] says that task a must be finished before task b starts. Return the fewest days in which all can be finished, or -1 if the rules make that impossible. There are up to 150 tasks and 800 rules.',
    explanation:
      'The answer is the longest chain of tasks, and there can be exponentially many chains. In topological order, each task ends its own length after the latest task that it waits for: O(n + e) for e rules. A cycle leaves tasks out of that order.',
    shown: [
      [[[3, 2, 4], [[0, 2], [1, 2]]], 7],
      [[[1, 1], [[0, 1], [1, 0]]], -1],
    ],
    hidden: [
      [[[5], []], 5],
      [[[2, 9, 4], []], 9],
      [[[1, 2, 3, 4], [[0, 1], [1, 2], [2, 1]]], -1],
      [[[5, 7, 1, 8, 2, 8, 4], [[2, 4], [4, 0], [3, 2], [3, 1], [6, 2], [6, 4], [3, 6], [1, 4]]], 22],
      [[[9, 6, 1, 6, 1, 2, 8], [[2, 5], [0, 1], [5, 3], [1, 6], [2, 1], [0, 6], [2, 6], [4, 1]]], 23],
      [[[7, 9, 7, 8, 7, 2, 2], [[5, 2], [5, 4], [0, 4], [5, 3], [6, 1], [6, 4], [5, 1], [2, 3]]], 17],
      [[[4, 9, 7, 7, 8, 8, 1], [[3, 6], [0, 6], [2, 3], [4, 6], [5, 3], [1, 0], [5, 6], [5, 0]]], 16],
      [[[1, 3, 4, 3, 4, 8, 4], [[4, 5], [5, 2], [4, 0], [0, 3], [2, 6], [5, 3], [0, 6], [4, 3]]], 20],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ list: 150, of: { int: [1, 20] } }, { graph: 150, edges: 800, reach: 10 }], expected: 795 },
      ],
    },
  },
});
