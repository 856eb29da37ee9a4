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
  /** It may go below zero: nobody goes bankrupt. */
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

/** A whole starter game. */
export interface StarterState extends StarterView {
  /** The generator, which this game never draws from. */
  readonly hidden: Hidden;
}

/** A starter game mid-way. */
export interface StarterPosition {
  /** Whose turn it is. */
  readonly current?: PlayerId;
  /** The turn in hand, from 1. */
  readonly round?: number;
  /** In turn order. */
  readonly players?: readonly Partial<Pick<StarterPlayer, 'cash' | 'square'>>[];
  /** By square number. */
  readonly squares?: Readonly<Record<number, Partial<Square>>>;
}

/** The starter game's types, for `Variant` and `Engine`. */
export interface StarterTypes {
  /** The whole state. */
  state: StarterState;
  /** What anyone may see. */
  view: StarterView;
  /** Its moves. */
  move: StarterMove;
  /** A game mid-way. */
  position: StarterPosition;
  /** It has no error codes of its own. */
  code: never;
  /** Nor any `params` but those of every game. */
  params?: NoParams;
}
