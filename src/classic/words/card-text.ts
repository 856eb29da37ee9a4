import type { Card, Money } from '../model/board.js';
import type { ClassicView } from '../model/state.js';

/** Writes an amount in the game's currency, as `£1,500`. */
export function formatMoney({ rules }: ClassicView, amount: Money): string {
  return rules.currency + amount.toLocaleString('en');
}

/** A card's own `text`, or wording made from its effect, with this board's names and currency. */
export function describeCard(view: ClassicView, card: Card): string {
  if (card.text) return card.text;
  const money = (amount: Money) => formatMoney(view, amount);
  switch (card.type) {
    case 'advanceTo':
      return `Travel on to ${view.rules.board[card.to].name}.`;
    case 'moveBackTo':
      return `Retrace your steps to ${view.rules.board[card.to].name}.`;
    case 'moveBack':
      return `You took a wrong turn: step back ${card.spaces}.`;
    case 'nearestStation':
      return `Hurry to the next station, where any rent is ${card.rentMultiplier} times the usual.`;
    case 'nearestUtility':
      return `Call at the next utility, where any rent is ${card.diceMultiplier} times a fresh roll.`;
    case 'goToJail':
      return 'You are under arrest, and off to jail.';
    case 'getOutOfJail':
      return 'A pardon: hold it until you want to leave jail, or trade it.';
    case 'collect':
      return `A windfall brings you ${money(card.amount)}.`;
    case 'pay':
      return `A bill for ${money(card.amount)} falls due.`;
    case 'payEach':
      return `It is your treat: give everyone ${money(card.amount)}.`;
    case 'collectFromEach':
      return `Everyone chips in ${money(card.amount)} for you.`;
    case 'payOrDrawChance':
      return `Settle for ${money(card.amount)}, or try your luck with a Chance card.`;
    case 'repairs':
      return `The roofs leak: ${money(card.perHouse)} for each house, and ${money(card.perHotel)} for each hotel.`;
  }
}
