import { BANK } from '../../../core/model/state.js';
import { lotOnSale } from '../../../games/classic/words/phrases.js';
import type { ClassicWords } from '../../locale.js';
import { cards, events, reasons } from './classic-events.js';
import { facesOf, goodsOf, HOUSES, JAIL_CARDS, SQUARES } from './nouns.js';

const moves: ClassicWords['moves'] = {
  roll: ({ dice, speedDie }, t) =>
    dice ? `Sacar ${facesOf(dice, speedDie, t)}` : 'Tirar los dados',
  endTurn: 'Terminar el turno',
  buy: ({ at, price }, t) => `Comprar ${t.square(at)} por ${t.money(price)}`,
  decline: ({ at }, t) => `No comprar ${t.square(at)}`,
  bid: ({ amount, at, prize }, t) =>
    `Pujar ${t.money(amount)} por ${prize === 'lot' ? '' : `${t.building(prize)} en `}${t.square(at)}`,
  pass: 'Pasar',
  build: ({ at, price, prize }, t) =>
    `Construir ${t.building(prize)} en ${t.square(at)} por ${t.money(price)}`,
  sell: ({ at, price, prize }, t) =>
    `Vender ${t.building(prize)} de ${t.square(at)} por ${t.money(price)}`,
  mortgage: ({ at, price }, t) => `Hipotecar ${t.square(at)} por ${t.money(price)}`,
  unmortgage: ({ at, price }, t) => `Cancelar la hipoteca de ${t.square(at)} por ${t.money(price)}`,
  offerTrade: ({ to, give, take }, t) =>
    `Proponer a ${t.name(to)}: ${goodsOf(give, t)} a cambio de ${goodsOf(take, t)}`,
  acceptTrade: 'Aceptar la oferta',
  rejectTrade: 'Rechazar la oferta',
  cancelTrade: 'Retirar la oferta',
  payFine: ({ price }, t) => `Pagar ${t.money(price)} para salir de la cárcel`,
  useJailCard: 'Usar un indulto',
  payCard: ({ price }, t) => `Pagar ${t.money(price)}`,
  drawChance: 'Robar una carta de Suerte',
  takeBus: ({ steps, at }, t) => `Ir en autobús ${t.count(steps, SQUARES)}, hasta ${t.square(at)}`,
  moveTo: ({ at }, t) => `Ir a ${t.square(at)}`,
  payDebt: ({ price }, t) => `Pagar la deuda de ${t.money(price)}`,
  declareBankruptcy: 'Declararse en quiebra',
  resign: 'Abandonar',
};

const VERBS = {
  decline: 'no comprar',
  build: 'construir',
  mortgage: 'hipotecar',
  trade: 'negociar',
};

const phases: ClassicWords['phases'] = {
  roll: ({ player }, t) =>
    `${t.name(player)} debe tirar${t.view.turn.doubles > 0 ? ' otra vez' : ''}.`,
  endTurn: ({ player, allowed }, t) =>
    allowed.length > 0
      ? `${t.name(player)} puede ${t.either(allowed.map((it) => VERBS[it]))}, y luego debe terminar el turno.`
      : `${t.name(player)} debe terminar el turno.`,
  buy: (sale, t) =>
    `${t.name(sale.player)} ${sale.allowed.includes('decline') ? 'decide si compra' : 'debe comprar'} ${lotOnSale(sale, t)}.`,
  auction({ prize, square, price, leader, bid, bidders }, t) {
    const lead =
      leader === BANK ? 'Nadie ha pujado' : `${t.name(leader)} va en cabeza con ${t.money(bid)}`;
    const onSale = prize === 'lot' ? lotOnSale({ square, price }, t) : t.building(prize);
    return `La banca subasta ${onSale}. ${lead}. En la subasta: ${t.list(bidders.map(t.name))}.`;
  },
  debt: (debt, t) =>
    `${t.name(debt.debtor)} debe a ${t.name(debt.creditor)} ${t.payment(debt)}, y tiene que reunir el dinero o quebrar.`,
  trade: ({ id, from, to, give, take }, t) =>
    `${t.name(from)} propone a ${t.name(to)}: ${goodsOf(give, t)} a cambio de ${goodsOf(take, t)} (oferta ${id}).`,
  rentRoll: ({ player, square, multiplier }, t) =>
    `${t.name(player)} debe tirar para el alquiler de ${t.square(square)}: los dados por ${multiplier}.`,
  payOrDraw: ({ player, amount }, t) =>
    `${t.name(player)} debe pagar ${t.money(amount)} o robar una carta de Suerte.`,
  bus: ({ player, steps }, t) =>
    `${t.name(player)} debe ir en autobús ${t.either(steps)} casillas.`,
  triples: ({ player }, t) => `${t.name(player)} debe elegir a qué casilla ir.`,
};

export const classic: ClassicWords = {
  events,
  reasons,
  cards,
  moves,
  phases,
  endings: {
    'last-player': 'Solo queda una persona en juego.',
    'first-bankruptcy': 'La primera quiebra pone fin a la partida.',
    'max-rounds': 'Ha terminado la última ronda.',
  },
  awaited: {
    roll: 'una tirada',
    endTurn: 'el final del turno',
    buy: 'la decisión de comprar o no',
    auction: 'las pujas',
    debt: 'el pago de una deuda',
    trade: 'la respuesta a una oferta',
    rentRoll: 'una tirada para el alquiler',
    payOrDraw: 'la decisión de pagar o robar',
    bus: 'la elección de un autobús',
    triples: 'la elección de una casilla',
    over: 'otra partida',
  },
  buildings: {
    house: { one: 'una casa', other: 'casas' },
    hotel: { one: 'un hotel', other: 'hoteles' },
    skyscraper: { one: 'un rascacielos', other: 'rascacielos' },
    depot: { one: 'una cochera', other: 'cocheras' },
  },
  groups: {
    brown: 'marrón',
    lightBlue: 'celeste',
    pink: 'rosa',
    orange: 'naranja',
    red: 'rojo',
    yellow: 'amarillo',
    green: 'verde',
    darkBlue: 'azul',
    station: 'estaciones',
    utility: 'compañías',
  },
  money: (amount, t) => t.currency(amount, t.view.rules.currency),
  inJail: (failed, t) =>
    `en la cárcel tras ${t.count(failed, { one: 'tirada fallida', other: 'tiradas fallidas' })}`,
  jailCards: (count, t) => t.count(count, JAIL_CARDS),
  bank({ houses, hotels, others, jackpot, forSale }, t) {
    const hotelsLeft = t.count(hotels, { one: 'hotel', other: 'hoteles' });
    return [
      ...(Number.isFinite(houses)
        ? [`La banca tiene ${t.list([t.count(houses, HOUSES), hotelsLeft, ...others])}.`]
        : []),
      ...(jackpot > 0 ? [`El bote es de ${t.money(jackpot)}.`] : []),
      forSale.length > 0 ? `En venta: ${forSale.join(' ')}.` : 'No queda nada en venta.',
    ].join(' ');
  },
};
