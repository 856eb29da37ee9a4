import type { Draft } from 'immer';
import type { PlayerId } from '../../core/model/state.js';
import type { Money } from '../../games/classic/model/board.js';
import type { ExtendedView } from '../../games/classic/extending/extended.js';
import type { ExtensionTypes, OptionsOf, Part, ReasonOf } from './types.js';

/** What a hook that changes nothing is given. */
export interface GameReader<Types extends ExtensionTypes> {
  /** The game as it stands. Classic's queries take it. Other extensions' parts may be in it too. */
  readonly view: ExtendedView<string, Types>;
  /** This extension's settings. */
  readonly options: OptionsOf<Types>;
  /** This extension's data. */
  readonly data: Part<Types, 'data'>;
}

/**
 * What an extension can do to a game. An action is not done at once: it is put on the agenda, and
 * done in the order written when the hook has returned. One that can no longer be done is dropped.
 */
export interface Actions<Types extends ExtensionTypes> {
  /** The bank pays a player. */
  grant(player: PlayerId, amount: Money, reason: ReasonOf<Types>, square?: number | null): void;
  /** A player pays another, or the bank (0). If their cash falls short, it is a debt. */
  charge(
    from: PlayerId,
    to: PlayerId,
    amount: Money,
    reason: ReasonOf<Types>,
    square?: number | null,
  ): void;
  /** Moves a token on, with any salary, or back, and settles the square. A prisoner stays. */
  advance(player: PlayerId, steps: number): void;
  /** Puts a token on a square, with no salary, and settles nothing. A prisoner stays. */
  place(player: PlayerId, square: number): void;
  /** Hands a lot to a player, who owes any interest, or to the bank (0). A built group stays. */
  transferDeed(square: number, to: PlayerId): void;
  /** Jails a player, on a board that has a jail. */
  sendToJail(player: PlayerId): void;
  /** The player's next turn is passed over. */
  missTurn(player: PlayerId): void;
  /** Ends the current player's turn, rolled or not, once the business in hand is over. */
  endTurn(): void;
  /** Before the first move, chooses who opens this round and every other. */
  startWith(player: PlayerId): void;
  /** Takes a player out of the game, as if they had resigned. */
  removePlayer(player: PlayerId): void;
  /** Gives a player a new name, of up to 100 characters. */
  renamePlayer(player: PlayerId, name: string): void;
  /** Waits for a decision in one of this extension's phases. */
  ask(phase: Part<Types, 'phase'>): void;
  /** Tells one of this extension's events. */
  emit(event: Part<Types, 'event'>): void;
  /** Goes on with one of this extension's `steps`, which sees what the earlier actions did. */
  later(step: Part<Types, 'step'>): void;
  /** Ends the game. Unless `winners` are named, the richest wins. */
  endGame(reason: string, winners?: readonly PlayerId[]): void;
}

/** What a rule of an extension is given. It may edit `data` and `hidden`, and nothing else. */
export interface Game<Types extends ExtensionTypes>
  extends Omit<GameReader<Types>, 'data'>,
    Actions<Types> {
  /** This extension's data. Keep it plain JSON. */
  data: Draft<Part<Types, 'data'>>;
  /** This extension's secrets. */
  hidden: Draft<Part<Types, 'hidden'>>;
  /** Draws a whole number from 0 up to, but not including, `bound`, with the game's generator. */
  random(bound: number): number;
}
