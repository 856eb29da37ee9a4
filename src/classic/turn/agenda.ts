import { playerOf } from '../../core/kit/players.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import { openAuction } from '../deals/auction.js';
import { followMrMonopoly } from '../house-rules/speed-die/rides.js';
import { isIn } from '../ledger/holdings.js';
import { charge } from '../ledger/money.js';
import { type Context, END_TURN, type Game, type NextPhase, ROLL } from '../model/context.js';
import type { Step } from '../model/state.js';
import { release } from './jail.js';
import { advance } from './landing.js';
import { nextTurn } from './rolling.js';

function isGone(game: Game, id: PlayerId): boolean {
  return id !== BANK && !isIn(playerOf(game, id));
}

/** A step checks, when it is taken up, that its players are still in and its lot still for sale. */
function take(game: Game, step: Step, context: Context): NextPhase {
  if (step.type === 'charge') {
    return isGone(game, step.debtor) || isGone(game, step.creditor)
      ? undefined
      : charge(game, step, context);
  }
  if (step.type === 'auction') {
    const sold = game.squares[step.square].owner !== BANK;
    return sold ? undefined : openAuction(game, 'lot', step.square, context);
  }
  if (isGone(game, step.player)) return undefined;
  const mover = playerOf(game, step.player);
  if (step.type === 'mrMonopoly') return followMrMonopoly(game, mover, context);
  release(mover, 'fine', context);
  return advance(game, mover, game.turn.diceTotal, 'dice', context);
}

/** Runs the agenda until something needs a decision. If nothing does, a turn may have to pass on. */
function resume(game: Game, context: Context): NextPhase {
  for (let step = game.hidden.agenda.pop(); step; step = game.hidden.agenda.pop()) {
    const next = take(game, step, context);
    if (next) return next;
  }
  return !game.outcome && isGone(game, game.current) ? nextTurn(game, context) : undefined;
}

/** After a move, sets the phase: what the move waits for, or else the agenda, or else the turn. */
export function carryOn(game: Game, first: NextPhase, context: Context): void {
  const next = first ?? resume(game, context);
  if (!game.outcome) game.phase = next ?? (game.turn.rollDue ? ROLL : END_TURN);
}
