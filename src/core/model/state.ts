import type { RandomState } from '../kit/random.js';
import type { Json } from './json.js';

/** Players are numbered from 1. 0 is the bank or the host, so owner 0 means unowned. */
export type PlayerId = number;

/** The person that a view is made for. */
export type Viewer = PlayerId | 'spectator' | 'host';

/** The id of the bank, as a payer, a payee or an owner. */
export const BANK = 0;

/** The id of the host, who makes the moves that no player may make. */
export const HOST = 0;

/** The fields that a player has in every game. */
export interface Player {
  /** The player's number. Players are numbered from 1, in turn order. */
  readonly id: PlayerId;
  /** The player's name. Show it as plain text, and never as markup. */
  readonly name: string;
  /** The number of the square that the player's token is on. */
  readonly square: number;
  /** An app's own data, of up to 4,000 characters. Every view shows it. */
  readonly meta?: Json;
}

/** The fields that a square has in every game. */
export interface Square {
  /** The player who owns the square, or 0 if nobody does. */
  readonly owner: PlayerId;
}

/** The fields that every move has. */
export interface Move<Type extends string = string> {
  /** Which move it is. */
  readonly type: Type;
  /** Who makes it: a player, or 0 for the host. */
  readonly player: PlayerId;
}

/** An object whose `type` says which kind it is, such as an event or a phase. */
export interface Tagged<Type extends string = string> {
  /** Which one it is. */
  readonly type: Type;
}

/** How a game ended. */
export interface Outcome<Reason extends string = string> {
  /** Why the game ended. `max-rounds` means that it reached the round limit. */
  readonly reason: Reason;
  /** The winners. A tie has several, and the list is empty if no player is left. */
  readonly winners: readonly PlayerId[];
}

/** The part of a game that everyone may see. Each game narrows these fields and adds its own. */
export interface GameView {
  /** The name of the game. */
  readonly variant: string;
  /** The complete rules, with defaults filled in. */
  readonly rules: object;
  /** The players, in turn order. Player 1 is at index 0. */
  readonly players: readonly Player[];
  /** The state of each square. The index is the square's number. */
  readonly squares: readonly Square[];
  /**
   * Whose turn it is. The game may be waiting for someone else, so use `awaiting` to find who must
   * move.
   */
  readonly current: PlayerId;
  /** The number of the round, from 1. Each player has one turn in a round. */
  readonly round: number;
  /** The decision that the game is waiting for. */
  readonly phase: Tagged;
  /** How many moves have been played. */
  readonly moveNumber: number;
  /** The events that the last move caused, in order. */
  readonly events: readonly Tagged[];
  /** How the game ended. It is `null` until the game is over. */
  readonly outcome: Outcome | null;
}

/** The secrets of a game. Only the game's own rules should read them. */
export interface Hidden {
  /** The state of the random number generator, which decides every roll and shuffle. */
  readonly random: RandomState;
}

/** A whole game. It is plain JSON, and is deeply frozen. */
export interface GameState extends GameView {
  /** The secrets, which `viewFor` leaves out. */
  readonly hidden: Hidden;
}

/** A player's place in a game. */
export interface Standing {
  /** The player's id. */
  readonly player: PlayerId;
  /** The player's name. */
  readonly name: string;
  /** The player's rank, from 1. Tied players share a rank. */
  readonly rank: number;
  /** The number that the game ranks by: cash, points or net worth. */
  readonly score: number;
}
