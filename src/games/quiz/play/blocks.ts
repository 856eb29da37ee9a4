import * as v from 'valibot';
import { checkSquare } from '../../../core/kit/arrivals.js';
import { refuseWith } from '../../../core/model/errors.js';
import { wholeNumber } from '../../../core/model/shape.js';
import {
  type Context,
  checkDue,
  type Game,
  NOBODY,
  type Refusal,
  type RulesFor,
} from '../model/context.js';
import type { QuizView } from '../model/types.js';
import { isFinished } from './stakes.js';
import { checkToken, moveToken } from './tokens.js';

const OBSTACLES = { corner: 'is a corner', finished: 'is finished', blocked: 'is blocked already' };

function obstacleAt({ rules, squares }: QuizView, at: number): keyof typeof OBSTACLES | undefined {
  if (rules.board[at] !== 'question') return 'corner';
  if (isFinished(squares[at])) return 'finished';
  return squares[at].blockedBy === NOBODY ? undefined : 'blocked';
}

function checkBlockable(view: QuizView, square: number): Refusal {
  const obstacle = obstacleAt(view, square);
  if (!obstacle) return undefined;
  return refuseWith(
    'cannot-block',
    { square, obstacle },
    `Square ${square} ${OBSTACLES[obstacle]}.`,
    'move.square',
  );
}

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
export function blockableSquares(view: QuizView): number[] {
  return [...view.squares.keys()].filter((at) => !obstacleAt(view, at));
}

export function liftBlock(game: Game, at: number, context: Context): void {
  const square = game.squares[at];
  if (square.blockedBy === NOBODY) return;
  context.emit({ type: 'blockLifted', player: square.blockedBy, square: at });
  square.blockedBy = NOBODY;
}

export const blockRules = (): RulesFor<'block'> => ({
  block: {
    shape: v.strictObject({ square: wholeNumber() }),
    check: (view, { player, square }) =>
      checkDue(view, player, 'roll') ??
      checkToken(view, 'block') ??
      checkSquare(view, square) ??
      checkBlockable(view, square),
    play(game, { player, square }, context) {
      moveToken(game, 'tokenSpent', 'block', context);
      game.squares[square].blockedBy = player;
      context.emit({ type: 'blocked', player, square });
    },
  },
});
