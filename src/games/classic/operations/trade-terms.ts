import { noSuchPlayer, playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import { checkAtRest, checkCash, checkIn, checkOwns, checkUnbuilt } from './checks.js';
import type { Money } from '../model/board.js';
import type { Lookup, Refusal } from '../model/game.js';
import type { Goods, Offer } from '../model/phases.js';
import type { ClassicView } from '../model/state.js';
import { interestOn } from '../rules/mortgages.js';
import { checkJailCards } from './jail.js';
import { refuseAmount } from '../words/amounts.js';

/** Whether a player may make an offer now, whatever its terms. */
export function checkMayOffer(view: ClassicView, player: PlayerId, { rules }: Lookup): Refusal {
  if (!rules.trading) return refuseWith('trading-off', {}, 'This game is played without trading.');
  if (view.turn.offers.filter((maker) => maker === player).length >= rules.maxOffersPerTurn) {
    return refuseWith(
      'too-many-offers',
      { limit: rules.maxOffersPerTurn },
      `A player may offer ${rules.maxOffersPerTurn} trades in a turn.`,
    );
  }
  const { phase } = view;
  return phase.type === 'debt' && phase.debtor === player ? undefined : checkAtRest(view);
}

function checkGoods(view: ClassicView, giver: PlayerId, goods: Goods, lookup: Lookup): Refusal {
  for (let at = 0; at < goods.squares.length; at++) {
    const square = goods.squares[at];
    const refusal = checkOwns(view, giver, square, lookup) ?? checkUnbuilt(view, square, lookup);
    if (refusal) return refusal;
    if (goods.squares.indexOf(square) < at) {
      return refuseWith(
        'invalid-trade',
        { fault: 'twice', square },
        `${lookup.tables.places[square].name} is listed twice.`,
      );
    }
  }
  return checkCash(view, giver, goods.cash) ?? checkJailCards(view, giver, goods.jailCards);
}

/** After the exchange, a side must have the cash for its interest, and a debtor for the debt too. */
function checkSolvent(
  view: ClassicView,
  side: PlayerId,
  gives: Goods,
  gets: Goods,
  debt: Money,
  lookup: Lookup,
): Refusal {
  const cash = playerOf(view, side).cash - gives.cash + gets.cash;
  const amount = interestOn(view, gets.squares, lookup) + debt;
  if (cash >= amount) return undefined;
  const due = debt > 0 ? 'debt' : 'interest';
  return refuseAmount(view, 'cannot-afford', {
    player: side,
    amount,
    cash,
    shortfall: amount - cash,
    due,
  });
}

function isEmpty({ cash, squares, jailCards }: Goods): boolean {
  return cash === 0 && squares.length === 0 && jailCards === 0;
}

/** They are checked when the offer is made, and again after anything that interrupts it. */
export function checkTerms(
  view: ClassicView,
  { from, to, give, take }: Omit<Offer, 'id'>,
  debt: Money,
  lookup: Lookup,
): Refusal {
  if (to < 1 || to > view.players.length) return noSuchPlayer(to, 'move.to');
  if (to === from)
    return refuseWith('invalid-trade', { fault: 'self' }, 'A trade needs two players.', 'move.to');
  if (isEmpty(give) && isEmpty(take))
    return refuseWith('invalid-trade', { fault: 'empty' }, 'The offer is empty.');
  return (
    checkIn(view, to) ??
    checkGoods(view, from, give, lookup) ??
    checkGoods(view, to, take, lookup) ??
    checkSolvent(view, from, give, take, debt, lookup) ??
    checkSolvent(view, to, take, give, 0, lookup)
  );
}
