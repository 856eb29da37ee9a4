import { describe, expect, test } from 'vitest';
import { algorithmQuestions } from '../../../src/content/questions/index.js';
import { readPrompt } from './read-prompt.js';
import { arraySolvers } from './solvers/arrays.js';
import { choiceSolvers } from './solvers/choices.js';
import { graphSolvers } from './solvers/graphs.js';
import { integerSolvers } from './solvers/integers.js';
import { linkedSolvers } from './solvers/linked.js';
import { lookupSolvers } from './solvers/lookup.js';
import { orderSolvers } from './solvers/order.js';
import { treeSolvers } from './solvers/trees.js';
import { weightedSolvers } from './solvers/weighted.js';

/** By question id. Each returns the answer, or a function that says whether an option is right. */
const solvers = {
  ...arraySolvers,
  ...choiceSolvers,
  ...graphSolvers,
  ...integerSolvers,
  ...linkedSolvers,
  ...lookupSolvers,
  ...orderSolvers,
  ...treeSolvers,
  ...weightedSolvers,
};

/** These ask for a name, a general fact or a reason, and show no input to run. */
const reasoned = [
  'hash-lookup-cost',
  'longest-run-is-linear',
  'binary-search-endless-loop',
  'rotated-search-duplicates',
  'name-quicksort',
  'sorts-with-guarantee',
  'counting-sort-beats-bound',
  'three-sum-cost',
  'dutch-flag-recheck',
  'window-slide-update',
  'name-kadane',
  'min-stack-design',
  'two-stack-queue',
  'list-constant-operation',
  'list-intersection-switch',
  'lru-needs-back-links',
  'activity-selection-rule',
  'heap-usual-job',
  'top-k-heap',
  'heapify-is-linear',
  'name-inorder',
  'validate-search-tree',
  'bfs-structure',
  'unweighted-shortest-path',
  'name-all-pairs',
  'reweighting-keeps-paths',
  'bellman-ford-extra-round',
  'spanning-tree-edge-count',
  'minimum-tree-facts',
  'knapsack-loop-direction',
  'knapsack-pseudo-polynomial',
  'backtracking-dead-end',
  'name-xor',
  'name-sieve',
  'dfs-topological-order',
];

/** Writes an answer as the bank writes its options. */
function asOption(answer) {
  if (typeof answer === 'boolean') return answer ? 'True' : 'False';
  if (!Array.isArray(answer)) return String(answer);
  const items = answer.map(asOption).join(', ');
  return typeof answer[0] === 'string' ? items : `[${items}]`;
}

const computed = algorithmQuestions.filter(({ id }) => id in solvers);

test('every question has a solver, or is listed as having no input to run', () => {
  expect([...Object.keys(solvers), ...reasoned].sort()).toEqual(
    algorithmQuestions.map(({ id }) => id).sort(),
  );
});

describe('running the algorithm on the prompt gives the key, and no wrong option', () => {
  test.each(computed)('$id', (question) => {
    const answer = solvers[question.id](readPrompt(question.prompt));
    if (question.kind === 'number') {
      expect(question.value).toBe(answer);
    } else if (question.kind === 'text') {
      expect(question.accepted[0]).toBe(answer);
    } else {
      const { options, correct } = question;
      const isRight = typeof answer === 'function' ? answer : (text) => text === asOption(answer);
      expect(correct.map((at) => options[at])).toEqual(options.filter((text) => isRight(text)));
    }
  });
});
