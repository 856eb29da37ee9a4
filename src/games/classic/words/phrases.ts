import type { GameEnded, Paid, TurnEnded } from '../../../core/model/events.js';
import type { Tagged } from '../../../core/model/state.js';
import { BANK } from '../../../core/model/state.js';
import { englishFor } from '../../../core/words/english.js';
import { required } from '../../../core/words/fitting.js';
import type { Terms, Wording, Wordings } from '../../../core/words/terms.js';
import type { Card, Money } from '../model/board.js';
import { HOTEL } from '../model/board.js';
import type { ClassicEnding, ClassicEvent } from '../model/events.js';
import type { PaymentReason } from '../model/payments.js';
import type { AuctionPhase, Goods } from '../model/phases.js';
import { furtherBuilding } from '../model/places.js';
import type { SpeedDieFace } from '../model/rules.js';
import type { AnyClassicView, ClassicView } from '../model/state.js';
import { cardWordings } from './card-text.js';

/** The words that tell what has happened in classic. */
export interface ClassicPhrases {
  /** A sentence for each event. `paid`, `turnEnded` and `gameEnded` may be left as in every game. */
  readonly events: Partial<Wordings<ClassicEvent, ClassicView>> &
    Wordings<Exclude<ClassicEvent, Paid | TurnEnded | GameEnded>, ClassicView>;
  /** What each payment is for, given the name of its square. */
  readonly reasons: Readonly<Record<PaymentReason, Wording<string, ClassicView>>>;
  /** Why the game ended. */
  readonly endings: Readonly<Record<ClassicEnding, string>>;
  /** The wording of each card that has no `text`. */
  readonly cards: Wordings<Card, ClassicView>;
  /** Writes an amount. */
  money(amount: Money, t: Terms<ClassicView>): string;
}

const DECKS = { chance: 'Chance', communityChest: 'Community Chest' };
const PICTURES = { bus: 'the Bus', mrMonopoly: 'Mr. Monopoly' };
const WAYS = { forward: 'moves', backward: 'moves back', direct: 'is taken' };
const RELEASES = {
  fine: 'on the fine',
  card: 'with a card',
  double: 'on a double',
  extension: 'for free',
};

export const HOUSES = { one: 'house', other: 'houses' };
export const JAIL_CARDS = { one: 'jail card', other: 'jail cards' };

/** What a throw shows, in any language. */
export function facesIn(
  dice: readonly number[],
  speedDie: SpeedDieFace | null | undefined,
  pictures: typeof PICTURES,
): (string | number)[] {
  return speedDie
    ? [...dice, typeof speedDie === 'number' ? speedDie : pictures[speedDie]]
    : [...dice];
}

/** What one side of a trade hands over, in any language. */
export function itemsOf(
  goods: Partial<Goods> | undefined,
  jailCardNouns: typeof JAIL_CARDS,
  t: Terms,
): string[] {
  const { cash = 0, squares = [], jailCards = 0 } = goods ?? {};
  const items = squares.map(t.square);
  if (cash > 0) items.push(t.money(cash));
  if (jailCards > 0) items.push(t.count(jailCards, jailCardNouns));
  for (const [name, count] of Object.entries(goods?.items ?? {})) items.push(t.items(name, count));
  return items;
}

/** The name of the building that a value of `houses` stands for on a square. */
export function buildingAt(view: ClassicView, square: number, houses: number): string {
  return furtherBuilding(view, square, houses) ?? (houses === HOTEL ? 'hotel' : 'house');
}

/** What stands on a built lot, in any language: `3 houses`, `a hotel` or `a depot`. */
export function buildingsOn(
  square: number,
  houses: number,
  houseNouns: typeof HOUSES,
  t: Terms<ClassicView>,
): string {
  const building = buildingAt(t.view, square, houses);
  return building === 'house' ? t.count(houses, houseNouns) : t.building(building);
}

/** A lot's name with its number and its price, in any language. */
export function lotOnSale({ square, price }: { square: number; price: Money }, t: Terms): string {
  return `${t.square(square)} (#${square}, ${t.money(price)})`;
}

export function facesOf(
  dice: readonly number[],
  speedDie: SpeedDieFace | null | undefined,
  t: Terms,
): string {
  return t.list(facesIn(dice, speedDie, PICTURES));
}

export function prizeOf(
  { prize, square }: Pick<AuctionPhase, 'prize' | 'square'>,
  t: Terms,
): string {
  return prize === 'lot' ? t.square(square) : t.building(prize);
}

export function goodsOf(goods: Partial<Goods> | undefined, t: Terms): string {
  return t.list(itemsOf(goods, JAIL_CARDS, t)) || 'nothing';
}

