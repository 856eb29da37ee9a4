// The ways in which Junior differs from classic, apart from its Chance cards.

import { type PlayerId, playerOf, type Street } from 'board-rules/classic';
import {
  defineExtension,
  type ExtensionTypes,
  type Game,
  type GameReader,
} from 'board-rules/extensions';

const BANK = 0;

/** Each player after the second takes 2 off everyone's starting cash. */
export const smallerShares = defineExtension({
  name: 'smallerShares',
  version: 1,
  startingCash: (amount, { players }) => Math.max(amount - 2 * (players - 2), 0),
});

/** The player buys the lot that they stand on, from the bank or from its owner, if they can pay. */
export function buyHere<Types extends ExtensionTypes>(game: Game<Types>, player: PlayerId): void {
  const { square, cash } = playerOf(game.view, player);
  const seller = game.view.squares[square].owner;
  const price = game.priceOf({ square, player, item: 'lot' });
  if (price > cash) {
    game.now.bankrupt(player, seller);
  } else {
    game.now.pay(player, seller, price, 'purchase', square);
    game.now.transferDeed(square, player);
  }
}

/** A player who lands on an unowned lot must buy it. */
export const mustBuy = defineExtension<{ name: 'mustBuy'; site: Street }>({
  name: 'mustBuy',
  version: 1,
  replaces: ['street'],
  keepsOdds: true,
  squares: {
    street: {
      odds: () => 'stay',
      land(game, player, _, asInClassic) {
        const { square } = playerOf(game.view, player);
        if (game.isForSale(square) && game.mayBuy(player)) buyHere(game, player);
        else asInClassic();
      },
    },
  },
});

/** There are no debts. A player who lacks the cash for a rent or a fee is bankrupt at once. */
export const cashOnly = defineExtension({
  name: 'cashOnly',
  version: 1,
  keepsOdds: true,
  interceptCharge({ view, now }, { debtor, creditor, amount }) {
    if (playerOf(view, debtor).cash >= amount) return false;
    now.bankrupt(debtor, creditor);
    return true;
  },
});

/** A prisoner starts their turn by using a jail card, or else by paying the fine. */
export const oneNightInJail = defineExtension({
  name: 'oneNightInJail',
  version: 1,
  onTurnStarted({ view, rules, now }, player) {
    const { inJail, jailCards } = playerOf(view, player);
    if (!inJail) return;
    if (jailCards.length > 0) {
      now.release(player, 'card');
    } else {
      now.charge({
        debtor: player,
        creditor: BANK,
        amount: rules.jailFine,
        reason: 'fine',
        square: null,
      });
      now.release(player, 'fine');
    }
  },
});

/** Adds up an amount over a player and any partners. */
function sideTotal(
  game: GameReader<{ name: 'mostCashWins' }>,
  player: PlayerId,
  amountOf: (member: PlayerId) => number,
): number {
  const side = game.view.players.filter(({ id }) => game.sideOf(id) === game.sideOf(player));
  return side.reduce((total, { id }) => total + amountOf(id), 0);
}

/** The most cash wins. A tie goes to the higher total price of lots, and is then shared. */
export const mostCashWins = defineExtension({
  name: 'mostCashWins',
  version: 1,
  score: (_, { player }, { view }) => playerOf(view, player).cash,
  outcome(proposed, game) {
    if (!proposed) return null;
    const { winners } = proposed;
    const cash = winners.map((winner) =>
      sideTotal(game, winner, (id) => playerOf(game.view, id).cash),
    );
    // Another extension may name winners who are not tied.
    if (new Set(cash).size > 1) return proposed;
    // The winners have equal cash, so their net worth differs by the price of their lots.
    const worth = winners.map((winner) => sideTotal(game, winner, (id) => game.netWorth(id)));
    return { ...proposed, winners: winners.filter((_, at) => worth[at] === Math.max(...worth)) };
  },
});
