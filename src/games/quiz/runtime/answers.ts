// The quiz's queries, answered under the rules of one variant.

import { checkSquare } from '../../../core/kit/arrivals.js';
import { playerOf } from '../../../core/kit/players.js';
import { BoardRulesError } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import { candidateMoves, refusalOf } from '../../../core/play/moves.js';
import { english } from '../../../core/words/english.js';
import { assertQuiz } from '../model/family.js';
import type { Reader } from '../model/game.js';
import { LEVELS } from '../model/levels.js';
import type { QuizQueries, QuizStakes } from '../model/queries.js';
import { type QuizToken, TOKENS } from '../model/rules.js';
import type { AnyQuizView, QuizView } from '../model/types.js';
import { openToBlocks } from '../operations/blocks.js';
import {
  isBlockedFor,
  penaltyFor,
  rentOn,
  skipsTo,
  stealOn,
  worthOf,
} from '../operations/stakes.js';
import { CORNERS, squareName } from '../words/phrases.js';

function stakesFor(game: Reader, square: number, player = game.view.current): QuizStakes {
  const { view, rules } = game;
  const offBoard = checkSquare(view, square);
  if (offBoard) throw new BoardRulesError({ ...offBoard, path: 'square' });
  const held = view.squares[square];
  const isOwn = held.owner === playerOf(view, player).id;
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
      worth: worthOf(game, { square, level, player }),
      penalty: penaltyFor(game, { square, level, player }),
      skips: skipsTo(level, held),
    })),
    rent: rentOn(game, square, player),
    steal: isOwn || open.length === 0 ? 0 : stealOn(game, square),
    blocked: isBlockedFor(player, held),
  };
}

function usableTokens(game: Reader, player: PlayerId): QuizToken[] {
  if (game.view.outcome || !game.view.players[player - 1]) return [];
  const moves = candidateMoves(game, player).filter((move) => !refusalOf(game, move));
  const usable: Record<QuizToken, boolean> = {
    extraTry: moves.some((move) => 'extraTry' in move),
    skipLevel: moves.some((move) => 'level' in move),
    block: moves.some((move) => move.type === 'block'),
  };
  return TOKENS.filter((token) => usable[token]);
}

type Queries = QuizQueries<AnyQuizView>;

/** `gameOf` is also told which query asks, so that it can refuse a game that it cannot answer for. */
export function queriesBy(gameOf: (view: QuizView, query: keyof Queries) => Reader): Queries {
  function query<Rest extends unknown[], Answer>(
    name: keyof Queries,
    answer: (game: Reader, ...rest: Rest) => Answer,
  ) {
    return (view: AnyQuizView, ...rest: Rest) => {
      assertQuiz(view);
      return answer(gameOf(view, name), ...rest);
    };
  }
  return {
    stakesFor: query('stakesFor', stakesFor),
    usableTokens: query('usableTokens', usableTokens),
    blockableSquares: query('blockableSquares', ({ view }) => openToBlocks(view)),
  };
}
