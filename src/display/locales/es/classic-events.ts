import { BANK } from '../../../core/model/state.js';
import { required } from '../../../core/words/fitting.js';
import type { Terms } from '../../../core/words/terms.js';
import type { AuctionPhase } from '../../../games/classic/model/phases.js';
import { buildingsOn } from '../../../games/classic/words/phrases.js';
import type { ClassicWords } from '../../locale.js';
import { facesOf, goodsOf, HOUSES, SQUARES } from './nouns.js';

const DECKS = { chance: 'Suerte', communityChest: 'Caja de Comunidad' };
const WAYS = { forward: 'avanza hasta', backward: 'retrocede hasta', direct: 'va directamente a' };
const RELEASES = {
  fine: 'pagando la multa',
  card: 'con un indulto',
  double: 'con un doble',
  extension: 'gratis',
};
const RESULTS = {
  accepted: 'Se acepta',
  rejected: 'Se rechaza',
  cancelled: 'Se retira',
  lapsed: 'Caduca',
};

const prizeOf = ({ prize, square }: Pick<AuctionPhase, 'prize' | 'square'>, t: Terms) =>
  prize === 'lot' ? t.square(square) : t.building(prize);

export const events: ClassicWords['events'] = {
  rolled: ({ player, dice, speedDie }, t) =>
    `${t.name(player)} saca ${facesOf(dice, speedDie, t)}.`,
  rolledForRent: ({ player, dice }, t) =>
    `${t.name(player)} saca ${t.list(dice)} para el alquiler.`,
  moved: ({ player, to, direction }, t) =>
    `${t.name(player)} ${required(WAYS[direction])} ${t.square(to)}.`,
  cardDrawn: ({ player, deck, card }, t) =>
    `${t.name(player)} roba de ${DECKS[deck]}: «${t.card(t.view.rules.decks[deck][card])}»`,
  jailed: ({ player, cause }, t) =>
    `${t.name(player)} entra en la cárcel${cause === 'doubles' ? ' por sacar demasiados dobles' : ''}.`,
  stayedInJail: ({ player }, t) => `${t.name(player)} sigue en la cárcel.`,
  released: ({ player, by }, t) => `${t.name(player)} sale de la cárcel ${RELEASES[by]}.`,
  declined: ({ player, square }, t) => `${t.name(player)} no compra ${t.square(square)}.`,
  auctionStarted: (auction, t) => `La banca subasta ${prizeOf(auction, t)}.`,
  bidPlaced: ({ player, amount }, t) => `${t.name(player)} puja ${t.money(amount)}.`,
  bidderPassed: ({ player }, t) => `${t.name(player)} pasa.`,
  auctionEnded: (auction, t) =>
    auction.leader === BANK
      ? `Nadie puja por ${prizeOf(auction, t)}.`
      : `${t.name(auction.leader)} gana la subasta de ${prizeOf(auction, t)}.`,
  deedTransferred: ({ to, square }, t) => `${t.square(square)} pasa a manos de ${t.name(to)}.`,
  jailCardTransferred: ({ from, to }, t) => `${t.name(from)} entrega un indulto a ${t.name(to)}.`,
  buildingsChanged: ({ square, to }, t) =>
    to === 0
      ? `${t.square(square)} ya no tiene ${t.view.rules.board[square].kind === 'street' ? 'casas' : 'edificios'}.`
      : `${t.square(square)} tiene ahora ${buildingsOn(square, to, HOUSES, t)}.`,
  mortgaged: ({ player, square }, t) => `${t.name(player)} hipoteca ${t.square(square)}.`,
  unmortgaged: ({ player, square }, t) =>
    `${t.name(player)} cancela la hipoteca de ${t.square(square)}.`,
  tradeOffered: ({ from, to, give, take }, t) =>
    `${t.name(from)} propone un trato a ${t.name(to)}: ${goodsOf(give, t)} a cambio de ${goodsOf(take, t)}.`,
  tradeClosed: ({ from, result }, t) => `${RESULTS[result]} la oferta de ${t.name(from)}.`,
  debtOpened: (debt, t) =>
    `${t.name(debt.debtor)} debe a ${t.name(debt.creditor)} ${t.payment(debt)}, y tiene que reunir el dinero.`,
  debtLapsed: ({ debtor, creditor }, t) =>
    `Se anula la deuda de ${t.name(debtor)} con ${t.name(creditor)}.`,
  bankrupted: ({ player, creditor, resigned }, t) =>
    `${t.name(player)} ${resigned ? 'abandona' : 'quiebra'}, y sus bienes pasan a ${t.name(creditor)}.`,
};

export const reasons: ClassicWords['reasons'] = {
  salary: 'de sueldo',
  purchase: (square) => `por ${square}`,
  auction: (square) => `por ${square}`,
  rent: (square) => `de alquiler por ${square}`,
  tax: (square) => `por ${square}`,
  card: 'según dice la carta',
  repairs: 'por reparaciones',
  fine: 'para salir de la cárcel',
  freeParking: (square) => `en ${square}`,
  building: (square) => `para construir en ${square}`,
  sale: (square) => `por vender en ${square}`,
  mortgage: (square) => `por hipotecar ${square}`,
  unmortgage: (square) => `para liberar ${square}`,
  interest: 'de intereses',
  trade: 'en el trato',
  bankruptcy: 'de la liquidación',
};

export const cards: ClassicWords['cards'] = {
  advanceTo: ({ to }, t) => `Sigue tu camino hasta ${t.square(to)}.`,
  moveBackTo: ({ to }, t) => `Vuelve sobre tus pasos hasta ${t.square(to)}.`,
  moveBack: ({ spaces }, t) => `Te has equivocado de calle: retrocede ${t.count(spaces, SQUARES)}.`,
  nearestStation: ({ rentMultiplier }) =>
    `Corre a la próxima estación, donde el alquiler se multiplica por ${rentMultiplier}.`,
  nearestUtility: ({ diceMultiplier }) =>
    `Pásate por la próxima compañía, donde el alquiler es una nueva tirada por ${diceMultiplier}.`,
  goToJail: 'Te detienen y te llevan a la cárcel.',
  getOutOfJail: 'Un indulto: guárdalo hasta que quieras salir de la cárcel, o negocia con él.',
  collect: ({ amount }, t) => `Un golpe de suerte te trae ${t.money(amount)}.`,
  pay: ({ amount }, t) => `Vence una factura de ${t.money(amount)}.`,
  payEach: ({ amount }, t) => `Invitas tú: da ${t.money(amount)} a cada rival.`,
  collectFromEach: ({ amount }, t) => `Cada rival pone ${t.money(amount)} para ti.`,
  payOrDrawChance: ({ amount }, t) =>
    `Paga ${t.money(amount)}, o arriésgate con una carta de Suerte.`,
  repairs: ({ perHouse, perHotel }, t) =>
    `Hay goteras: ${t.money(perHouse)} por cada casa y ${t.money(perHotel)} por cada hotel.`,
};
