import type { OpenQuestion } from '../../games/quiz/model/question.js';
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
 * Sixty problems to solve in code, for `rules.questions`: an easy, a medium and a hard one for each
 * topic of the built-in bank. Each explanation compares the plain solution with the good one.
 *
 * The problems are model-written. Their expected values are checked against a brute force; the
 * levels are the model's judgement, not measured in a class.
 */
export const algorithmProblems: readonly OpenQuestion[] = /* @__PURE__ */ [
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
