import type { Question } from '../model/question.js';
import { backtracking } from './backtracking.js';
import { binarySearch } from './binary-search.js';
import { binaryTrees } from './binary-trees.js';
import { bitTricks } from './bit-tricks.js';
import { dependencies } from './dependencies.js';
import { graphSearch } from './graph-search.js';
import { hashing } from './hashing.js';
import { heaps } from './heaps.js';
import { intervals } from './intervals.js';
import { knapsack } from './knapsack.js';
import { linkedLists } from './linked-lists.js';
import { numberTheory } from './number-theory.js';
import { shortestPaths } from './shortest-paths.js';
import { slidingWindow } from './sliding-window.js';
import { sorting } from './sorting.js';
import { spanningTrees } from './spanning-trees.js';
import { stacks } from './stacks.js';
import { subarraySums } from './subarray-sums.js';
import { subsequences } from './subsequences.js';
import { twoPointers } from './two-pointers.js';

/**
 * The built-in question bank, on common algorithmic problems and their solutions: 20 topics, each
 * with three easy, three medium and three hard questions, all with an explanation.
 *
 * The questions are model-written. Keys that can be computed are checked by running the algorithm
 * on the prompt's own input; the levels are the model's judgement, not measured in a class.
 */
export const algorithmQuestions: readonly Question[] = /* @__PURE__ */ [
  hashing,
  binarySearch,
  sorting,
  twoPointers,
  slidingWindow,
  subarraySums,
  stacks,
  linkedLists,
  intervals,
  heaps,
  binaryTrees,
  graphSearch,
  shortestPaths,
  spanningTrees,
  knapsack,
  subsequences,
  backtracking,
  bitTricks,
  numberTheory,
  dependencies,
].flat();
