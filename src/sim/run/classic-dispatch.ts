// Finding a rule in the rulebook costs more than most rules do. Called by name, they can be inlined,
// which saves the simulator about 15%.

import type { PlayerId } from '../../core/model/state.js';
import { bid, pass } from '../../games/classic/rules/auctions.js';
import { acceptTrade, offerTrade } from '../../games/classic/rules/trading.js';
import { rollWithSpeedDie as roll } from '../../games/classic/optional/speed-die/roll.js';
import { payDebt } from '../../games/classic/rules/debts.js';
import type { Context, Game, MoveRule } from '../../games/classic/model/game.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { build, sell } from '../../games/classic/rules/building.js';
import { buy, decline } from '../../games/classic/property/buying.js';
import { mortgage, unmortgage } from '../../games/classic/rules/mortgages.js';
import { carryOn } from '../../games/classic/turn/agenda.js';
import { END_TURN, ROLL } from '../../games/classic/turn/phase.js';
import { endTurn } from '../../games/classic/turn/turn.js';
import { classic } from '../../games/classic/variant.js';
import { type Dispatch, dispatchFor } from './dispatch.js';

const general = /* @__PURE__ */ dispatchFor(classic);

/** What the rulebook does with a rule, less its check that the mover is in: an awaited player is. */
function attempt<Played extends ClassicMove>(
  rule: MoveRule<Played>,
  game: Game,
  move: Played,
  context: Context,
): boolean {
  if (rule.check(game, move, context) !== undefined) return false;
  game.moveNumber++;
  carryOn(game, rule.play(game, move, context), context);
  return true;
}

/**
 * Two moves in three are a roll or the end of a turn. `attempt` is spelled out for them, so that
 * their rules are called directly. Their checks let through nobody but the actor.
 */
function tryMove(game: Game, move: ClassicMove, actor: PlayerId, context: Context): boolean {
  const { type } = move;
  if (type !== 'roll' && type !== 'endTurn') return tryBusiness(game, move, actor, context);
  const isRoll = type === 'roll';
  if (isRoll ? roll.check(game, move, context) : endTurn.check(game, move, context)) return false;
  game.moveNumber++;
  carryOn(
    game,
    isRoll ? roll.play(game, move, context) : endTurn.play(game, move, context),
    context,
  );
  return true;
}

function tryBusiness(game: Game, move: ClassicMove, actor: PlayerId, context: Context): boolean {
  const { type, player } = move;
  if (player !== actor) return false;
  if (type === 'build') return attempt(build, game, move, context);
  if (type === 'mortgage') return attempt(mortgage, game, move, context);
  if (type === 'bid') return attempt(bid, game, move, context);
  if (type === 'buy') return attempt(buy, game, move, context);
  if (type === 'sell') return attempt(sell, game, move, context);
  if (type === 'pass') return attempt(pass, game, move, context);
  if (type === 'payDebt') return attempt(payDebt, game, move, context);
  if (type === 'unmortgage') return attempt(unmortgage, game, move, context);
  if (type === 'decline') return attempt(decline, game, move, context);
  if (type === 'offerTrade') return attempt(offerTrade, game, move, context);
  if (type === 'acceptTrade') return attempt(acceptTrade, game, move, context);
  return general.tryMove(game, move, actor, context);
}

export const classicDispatch: Dispatch = {
  firstAwaited: (view: ClassicView) =>
    view.phase === ROLL || view.phase === END_TURN ? view.current : general.firstAwaited(view),
  tryMove,
};
