import { variantOf } from '../../core/engine/roster.js';
import type { Outcome, PlayerId } from '../../core/model/state.js';
import type { AnyVariant } from '../../core/model/variant.js';
import { type AnyClassicView, type ClassicView, classic } from '../../games/classic/index.js';
import { assertClassic, readerFor } from './classic-adapter.js';
import { COEFFICIENTS } from './coefficients.js';
import type { Position } from './model/position.js';
import { Scenario } from './model/scenario.js';

/** One player's chance of winning, as {@link quickWinChances} estimates it. */
export interface QuickWinChance {
  /** The player's id. */
  readonly player: PlayerId;
  /** From 0 to 1. */
  readonly value: number;
}

interface Reader {
  readonly variant: AnyVariant;
  readonly rules: object;
  readonly rulesText: string;
  readonly read: (view: ClassicView) => Position;
}

/** Every view from a server has its own copy of the rules, whose odds must not be solved again. */
let last: Reader | undefined;

function positionIn(view: ClassicView, variant: AnyVariant): Position {
  const { rules } = view;
  if (last?.variant !== variant || last.rules !== rules) {
    const rulesText = JSON.stringify(rules);
    const known = last?.variant === variant && last.rulesText === rulesText ? last.read : undefined;
    last = { variant, rules, rulesText, read: known ?? readerFor(variant, view) };
  }
  return last.read(view);
}

/** Sides that tie share the win. */
function sharesOf({ winners }: Outcome, { sides }: Position): number[] {
  const winning = new Set(winners.map((winner) => sides[winner - 1]));
  return sides.map((side) => (winning.has(side) ? 1 / winning.size : 0));
}

/**
 * Estimates each player's chance of winning a game of classic, in turn order, with the model that
 * `expert` plays by. It plays no games and reads only what a view shows, so a page can call it
 * after every move. For a game that extends classic, give its `variant`.
 *
 * @throws `unknown-variant` if the game is not classic, or its `variant` is missing.
 * @example
 * ```ts
 * import { createGame } from 'board-rules';
 * import { quickWinChances } from 'board-rules/bots';
 *
 * quickWinChances(createGame({ variant: 'classic' }))[0].value; // 0.5
 * ```
 */
export function quickWinChances(
  view: AnyClassicView,
  options: { readonly variant?: AnyVariant } = {},
): QuickWinChance[] {
  assertClassic(view);
  const position = positionIn(view, variantOf([options.variant ?? classic], view));
  const chances = view.outcome
    ? sharesOf(view.outcome, position)
    : new Scenario(position).chances(COEFFICIENTS.network);
  return chances.map((value, at) => ({ player: at + 1, value }));
}
