import * as v from 'valibot';
import { type RuleError, refuseWith } from '../model/errors.js';
import { wholeNumber } from '../model/shape.js';
import type { GameView, Move, PlayerId } from '../model/state.js';
import { noSuchPlayer } from './players.js';

/** What `chargeRent` takes. */
export interface Visit {
  /** The visitor. */
  readonly player: PlayerId;
  /** The square visited. */
  readonly square: number;
  /** The throw that brought them, which a utility's rent needs. */
  readonly diceTotal?: number;
}

/** What `resolveSquare` takes. */
export interface Arrival extends Visit {
  /** Whether they passed square 0 on the way. Landing on it counts without this. */
  readonly passedGo?: boolean;
}

/** The host's move behind `chargeRent`. */
export interface ChargeRentMove extends Move<'chargeRent'>, Omit<Visit, 'player'> {
  /** The player who pays. */
  readonly target: PlayerId;
}

/** The host's move behind `resolveSquare`. */
export interface ResolveSquareMove extends Move<'resolveSquare'>, Omit<Arrival, 'player'> {
  /** The player who arrives. */
  readonly target: PlayerId;
}

const visitFields = () => ({
  target: wholeNumber(),
  square: wholeNumber(),
  diceTotal: v.optional(wholeNumber(1, 1000)),
});

export const chargeRentShape = () => v.strictObject(visitFields());

export const resolveSquareShape = () =>
  v.strictObject({ ...visitFields(), passedGo: v.optional(v.boolean()) });

export function checkSquare(
  view: GameView,
  square: number,
): RuleError<'unknown-square'> | undefined {
  if (Number.isInteger(square) && square >= 0 && square < view.squares.length) return undefined;
  return refuseWith(
    'unknown-square',
    { square },
    `There is no square ${square} on this board.`,
    'move.square',
  );
}

/** Refuses a visit by nobody, or to nowhere. */
export function checkVisit(
  view: GameView,
  { target, square }: ChargeRentMove | ResolveSquareMove,
): RuleError<'unknown-player' | 'unknown-square'> | undefined {
  if (target < 1 || target > view.players.length) return noSuchPlayer(target, 'move.target');
  return checkSquare(view, square);
}
