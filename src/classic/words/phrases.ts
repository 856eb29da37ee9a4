import { listed, nameOf, type Phrases, payment, whoWins } from '../../core/kit/narration.js';
import { BANK } from '../../core/model/state.js';
import { HOTEL } from '../model/board.js';
import type { PaymentReason } from '../model/payments.js';
import type { AuctionPhase, Debt, Goods } from '../model/phases.js';
import type { ClassicView } from '../model/state.js';
import { describeCard, formatMoney } from './card-text.js';

const PURPOSES = {
  salary: 'in salary',
  purchase: 'for @',
  auction: 'for @',
  rent: 'in rent for @',
  tax: 'in @',
  card: 'as the card says',
  repairs: 'for repairs',
  fine: 'to leave jail',
  freeParking: 'on @',
  building: 'to build on @',
  sale: 'for selling from @',
  mortgage: 'against @',
  unmortgage: 'to clear @',
  interest: 'in interest',
  trade: 'in the trade',
  bankruptcy: 'from the estate',
} satisfies Record<PaymentReason, string>;

const DECKS = { chance: 'Chance', communityChest: 'Community Chest' };
const PICTURES = { bus: 'the Bus', mrMonopoly: 'Mr. Monopoly' };
const RELEASES = { fine: 'on the fine', card: 'with a card', double: 'on a double' };
const ENDINGS = {
  'last-player': 'One player is left.',
  'first-bankruptcy': 'The first bankruptcy ends the game.',
  'max-rounds': 'The last round is over.',
};

const site = (view: ClassicView, square: number) => view.rules.board[square].name;
const counted = (count: number, noun: string) =>
  `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;

function prizeOf(
  view: ClassicView,
  { prize, square }: Pick<AuctionPhase, 'prize' | 'square'>,
): string {
  return prize === 'lot' ? site(view, square) : `a ${prize}`;
}

function goodsOf(view: ClassicView, { cash, squares, jailCards }: Goods): string {
  const items = squares.map((square) => site(view, square));
  if (cash > 0) items.push(formatMoney(view, cash));
  if (jailCards > 0) items.push(counted(jailCards, 'jail card'));
  return listed(items) || 'nothing';
}

/** What extensions add to classic's words. */
export interface MoreWords {
  /** What each payment is for. `@` stands for its square. */
  readonly reasons?: Readonly<Record<string, string>>;
  readonly endings?: Readonly<Record<string, string>>;
  readonly describeCard?: typeof describeCard;
}

export function classicPhrasesWith(more: MoreWords): Phrases<ClassicView> {
  const purposes = new Map(Object.entries({ ...PURPOSES, ...more.reasons }));
  const endings = new Map(Object.entries({ ...ENDINGS, ...more.endings }));
  const wordCard = more.describeCard ?? describeCard;

  function amountFor(
    view: ClassicView,
    { amount, reason, square }: Omit<Debt, 'debtor' | 'creditor'>,
  ): string {
    const purpose = purposes.get(reason)?.replace('@', () => site(view, square ?? 0));
    return `${formatMoney(view, amount)} ${purpose ?? `(${reason})`}`;
  }

  return {
    rolled({ player, dice, speedDie }, view) {
      const third =
        speedDie === null ? [] : [typeof speedDie === 'number' ? speedDie : PICTURES[speedDie]];
      return `${nameOf(view, player)} rolls ${listed([...dice, ...third])}.`;
    },
    rolledForRent: ({ player, dice }, view) =>
      `${nameOf(view, player)} rolls ${listed(dice)} for the rent.`,
    moved: ({ player, to, direction }, view) =>
      `${nameOf(view, player)} ${{ forward: 'moves', backward: 'moves back', direct: 'is taken' }[direction]} to ${site(view, to)}.`,
    paid: (paid, view) => payment(view, paid.from, paid.to, amountFor(view, paid)),
    cardDrawn: ({ player, deck, card }, view) =>
      `${nameOf(view, player)} draws from ${DECKS[deck]}: “${wordCard(view, view.rules.decks[deck][card])}”`,
    jailed: ({ player, cause }, view) =>
      `${nameOf(view, player)} is jailed${cause === 'doubles' ? ' for too many doubles' : ''}.`,
    stayedInJail: ({ player }, view) => `${nameOf(view, player)} stays in jail.`,
    released: ({ player, by }, view) => `${nameOf(view, player)} leaves jail ${RELEASES[by]}.`,
    declined: ({ player, square }, view) =>
      `${nameOf(view, player)} declines ${site(view, square)}.`,
    auctionStarted: (auction, view) => `The bank auctions ${prizeOf(view, auction)}.`,
    bidPlaced: ({ player, amount }, view) =>
      `${nameOf(view, player)} bids ${formatMoney(view, amount)}.`,
    bidderPassed: ({ player }, view) => `${nameOf(view, player)} passes.`,
    auctionEnded: (auction, view) =>
      auction.leader === BANK
        ? `Nobody bids for ${prizeOf(view, auction)}.`
        : `${nameOf(view, auction.leader)} wins the auction for ${prizeOf(view, auction)}.`,
    deedTransferred: ({ to, square }, view) => `${site(view, square)} goes to ${nameOf(view, to)}.`,
    jailCardTransferred: ({ from, to }, view) =>
      `${nameOf(view, from)} gives ${nameOf(view, to)} a jail card.`,
    buildingsChanged: ({ square, to }, view) =>
      `${site(view, square)} now has ${to === HOTEL ? 'a hotel' : counted(to, 'house')}.`,
    mortgaged: ({ player, square }, view) =>
      `${nameOf(view, player)} mortgages ${site(view, square)}.`,
    unmortgaged: ({ player, square }, view) =>
      `${nameOf(view, player)} lifts the mortgage on ${site(view, square)}.`,
    tradeOffered: ({ from, to, give, take }, view) =>
      `${nameOf(view, from)} offers ${nameOf(view, to)} ${goodsOf(view, give)} for ${goodsOf(view, take)}.`,
    tradeClosed: ({ from, result }, view) =>
      `${nameOf(view, from)}’s offer ${result === 'lapsed' ? 'lapses' : `is ${result}`}.`,
    debtOpened: (debt, view) =>
      `${nameOf(view, debt.debtor)} owes ${nameOf(view, debt.creditor)} ${amountFor(view, debt)}, and must raise it.`,
    debtLapsed: ({ debtor, creditor }, view) =>
      `${nameOf(view, debtor)}’s debt to ${nameOf(view, creditor)} lapses.`,
    bankrupted: ({ player, creditor, resigned }, view) =>
      `${nameOf(view, player)} ${resigned ? 'resigns, and ' : ''}is bankrupt to ${nameOf(view, creditor)}.`,
    turnEnded: ({ player }, view) => `${nameOf(view, player)}’s turn ends.`,
    gameEnded: ({ reason, winners }, view) =>
      `${endings.get(reason) ?? 'The game is over.'} ${whoWins(view, winners)}`,
  };
}

export const classicPhrases = /* @__PURE__ */ classicPhrasesWith({});
