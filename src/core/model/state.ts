import type { RandomState } from '../kit/random.js';
import type { Json } from './json.js';

/** Players are numbered from 1. 0 is the bank or the host, so owner 0 means unowned. */
export type PlayerId = number;

/** Whose eyes a view is for. */
export type Viewer = PlayerId | 'spectator' | 'host';

/** The payer, payee or owner that is no player. */
export const BANK = 0;

/** The sender of the moves that no player may make. */
export const HOST = 0;

/** What a player has in every game. */
export interface Player {
  /** From 1, in turn order. */
  readonly id: PlayerId;
  /** Plain text, never markup. */
  readonly name: string;
  /** Where their token stands. */
  readonly square: number;
  /** An app's own data, of up to 4,000 characters. Every view shows it. */
  readonly meta?: Json;
}

/** What a square has in every game. */
export interface Square {
  /** 0 while nobody owns it. */
  readonly owner: PlayerId;
}

/** What every move has. */
export interface Move<Type extends string = string> {
  /** Which move it is. */
  readonly type: Type;
  /** Who makes it: a player, or 0 for the host. */
  readonly player: PlayerId;
}

/** An event or a phase: one member of a union that `type` tells apart. */
export interface Tagged<Type extends string = string> {
  /** Which one it is. */
  readonly type: Type;
}

/** How a game ended. */
export interface Outcome<Reason extends string = string> {
  /** Why. `max-rounds` means that the game was cut short rather than finished. */
  readonly reason: Reason;
  /** More than one in a tie, and none if nobody is left. */
  readonly winners: readonly PlayerId[];
}

/** What everyone at the table may know. Each game narrows these fields and adds its own. */
export interface GameView {
  /** The name of the game. */
  readonly variant: string;
  /** The complete rules, with defaults filled in. */
  readonly rules: object;
  /** In turn order: player 1 is at index 0. */
  readonly players: readonly Player[];
  /** By square number. */
  readonly squares: readonly Square[];
  /** Whose turn it is. Someone else may be awaited: ask `awaiting`. */
  readonly current: PlayerId;
  /** From 1. In a round each player has one turn. */
  readonly round: number;
  /** What the game is waiting for. */
  readonly phase: Tagged;
  /** How many moves have been played. */
  readonly moveNumber: number;
  /** What the last move did, in order. */
  readonly events: readonly Tagged[];
  /** `null` until the game is over. */
  readonly outcome: Outcome | null;
}

/** What no player may know. Only a variant's own rules should read it. */
export interface Hidden {
  /** The generator behind every roll and shuffle. */
  readonly random: RandomState;
}

/** A whole game: plain JSON, deeply frozen. */
export interface GameState extends GameView {
  /** The secrets, which `viewFor` leaves out. */
  readonly hidden: Hidden;
}

/** A player's place in a game. */
export interface Standing {
  /** Their id. */
  readonly player: PlayerId;
  /** Their name. */
  readonly name: string;
  /** From 1. Tied players share a rank. */
  readonly rank: number;
  /** What the game counts: cash, points or net worth. */
  readonly score: number;
}
