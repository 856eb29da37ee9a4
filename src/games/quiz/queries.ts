import { legalMoves, rentFor } from '../../core/engine/queries.js';
import { playerOf } from '../../core/kit/players.js';
import type { PlayerId } from '../../core/model/state.js';
import { english } from '../../core/words/english.js';
import { LEVELS } from './model/levels.js';
import type { Level } from './model/question.js';
import { type QuizSquareKind, type QuizToken, TOKENS } from './model/rules.js';
import type { QuizView } from './model/types.js';
import { CORNERS, squareName } from './phrases.js';
import { isBlockedFor, penaltyAt, skipsTo, stealOn } from './play/stakes.js';
import { quiz } from './variant.js';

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
  /** A question square, or which corner. */
  readonly kind: QuizSquareKind;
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
export function stakesFor(
  view: QuizView,
  square: number,
  player: PlayerId = view.current,
): QuizStakes {
  const { rules } = view;
  const rent = rentFor(quiz, view, square);
  const held = view.squares[square];
  const own = held.owner === playerOf(view, player).id;
  const kind = rules.board[square];
  const open = kind === 'question' ? LEVELS.slice(held.solved) : [];
  return {
    kind,
    name: squareName(view, square, CORNERS) ?? english.square(square),
    topic: held.topic,
    solvedLevel: LEVELS[held.solved - 1] ?? null,
    openLevel: open[0] ?? null,
    levels: open.map((level) => ({
      level,
      worth: rules.worth[level],
      penalty: penaltyAt(level, rules),
      skips: skipsTo(level, held),
    })),
    rent: own ? 0 : rent,
    steal: own || open.length === 0 ? 0 : stealOn(held, rules),
    blocked: isBlockedFor(player, held),
  };
}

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
export function usableTokens(view: QuizView, player: PlayerId): QuizToken[] {
  const moves = legalMoves(quiz, view, player);
  const usable: Record<QuizToken, boolean> = {
    extraTry: moves.some((move) => 'extraTry' in move),
    skipLevel: moves.some((move) => 'level' in move),
    block: moves.some((move) => move.type === 'block'),
  };
  return TOKENS.filter((token) => usable[token]);
}
