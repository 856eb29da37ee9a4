// The English that only a narrator needs. It is apart from the phrases, which every app carries.

import { BANK } from '../../../core/model/state.js';
import { AWAITED } from './phases.js';
import {
  classicPhrases,
  facesOf,
  goodsOf,
  HOUSES,
  JAIL_CARDS,
  lotOnSale,
  prizeOf,
} from './phrases.js';
import type { ClassicWords } from './types.js';

const moves: ClassicWords['moves'] = {
  roll: ({ dice, speedDie }, t) => (dice ? `Roll ${facesOf(dice, speedDie, t)}` : 'Roll the dice'),
  endTurn: 'End the turn',
  buy: ({ at, price }, t) => `Buy ${t.square(at)} for ${t.money(price)}`,
  decline: ({ at }, t) => `Decline ${t.square(at)}`,
  bid: ({ amount, at, prize }, t) =>
    `Bid ${t.money(amount)} for ${prize === 'lot' ? '' : `${t.building(prize)} on `}${t.square(at)}`,
  pass: 'Pass',
  build: ({ at, price, prize }, t) =>
    `Build ${t.building(prize)} on ${t.square(at)} for ${t.money(price)}`,
  sell: ({ at, price, prize }, t) =>
    `Sell ${t.building(prize)} from ${t.square(at)} for ${t.money(price)}`,
  mortgage: ({ at, price }, t) => `Mortgage ${t.square(at)} for ${t.money(price)}`,
  unmortgage: ({ at, price }, t) => `Lift the mortgage on ${t.square(at)} for ${t.money(price)}`,
  offerTrade: ({ to, give, take }, t) =>
    `Offer ${t.name(to)} ${goodsOf(give, t)} for ${goodsOf(take, t)}`,
  acceptTrade: 'Accept the offer',
  rejectTrade: 'Reject the offer',
  cancelTrade: 'Withdraw the offer',
  payFine: ({ price }, t) => `Pay ${t.money(price)} to leave jail`,
  useJailCard: 'Use a jail card',
  payCard: ({ price }, t) => `Pay ${t.money(price)}`,
  drawChance: 'Draw a Chance card',
  takeBus: ({ steps, at }, t) =>
    `Take the bus ${t.count(steps, { one: 'square', other: 'squares' })}, to ${t.square(at)}`,
  moveTo: ({ at }, t) => `Move to ${t.square(at)}`,
  payDebt: ({ price }, t) => `Pay the debt of ${t.money(price)}`,
  declareBankruptcy: 'Declare bankruptcy',
  resign: 'Resign',
};

const phases: ClassicWords['phases'] = {
  roll: ({ player }, t) => `${t.name(player)} must roll${t.view.turn.doubles > 0 ? ' again' : ''}.`,
  endTurn: ({ player, allowed }, t) =>
    allowed.length > 0
      ? `${t.name(player)} may ${t.either(allowed)}, and must then end the turn.`
      : `${t.name(player)} must end the turn.`,
  buy: (sale, t) =>
    sale.allowed.includes('decline')
      ? `${t.name(sale.player)} may buy ${lotOnSale(sale, t)}, or decline it.`
      : `${t.name(sale.player)} must buy ${lotOnSale(sale, t)}.`,
  auction(auction, t) {
    const { prize, leader, bid, bidders } = auction;
    const lead =
      leader === BANK ? 'Nobody has bid' : `${t.name(leader)} leads with ${t.money(bid)}`;
    const onSale = prize === 'lot' ? lotOnSale(auction, t) : prizeOf(auction, t);
    return `The bank auctions ${onSale}. ${lead}. Still bidding: ${t.list(bidders.map(t.name))}.`;
  },
  debt: (debt, t) =>
    `${t.name(debt.debtor)} owes ${t.name(debt.creditor)} ${t.payment(debt)}, and must raise it or go bankrupt.`,
  trade: ({ id, from, to, give, take }, t) =>
    `${t.name(from)} offers ${t.name(to)} ${goodsOf(give, t)} for ${goodsOf(take, t)} (offer ${id}).`,
  rentRoll: ({ player, square, multiplier }, t) =>
    `${t.name(player)} must roll for the rent of ${t.square(square)}: ${multiplier} times the dice.`,
  payOrDraw: ({ player, amount }, t) =>
    `${t.name(player)} must pay ${t.money(amount)}, or draw a Chance card.`,
  bus: ({ player, steps }, t) => `${t.name(player)} must take the bus ${t.either(steps)} squares.`,
  triples: ({ player }, t) => `${t.name(player)} must choose any square to move to.`,
};

export const classicWords = (): ClassicWords => ({
  ...classicPhrases,
  moves,
  phases,
  awaited: AWAITED,
  buildings: {},
  groups: {
    lightBlue: 'light blue',
    darkBlue: 'dark blue',
    station: 'stations',
    utility: 'utilities',
  },
  inJail: (failed, t) =>
    `in jail after ${t.count(failed, { one: 'failed roll', other: 'failed rolls' })}`,
  jailCards: (count, t) => t.count(count, JAIL_CARDS),
  bank({ houses, hotels, others, jackpot, forSale }, t) {
    const hotelsLeft = t.count(hotels, { one: 'hotel', other: 'hotels' });
    return [
      ...(Number.isFinite(houses)
        ? [`The bank has ${t.list([t.count(houses, HOUSES), hotelsLeft, ...others])}.`]
        : []),
      ...(jackpot > 0 ? [`The jackpot is ${t.money(jackpot)}.`] : []),
      forSale.length > 0 ? `For sale: ${forSale.join(' ')}.` : 'Every lot is sold.',
    ].join(' ');
  },
});
