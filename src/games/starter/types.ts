import type { ChargeRentMove, ResolveSquareMove } from '../../core/kit/arrivals.js';
import type { NoParams } from '../../core/model/error-params.js';
import type { GameEnded, Moved, Paid, TurnEnded } from '../../core/model/events.js';
import type {
  GameView,
  Hidden,
  Move,
  Outcome,
  Player,
  PlayerId,
  Square,
  Tagged,
} from '../../core/model/state.js';
import type { StarterRules } from './rules.js';

/** A player of the starter game. */
export interface StarterPlayer extends Player {
  /** The player's cash. It can go below zero, because nobody goes bankrupt in this game. */
  readonly cash: number;
}

/** A move of the starter game. Players have only `advance`. */
export type StarterMove = Move<'advance'> | ResolveSquareMove | ChargeRentMove;

/** Something that happened in the starter game. */
export type StarterEvent =
  | Moved<'step' | 'host'>
  | Paid<'salary' | 'purchase' | 'rent'>
  | TurnEnded
  | GameEnded<'turns-played'>;

/** A starter game, as anyone may see it. */
export interface StarterView extends GameView {
  readonly variant: 'starter';
  readonly rules: StarterRules;
  readonly players: readonly StarterPlayer[];
  readonly phase: Tagged<'advance' | 'over'>;
  readonly events: readonly StarterEvent[];
  readonly outcome: Outcome<'turns-played'> | null;
}

/** The full state of a starter game. */
export interface StarterState extends StarterView {
  /** The state of the random generator, which this game never uses. */
  readonly hidden: Hidden;
}

/** Where to start a starter game in the middle. */
export interface StarterPosition {
  /** Whose turn it is. */
  readonly current?: PlayerId;
  /** The current round, counted from 1. */
  readonly round?: number;
  /** The values to set for each player, in turn order. */
  readonly players?: readonly Partial<Pick<StarterPlayer, 'cash' | 'square'>>[];
  /** The values to set for each square, by square number. */
  readonly squares?: Readonly<Record<number, Partial<Square>>>;
}

/** The starter game's types, for `Variant` and `Engine`. */
export interface StarterTypes {
  /** The whole state. */
  state: StarterState;
  /** What anyone may see. */
  view: StarterView;
  /** The starter game's moves. */
  move: StarterMove;
  /** What `createGame` takes as `position`. */
  position: StarterPosition;
  /** The starter game adds no error codes. */
  code: never;
  /** The starter game adds no error `params`. */
  params?: NoParams;
}
