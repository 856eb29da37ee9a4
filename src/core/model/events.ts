import type * as v from 'valibot';
import type { Outcome, PlayerId, Tagged } from './state.js';

/** A player threw the dice to move. */
export interface Rolled extends Tagged<'rolled'> {
  /** The player who threw. */
  readonly player: PlayerId;
  /** The number on each die. */
  readonly dice: readonly number[];
}

/** A token moved to another square. */
export interface Moved<Cause extends string = string> extends Tagged<'moved'> {
  /** The player whose token moved. */
  readonly player: PlayerId;
  /** The square it left. */
  readonly from: number;
  /** The square it reached. */
  readonly to: number;
  /** `direct` is a jump that passes no squares, as on the way to jail. */
  readonly direction: 'forward' | 'backward' | 'direct';
  /** What made the token move. */
  readonly cause: Cause;
}

/** Money or points were paid. Every change of a balance has this event. */
export interface Paid<Reason extends string = string> extends Tagged<'paid'> {
  /** The payer, or 0 for the bank. */
  readonly from: PlayerId;
  /** The payee, or 0 for the bank. */
  readonly to: PlayerId;
  /** The amount, which is always above zero. */
  readonly amount: number;
  /** What the payment was for. */
  readonly reason: Reason;
  /** The square that the payment is about, or `null`. */
  readonly square: number | null;
}

/** A player's whole turn is over. */
export interface TurnEnded extends Tagged<'turnEnded'> {
  /** The player whose turn it was. */
  readonly player: PlayerId;
  /** The square that the player ended the turn on. */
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

/** The part of a rule's context that records events. */
export interface Emitter<Event> {
  /** Adds an event to the events of the current move. */
  emit(event: Event): void;
}

/** Shapes that check the player and square numbers in the events of one saved state. */
export type References = Readonly<Record<'player' | 'playerOrBank' | 'square', v.GenericSchema>>;

/** The fields of each event, under its `type`. */
export type EventFields = Readonly<Record<string, v.ObjectEntries>>;
