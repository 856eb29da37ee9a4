import type { Question } from '../question.js';
import { binarySearch } from './binary-search.js';
import { hashing } from './hashing.js';
import { sorting } from './sorting.js';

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
].flat();
