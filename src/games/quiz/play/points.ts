import { playerOf } from '../../../core/kit/players.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { type Context, type Game, NOBODY } from '../model/context.js';
import type { QuizDisqualified, QuizPaymentReason } from '../model/events.js';
import { liftBlock } from './blocks.js';
import { rentOn } from './stakes.js';

/** The only way that a score changes. It is paid in full, even by a player whom it puts out. */
export function pay(
  game: Game,
  from: PlayerId,
  to: PlayerId,
  amount: number,
  reason: QuizPaymentReason,
  square: number,
  context: Context,
): void {
  if (amount === 0 || from === to) return;
  context.emit({ type: 'paid', from, to, amount, reason, square });
  if (to !== BANK) playerOf(game, to).score += amount;
  if (from === BANK) return;
  const payer = playerOf(game, from);
  payer.score -= amount;
  if (payer.score < 0) disqualify(game, from, 'score', context);
}

export function payRent(game: Game, player: PlayerId, at: number, context: Context): void {
  const square = game.squares[at];
  pay(game, player, square.owner, rentOn(square, context.rules), 'rent', at, context);
}

/** Their squares keep their level and lose their owner, and their blocks are lifted. */
export function disqualify(
  game: Game,
  id: PlayerId,
  cause: QuizDisqualified['cause'],
  context: Context,
): void {
  const player = playerOf(game, id);
  player.disqualified = true;
  player.votedToEnd = false;
  context.emit({ type: 'disqualified', player: id, cause });
  for (const [at, square] of game.squares.entries()) {
    if (square.owner === id) square.owner = NOBODY;
    if (square.blockedBy === id) liftBlock(game, at, context);
  }
}
