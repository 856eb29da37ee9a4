// The queries that can be imported by themselves. They know only the built-in rules.

import { standings } from '../../core/engine/queries.js';
import type { Standing } from '../../core/model/state.js';
import type { AnyVariant } from '../../core/model/variant.js';
import { assertUnchanged } from '../../core/rules/queries.js';
import type { AnyQuizView } from './model/types.js';
import { queriesBy } from './runtime/answers.js';
import { plainRuntime, quiz } from './variant.js';

/** The changes to the rules that each query's answer depends on. */
const DEPENDS_ON = {
  stakesFor: ['worth', 'rent'],
  usableTokens: ['checkMove', 'replaces', 'without'],
  blockableSquares: [],
};

// In the reference, each function has the comment of its method in `QuizQueries`.
const queries = /* @__PURE__ */ queriesBy((view, query) => {
  assertUnchanged(view, query, DEPENDS_ON[query]);
  return plainRuntime.gameOf(view);
});

/** @function */
export const stakesFor = queries.stakesFor;
/** @function */
export const usableTokens = queries.usableTokens;
/** @function */
export const blockableSquares = queries.blockableSquares;

/** The standings for a report, which needs the game's own variant only if a hook changes scores. */
export function standingsOf(view: AnyQuizView, variant?: AnyVariant): Standing[] {
  if (variant?.name === view.variant) return standings(variant, view);
  assertUnchanged(view, 'classReport', ['score']);
  return standings(quiz, view);
}