const events: ClassicPhrases['events'] = {
  rolled: ({ player, dice, speedDie }, t) =>
    `${t.name(player)} rolls ${facesOf(dice, speedDie, t)}.`,
  rolledForRent: ({ player, dice }, t) => `${t.name(player)} rolls ${t.list(dice)} for the rent.`,
  moved: ({ player, to, direction }, t) =>
    `${t.name(player)} ${required(WAYS[direction])} to ${t.square(to)}.`,
  cardDrawn: ({ player, deck, card }, t) =>
    `${t.name(player)} draws from ${DECKS[deck]}: “${t.card(t.view.rules.decks[deck][card])}”`,
  jailed: ({ player, cause }, t) =>
    `${t.name(player)} is jailed${cause === 'doubles' ? ' for too many doubles' : ''}.`,
  stayedInJail: ({ player }, t) => `${t.name(player)} stays in jail.`,
  released: ({ player, by }, t) => `${t.name(player)} leaves jail ${RELEASES[by]}.`,
  declined: ({ player, square }, t) => `${t.name(player)} declines ${t.square(square)}.`,
  auctionStarted: (auction, t) => `The bank auctions ${prizeOf(auction, t)}.`,
  bidPlaced: ({ player, amount }, t) => `${t.name(player)} bids ${t.money(amount)}.`,
  bidderPassed: ({ player }, t) => `${t.name(player)} passes.`,
  auctionEnded: (auction, t) =>
    auction.leader === BANK
      ? `Nobody bids for ${prizeOf(auction, t)}.`
      : `${t.name(auction.leader)} wins the auction for ${prizeOf(auction, t)}.`,
  deedTransferred: ({ to, square }, t) => `${t.square(square)} goes to ${t.name(to)}.`,
  jailCardTransferred: ({ from, to }, t) => `${t.name(from)} gives ${t.name(to)} a jail card.`,
  buildingsChanged({ square, to }, t) {
    const none = t.view.rules.board[square].kind === 'street' ? 'no houses' : 'no building';
    return `${t.square(square)} now has ${to === 0 ? none : buildingsOn(square, to, HOUSES, t)}.`;
  },
  mortgaged: ({ player, square }, t) => `${t.name(player)} mortgages ${t.square(square)}.`,
  unmortgaged: ({ player, square }, t) =>
    `${t.name(player)} lifts the mortgage on ${t.square(square)}.`,
  tradeOffered: ({ from, to, give, take }, t) =>
    `${t.name(from)} offers ${t.name(to)} ${goodsOf(give, t)} for ${goodsOf(take, t)}.`,
  tradeClosed: ({ from, result }, t) =>
    `${t.name(from)}’s offer ${result === 'lapsed' ? 'lapses' : `is ${result}`}.`,
  debtOpened: (debt, t) =>
    `${t.name(debt.debtor)} owes ${t.name(debt.creditor)} ${t.payment(debt)}, and must raise it.`,
  debtLapsed: ({ debtor, creditor }, t) =>
    `${t.name(debtor)}’s debt to ${t.name(creditor)} lapses.`,
  bankrupted: ({ player, creditor, resigned }, t) =>
    `${t.name(player)} ${resigned ? 'resigns, and ' : ''}is bankrupt to ${t.name(creditor)}.`,
};

export const classicPhrases: ClassicPhrases = {
  events,
  reasons: {
    salary: 'in salary',
    purchase: (square) => `for ${square}`,
    auction: (square) => `for ${square}`,
    rent: (square) => `in rent for ${square}`,
    tax: (square) => `in ${square}`,
    card: 'as the card says',
    repairs: 'for repairs',
    fine: 'to leave jail',
    freeParking: (square) => `on ${square}`,
    building: (square) => `to build on ${square}`,
    sale: (square) => `for selling from ${square}`,
    mortgage: (square) => `against ${square}`,
    unmortgage: (square) => `to clear ${square}`,
    interest: 'in interest',
    trade: 'in the trade',
    bankruptcy: 'from the estate',
  },
  endings: {
    'last-player': 'One player is left.',
    'first-bankruptcy': 'The first bankruptcy ends the game.',
    'max-rounds': 'The last round is over.',
  },
  cards: cardWordings,
  money: (amount, t) => t.currency(amount, t.view.rules.currency),
};

/**
 * A card's own `text`, or wording made from its effect, with this board's names and currency. An
 * extension's card is only named here: a narrator that is given its variant has its wording.
 */
export function describeCard(
  view: AnyClassicView,
  card: Card | (Tagged & Pick<Card, 'text'>),
): string {
  return englishFor(view, classicPhrases).card(card);
}
