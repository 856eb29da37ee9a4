import type { Question } from '../../games/quiz/model/question.js';
import { binarySearch } from './arrays/binary-search.js';
import { hashing } from './arrays/hashing.js';
import { intervals } from './arrays/intervals.js';
import { slidingWindow } from './arrays/sliding-window.js';
import { sorting } from './arrays/sorting.js';
import { subarraySums } from './arrays/subarray-sums.js';
import { twoPointers } from './arrays/two-pointers.js';
import { backtracking } from './choices/backtracking.js';
import { knapsack } from './choices/knapsack.js';
import { subsequences } from './choices/subsequences.js';
import { dependencies } from './graphs/dependencies.js';
import { graphSearch } from './graphs/graph-search.js';
import { shortestPaths } from './graphs/shortest-paths.js';
import { spanningTrees } from './graphs/spanning-trees.js';
import { bitTricks } from './numbers/bit-tricks.js';
import { numberTheory } from './numbers/number-theory.js';
import { binaryTrees } from './structures/binary-trees.js';
import { heaps } from './structures/heaps.js';
import { linkedLists } from './structures/linked-lists.js';
import { stacks } from './structures/stacks.js';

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
