import type { ErrorParams } from './errors.js';
import type { PlayerId } from './state.js';

/** The `params` of an error about one field of a setup, a move or a save. */
export type FieldParams = ErrorParams & {
  /** The field's path. */
  readonly field: string;
  /** A stable code for what is wrong with it, such as `too-small`. The other params depend on it. */
  readonly problem: string;
};

/** The `params` of an error that names a player. */
export type PlayerParams = Readonly<Record<'player', PlayerId>>;

/** The `params` of an error that names a square. */
export type SquareParams = Readonly<Record<'square', number>>;

/** The `params` of an error that has no facts beside its code. */
export type NoParams = Readonly<Record<never, never>>;

/** The `params` of each error that a move can get in any game. */
export interface CoreErrorParams {
  /** The field at fault. */
  'invalid-move': FieldParams;
  /** The game, and the `type` that it lacks. */
  'unknown-move': Readonly<Record<'variant' | 'move', string>>;
  /** The number that is no player's. */
  'unknown-player': PlayerParams;
  /** The number that is no square's. */
  'unknown-square': SquareParams;
  /** Nothing. */
  'game-over': NoParams;
  /** The move's `type`. */
  'host-only': Readonly<Record<'move', string>>;
  /** The move's `type`. */
  'players-only': Readonly<Record<'move', string>>;
  /** Who is awaited, with 0 for the host, and for what. */
  'not-your-turn': PlayerParams & Readonly<Record<'awaitedFor', 'turn' | 'debt' | 'decision'>>;
  /** The `type` of the phase that the game is in. */
  'wrong-phase': Readonly<Record<'phase', string>>;
  /** Nothing. */
  'stale-move': NoParams;
  /** Who is out. */
  'player-out': PlayerParams;
  /** What is lacking: the dice, the Speed Die, or the total for a utility's `square`. */
  'dice-required':
    | Readonly<Record<'of', 'dice' | 'speedDie'>>
    | (Readonly<Record<'of', 'diceTotal'>> & SquareParams);
  /** What should not have been given. */
  'dice-not-allowed': Readonly<Record<'of', 'dice' | 'speedDie'>>;
  /** What is wrong, and for the dice what would be right. */
  'invalid-dice':
    | Readonly<Record<'of', 'speedDie'>>
    | Readonly<Record<'of', 'dice'> & Record<'count' | 'sides', number>>;
}
