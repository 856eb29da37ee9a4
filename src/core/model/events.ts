import type * as v from 'valibot';
import type { Outcome, PlayerId, Tagged } from './state.js';

/** A player threw the dice to move. */
export interface Rolled extends Tagged<'rolled'> {
  /** Who threw. */
  readonly player: PlayerId;
  /** Each die's face. */
  readonly dice: readonly number[];
}

/** A token changed squares. */
export interface Moved<Cause extends string = string> extends Tagged<'moved'> {
  /** Whose token. */
  readonly player: PlayerId;
  /** The square it left. */
  readonly from: number;
  /** The square it reached. */
  readonly to: number;
  /** `direct` is a jump that passes no squares, as on the way to jail. */
  readonly direction: 'forward' | 'backward' | 'direct';
  /** What moved it. */
  readonly cause: Cause;
}

/** Money or points changed hands. They never do without this event. */
export interface Paid<Reason extends string = string> extends Tagged<'paid'> {
  /** The payer, or 0 for the bank. */
  readonly from: PlayerId;
  /** The payee, or 0 for the bank. */
  readonly to: PlayerId;
  /** Above zero. */
  readonly amount: number;
  /** What it was for. */
  readonly reason: Reason;
  /** The square that it concerns, if any. */
  readonly square: number | null;
}

/** A player's whole turn is over. */
export interface TurnEnded extends Tagged<'turnEnded'> {
  /** Whose turn it was. */
  readonly player: PlayerId;
  /** Where it left them. */
  readonly square: number;
}

/** The game is over. */
export interface GameEnded<Reason extends string = string>
  extends Tagged<'gameEnded'>,
    Outcome<Reason> {}

/** An event about one player, with any further fields. */
export type PlayerEvent<Type extends string, Fields = unknown> = Tagged<Type> & {
  /** The player. */
  readonly player: PlayerId;
} & Readonly<Fields>;

/** The events that an extension's actions can cause in both classic and the quiz. */
export type ActionEvent =
  | PlayerEvent<'turnMissed'>
  | PlayerEvent<'startsFirst'>
  | PlayerEvent<'renamed', { from: string; to: string }>;

/** The events that all games share. */
export type CoreEvent = Rolled | Moved | Paid | TurnEnded | GameEnded;

/** The part of a rule's context through which it tells what happened. */
export interface Emitter<Event> {
  /** Adds an event to those of the move in hand. */
  emit(event: Event): void;
}

/** The shapes of the numbers by which an event points into one saved state. */
export type References = Readonly<Record<'player' | 'playerOrBank' | 'square', v.GenericSchema>>;

/** The fields of each event, under its `type`. */
export type EventFields = Readonly<Record<string, v.ObjectEntries>>;
