import { noSuchPlayer, playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import { checkAtRest, checkIn } from '../../../core/rules/refusals.js';
import type { Money } from '../model/board.js';
import type { Reader } from '../model/game.js';
import type { Goods, Offer } from '../model/phases.js';
import { refuseAmount } from '../words/amounts.js';
import { checkCash, checkJailCards, checkOwns, checkUnbuilt, type Refusal } from './checks.js';
import { interestOn } from './holdings.js';

/** Whether a player may make an offer now, whatever its terms are. */
export function checkMayOffer(game: Reader, player: PlayerId): Refusal {
  const { turn, phase } = game.view;
  const limit = game.rules.maxOffersPerTurn;
  if (turn.offers.filter((maker) => maker === player).length >= limit) {
    return refuseWith(
      'too-many-offers',
      { limit },
      `A player may offer ${limit} trades in a turn.`,
    );
  }
  return phase.type === 'debt' && phase.debtor === player ? undefined : checkAtRest(game);
}

export const itemsHeldBy = (game: Reader, player: PlayerId) =>
  game.rulebook.hooks.items?.(player, game) ?? [];

function checkItems(game: Reader, player: PlayerId, items: Goods['items'] = {}): Refusal {
  for (const [item, count] of Object.entries(items)) {
    const held = itemsHeldBy(game, player).find(({ name }) => name === item)?.count ?? 0;
    if (held >= count) continue;
    const message = `${playerOf(game.view, player).name} has ${held} of the item "${item}", and needs ${count}.`;
    return refuseWith('invalid-trade', { fault: 'lacking', player, item, count }, message);
  }
  return undefined;
}

function checkGoods(game: Reader, giver: PlayerId, goods: Goods): Refusal {
  const { squares, cash, jailCards, items } = goods;
  for (const [at, square] of squares.entries()) {
    const refusal = checkOwns(game, giver, square) ?? checkUnbuilt(game, square);
    if (refusal) return refusal;
    if (squares.indexOf(square) < at) {
      const message = `${game.tables.places[square].name} is listed twice.`;
      return refuseWith('invalid-trade', { fault: 'twice', square }, message);
    }
  }
  return (
    checkCash(game, giver, cash) ??
    checkJailCards(game, giver, jailCards) ??
    checkItems(game, giver, items)
  );
}

/** After the exchange, a side must have the cash for its interest, and a debtor for the debt too. */
function checkSolvent(game: Reader, player: PlayerId, gives: Goods, gets: Goods, debt: Money) {
  const cash = playerOf(game.view, player).cash - gives.cash + gets.cash;
  const amount = interestOn(game, gets.squares) + debt;
  if (cash >= amount) return undefined;
  const [shortfall, due] = [amount - cash, debt > 0 ? 'debt' : 'interest'] as const;
  return refuseAmount(game.view, 'cannot-afford', { player, amount, cash, shortfall, due });
}

function isEmpty({ cash, squares, jailCards, items }: Goods): boolean {
  return cash === 0 && squares.length === 0 && jailCards === 0 && !items;
}

/** The terms are checked when the offer is made, and again after anything that interrupts it. */
export function checkTerms(game: Reader, offer: Omit<Offer, 'id'>, debt: Money): Refusal {
  const { from, to, give, take } = offer;
  if (to < 1 || to > game.view.players.length) return noSuchPlayer(to, 'move.to');
  if (to === from) {
    return refuseWith('invalid-trade', { fault: 'self' }, 'A trade needs two players.', 'move.to');
  }
  if (isEmpty(give) && isEmpty(take)) {
    return refuseWith('invalid-trade', { fault: 'empty' }, 'The offer is empty.');
  }
  return (
    checkIn(game, to) ??
    checkGoods(game, from, give) ??
    checkGoods(game, to, take) ??
    checkSolvent(game, from, give, take, debt) ??
    checkSolvent(game, to, take, give, 0)
  );
}
