import { playerOf } from '../../core/kit/players.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import { openAuction } from '../deals/auction.js';
import { followMrMonopoly } from '../house-rules/speed-die.js';
import { isIn } from '../ledger/holdings.js';
import { charge } from '../ledger/money.js';
import { END_TURN, type Game, ROLL, type Step, type Table, type Wait } from '../model/context.js';
import { release } from './jail.js';
import { advance } from './landing.js';
import { nextTurn } from './turn.js';

function isGone(game: Game, id: PlayerId): boolean {
  return id !== BANK && !isIn(playerOf(game, id));
}

/** A step checks, when it is taken up, that its players are still in and its lot still for sale. */
function take(game: Game, step: Step, table: Table): Wait {
  if (step.type === 'charge') {
    return isGone(game, step.debtor) || isGone(game, step.creditor)
      ? undefined
      : charge(game, step, table);
  }
  if (step.type === 'auction') {
    const sold = game.squares[step.square].owner !== BANK;
    return sold ? undefined : openAuction(game, 'lot', step.square, table);
  }
  if (isGone(game, step.player)) return undefined;
  const mover = playerOf(game, step.player);
  if (step.type === 'mrMonopoly') return followMrMonopoly(game, mover, table);
  release(mover, 'fine', table);
  return advance(game, mover, game.turn.diceTotal, 'dice', table);
}

/** Runs the agenda until something needs a decision. If nothing does, a turn may have to pass on. */
function resume(game: Game, table: Table): Wait {
  for (let step = game.hidden.agenda.pop(); step; step = game.hidden.agenda.pop()) {
    const wait = take(game, step, table);
    if (wait) return wait;
  }
  return !game.outcome && isGone(game, game.current) ? nextTurn(game, table) : undefined;
}

/** After a move, sets the phase: what the move waits for, or else the agenda, or else the turn. */
export function carryOn(game: Game, first: Wait, table: Table): void {
  let wait = first;
  // This follows every move, and V8 compares much faster than it tests for truth.
  if (wait === undefined && (game.hidden.agenda.length > 0 || isGone(game, game.current))) {
    wait = resume(game, table);
  }
  if (game.outcome === null) game.phase = wait ?? (game.turn.rollDue === true ? ROLL : END_TURN);
}
