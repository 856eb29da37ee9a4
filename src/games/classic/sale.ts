import type { Money } from './model/board.js';
import { assertClassic } from './model/family.js';
import type { AnyClassicView } from './model/state.js';
import { afterSale } from './rules/building.js';
import { resaleOf } from './operations/sites.js';
import { deedOf, lookupOf } from './queries.js';

/** What a `sell` would do. */
export interface Sale {
  /** What the bank would pay. */
  readonly proceeds: Money;
  /** The streets that would lose buildings. In a shortage, a hotel takes its group down with it. */
  readonly squares: readonly number[];
}

/**
 * What selling from a street would bring in, or `undefined` if nothing stands there.
 *
 * @example
 * ```ts
 * import { createGame, saleOf } from 'board-rules';
 *
 * const hotel = { owner: 1, houses: 5 };
 * const position = { squares: { 37: hotel, 39: hotel } };
 * saleOf(createGame({ variant: 'classic', position }), 39); // { proceeds: 100, squares: [39] }
 * ```
 */
export function saleOf(view: AnyClassicView, square: number): Sale | undefined {
  assertClassic(view);
  if (!deedOf(view, square)?.houses) return undefined;
  const lookup = lookupOf(view);
  const changes = afterSale(view, square, lookup).filter(
    ([lot, houses]) => houses !== view.squares[lot].houses,
  );
  return {
    proceeds: changes.reduce((sum, [lot, houses]) => sum + resaleOf(view, lot, houses, lookup), 0),
    squares: changes.map(([lot]) => lot),
  };
}
