// The queries that can be imported by themselves. They know only the built-in rules.

import { assertUnchanged } from '../../core/rules/queries.js';
import type { ClassicQueries } from './model/queries.js';
import { queriesBy } from './runtime/answers.js';
import { plainRuntime } from './variant.js';

const RAISING = ['assets', 'checkMove', 'replaces', 'without'];

/** The changes to the rules that each query's answer depends on. */
const DEPENDS_ON: Record<keyof ClassicQueries, readonly string[]> = {
  bidRanges: ['price', 'mayBuild', 'checkMove', 'replaces'],
  debtOf: RAISING,
  raisable: RAISING,
  netWorth: ['assets'],
  sideOf: ['sideOf'],
  bankStock: [],
  tradable: ['items'],
  mayOfferTrade: ['checkMove', 'replaces', 'without'],
  deedOf: ['price'],
  saleOf: [],
};

// In the reference, each function has the comment of its method in `ClassicQueries`.
const queries = /* @__PURE__ */ queriesBy((view, query) => {
  assertUnchanged(view, query, DEPENDS_ON[query]);
  return plainRuntime.gameOf(view);
});

/** @function */
export const bidRanges = queries.bidRanges;
/** @function */
export const debtOf = queries.debtOf;
/** @function */
export const raisable = queries.raisable;
/** @function */
export const netWorth = queries.netWorth;
/** @function */
export const sideOf = queries.sideOf;
/** @function */
export const bankStock = queries.bankStock;
/** @function */
export const tradable = queries.tradable;
/** @function */
export const mayOfferTrade = queries.mayOfferTrade;
/** @function */
export const deedOf = queries.deedOf;
/** @function */
export const saleOf = queries.saleOf;
