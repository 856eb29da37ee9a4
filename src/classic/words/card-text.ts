import type { Tagged } from '../../core/model/state.js';
import type { Card, Money } from '../model/board.js';
import type { AnyClassicView } from '../model/state.js';

/** Writes an amount in the game's currency, as `£1,500`. */
export function formatMoney({ rules }: AnyClassicView, amount: Money): string {
  return rules.currency + amount.toLocaleString('en');
}

interface Wording<Drawn> {
  word(card: Drawn, view: AnyClassicView): string;
}

const WORDINGS: { [Type in Card['type']]: Wording<Card & Tagged<Type>>['word'] } = {
  advanceTo: (card, view) => `Travel on to ${view.rules.board[card.to].name}.`,
  moveBackTo: (card, view) => `Retrace your steps to ${view.rules.board[card.to].name}.`,
  moveBack: (card) => `You took a wrong turn: step back ${card.spaces}.`,
  nearestStation: (card) =>
    `Hurry to the next station, where any rent is ${card.rentMultiplier} times the usual.`,
  nearestUtility: (card) =>
    `Call at the next utility, where any rent is ${card.diceMultiplier} times a fresh roll.`,
  goToJail: () => 'You are under arrest, and off to jail.',
  getOutOfJail: () => 'A pardon: hold it until you want to leave jail, or trade it.',
  collect: (card, view) => `A windfall brings you ${formatMoney(view, card.amount)}.`,
  pay: (card, view) => `A bill for ${formatMoney(view, card.amount)} falls due.`,
  payEach: (card, view) => `It is your treat: give everyone ${formatMoney(view, card.amount)}.`,
  collectFromEach: (card, view) => `Everyone chips in ${formatMoney(view, card.amount)} for you.`,
  payOrDrawChance: (card, view) =>
    `Settle for ${formatMoney(view, card.amount)}, or try your luck with a Chance card.`,
  repairs: (card, view) =>
    `The roofs leak: ${formatMoney(view, card.perHouse)} for each house, and ${formatMoney(view, card.perHotel)} for each hotel.`,
};

/**
 * A card's own `text`, or wording made from its effect, with this board's names and currency. An
 * extension's card is only named here: its variant's `describeCard` has its wording.
 */
export function describeCard(
  view: AnyClassicView,
  card: Card | (Tagged & Pick<Card, 'text'>),
): string {
  const wordings: Partial<Record<string, Wording<Tagged>['word']>> = WORDINGS;
  return card.text ?? wordings[card.type]?.(card, view) ?? `${card.type}.`;
}
