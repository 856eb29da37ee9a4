// Finding a rule in the rulebook costs more than most rules do. Called by name, V8 can inline them.
import { carryOn } from '../classic/agenda.js';
import { bid, pass } from '../classic/auction.js';
import { sell } from '../classic/buildings.js';
import { buy } from '../classic/buying.js';
import { awaiting } from '../classic/choices.js';
import { payDebt } from '../classic/debt.js';
import { mortgage, unmortgage } from '../classic/mortgage.js';
import type { ClassicMove } from '../classic/moves.js';
import { END_TURN, type Game, type Refusal, ROLL, type Table, type Wait } from '../classic/rule.js';
import { build } from '../classic/shortage.js';
import { endTurn, roll } from '../classic/turn.js';
import type { ClassicView } from '../classic/types.js';
import { classic } from '../classic/variant.js';
import type { PlayerId } from '../core/state.js';
import { type Dispatch, dispatchFor } from './dispatch.js';

const general = /* @__PURE__ */ dispatchFor(classic);

function firstAwaited(view: ClassicView): PlayerId {
  const { phase } = view;
  return phase === ROLL || phase === END_TURN ? view.current : awaiting(view)[0];
}

function admit(game: Game, refusal: Refusal): boolean {
  if (refusal !== undefined) return false;
  game.moveNumber++;
  return true;
}

function goOn(game: Game, wait: Wait, table: Table): boolean {
  carryOn(game, wait, table);
  return true;
}

/** An awaited player is never bankrupt, which is all that the rulebook adds to these checks. */
function tryMove(game: Game, move: ClassicMove, actor: PlayerId, table: Table): boolean {
  const { type } = move;
  // The checks of these two let through nobody but the actor.
  if (type === 'roll')
    return (
      admit(game, roll.check(game, move, table)) && goOn(game, roll.play(game, move, table), table)
    );
  if (type === 'endTurn')
    return (
      admit(game, endTurn.check(game, move, table)) &&
      goOn(game, endTurn.play(game, move, table), table)
    );
  return move.player === actor && tryBusiness(game, move, table);
}

function tryBusiness(game: Game, move: ClassicMove, table: Table): boolean {
  switch (move.type) {
    case 'build':
      return (
        admit(game, build.check(game, move, table)) &&
        goOn(game, build.play(game, move, table), table)
      );
    case 'mortgage':
      return (
        admit(game, mortgage.check(game, move, table)) &&
        goOn(game, mortgage.play(game, move, table), table)
      );
    case 'bid':
      return (
        admit(game, bid.check(game, move, table)) && goOn(game, bid.play(game, move, table), table)
      );
    case 'buy':
      return (
        admit(game, buy.check(game, move, table)) && goOn(game, buy.play(game, move, table), table)
      );
    case 'sell':
      return (
        admit(game, sell.check(game, move, table)) &&
        goOn(game, sell.play(game, move, table), table)
      );
    case 'pass':
      return (
        admit(game, pass.check(game, move, table)) &&
        goOn(game, pass.play(game, move, table), table)
      );
    case 'payDebt':
      return (
        admit(game, payDebt.check(game, move, table)) &&
        goOn(game, payDebt.play(game, move, table), table)
      );
    case 'unmortgage':
      return (
        admit(game, unmortgage.check(game, move, table)) &&
        goOn(game, unmortgage.play(game, move, table), table)
      );
    default:
      return general.tryMove(game, move, move.player, table);
  }
}

export const classicDispatch: Dispatch = { firstAwaited, tryMove };
