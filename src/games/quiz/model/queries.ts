import type { PlayerId } from '../../../core/model/state.js';
import type { Level } from './question.js';
import type { QuizSquareKind, QuizToken } from './rules.js';

/** What an attempt at one level stands to gain or lose. */
export interface LevelStakes {
  /** Which level. */
  readonly level: Level;
  /** What a right answer gains from the bank. */
  readonly worth: number;
  /** What a wrong one costs. */
  readonly penalty: number;
  /** Whether attempting it takes a skip-level token. */
  readonly skips: boolean;
}

/** What a square holds for one player. */
export interface QuizStakes {
  /** A question square, one of the corners, or an extension's own kind. */
  readonly kind: QuizSquareKind | (string & {});
  /** In English: the corner's name, the topic, or `Square 7` where there is none. */
  readonly name: string;
  /** `null` for a corner, and where the questions name no topic. */
  readonly topic: string | null;
  /** The highest level solved, or `null`. */
  readonly solvedLevel: Level | null;
  /** The level that a plain `attempt` takes. `null` for a corner or a finished square. */
  readonly openLevel: Level | null;
  /** The open level and those above it. */
  readonly levels: readonly LevelStakes[];
  /** What a pass costs this player. */
  readonly rent: number;
  /** What a right answer takes from the owner, on top of its worth. */
  readonly steal: number;
  /** Whether a block would stop this player. */
  readonly blocked: boolean;
}

/** What a UI asks about a quiz, so that it never repeats a rule. */
export interface QuizQueries<View> {
  /**
   * A square's topic, levels and stakes, as they stand for a player.
   *
   * @param player - The default is the player whose turn it is.
   * @throws `unknown-square` or `unknown-player`.
   * @example
   * ```ts
   * import { createGame, stakesFor } from 'board-rules';
   *
   * const game = createGame({ variant: 'quiz', position: { squares: { 3: { owner: 2, solved: 1 } } } });
   * const { openLevel, rent, steal } = stakesFor(game, 3); // 'medium', 0.5, 4
   * ```
   */
  stakesFor(view: View, square: number, player?: PlayerId): QuizStakes;
  /**
   * The tokens that a player could spend with their very next move.
   *
   * @example
   * ```ts
   * import { createGame, usableTokens } from 'board-rules';
   *
   * const tokens = { block: 1, extraTry: 1 };
   * usableTokens(createGame({ variant: 'quiz', position: { players: [{ tokens }] } }), 1); // ['block']
   * ```
   */
  usableTokens(view: View, player: PlayerId): QuizToken[];
  /**
   * The squares that a block token can be put on: all but corners, finished and blocked squares.
   *
   * @example
   * ```ts
   * import { blockableSquares, createGame } from 'board-rules';
   *
   * blockableSquares(createGame({ variant: 'quiz' })).length; // 20
   * ```
   */
  blockableSquares(view: View): number[];
}
