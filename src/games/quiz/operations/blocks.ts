import { NOBODY } from '../model/context.js';
import type { Game } from '../model/game.js';
import type { AnyQuizView } from '../model/types.js';
import { isFinished } from './stakes.js';

/** Why a square cannot be blocked, if it cannot. */
export function obstacleAt({ rules, squares }: AnyQuizView, at: number) {
  if (rules.board[at] !== 'question') return 'corner';
  if (isFinished(squares[at])) return 'finished';
  return squares[at].blockedBy === NOBODY ? undefined : 'blocked';
}

export function openToBlocks(view: AnyQuizView): number[] {
  return [...view.squares.keys()].filter((at) => !obstacleAt(view, at));
}

export function liftBlock({ now }: Game, at: number): void {
  const square = now.state.squares[at];
  if (square.blockedBy === NOBODY) return;
  now.emit({ type: 'blockLifted', player: square.blockedBy, square: at });
  square.blockedBy = NOBODY;
}
