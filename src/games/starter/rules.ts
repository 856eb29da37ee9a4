import * as v from 'valibot';
import type { Json } from '../../core/model/json.js';
import { listOf, metaField, text, wholeNumber } from '../../core/model/shape.js';

/** A square of the starter's board. The first is Go, which is never bought. */
export interface StarterSite {
  /** The name of the square, as `headerLine` shows it. */
  readonly name: string;
  /** What the first player to land here pays the bank. */
  readonly price: number;
  /** What other players then pay the owner. */
  readonly rent: number;
  /** An app's own data, of up to 4,000 characters. Every view shows it. */
  readonly meta?: Json;
}

/** The rules of the starter game. */
export interface StarterRules {
  /** What each player starts with. The default is 1500. */
  readonly startingCash: number;
  /**
   * How many squares each player moves in a turn: one number per player, for 1 to 8 players. The
   * default is `[1, 3]`.
   */
  readonly steps: readonly number[];
  /** How many times each player moves before the game is over. The default is 5. */
  readonly turns: number;
  /** Paid for landing on Go, but not for passing it. The default is 200. */
  readonly salary: number;
  /** The squares, from Go. The default is Go and three properties. */
  readonly board: readonly StarterSite[];
  /** An app's own data, of up to 4,000 characters. Every view shows it. */
  readonly meta?: Json;
}

const BOARD = [
  { name: 'Go', price: 200, rent: 0 },
  { name: 'Mediterranean Ave.', price: 60, rent: 2 },
  { name: 'Baltic Ave.', price: 60, rent: 4 },
  { name: 'Reading Railroad', price: 200, rent: 25 },
];

export function rulesShape() {
  const amount = wholeNumber(0, 1e9);
  const site = v.strictObject({ name: text(), price: amount, rent: amount, ...metaField() });
  return v.strictObject({
    startingCash: v.optional(amount, 1500),
    steps: v.optional(listOf(amount, 1, 8), [1, 3]),
    turns: v.optional(wholeNumber(1, 1e6), 5),
    salary: v.optional(amount, 200),
    board: v.optional(listOf(site, 1, 500), BOARD),
    ...metaField(),
  });
}
