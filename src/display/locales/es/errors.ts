import { HOST } from '../../../core/model/state.js';
import { required } from '../../../core/words/fitting.js';
import type { ErrorWords } from '../../locale.js';
import { JAIL_CARDS, LEVELS, TOKENS } from './nouns.js';

const DUES = { debt: 'su deuda', interest: 'los intereses de las hipotecas' };
const OBSTACLES = {
  corner: 'es una esquina',
  finished: 'está resuelta',
  blocked: 'ya está bloqueada',
};

export const errors: ErrorWords = {
  'unknown-move': ({ variant, move }) =>
    `El juego ${required(variant)} no tiene la jugada «${required(move)}».`,
  'unknown-player': ({ player }) => `En esta partida no juega el número ${required(player)}.`,
  'unknown-square': ({ square }) => `Este tablero no tiene la casilla ${required(square)}.`,
  'game-over': 'La partida ha terminado.',
  'host-only': 'Esa jugada solo puede hacerla el anfitrión.',
  'players-only': 'Esa jugada no puede hacerla el anfitrión.',
  'not-your-turn'({ player, awaitedFor }, t) {
    if (awaitedFor === 'turn') return `Es el turno de ${t.name(player)}.`;
    if (awaitedFor === 'debt') return `La deuda es de ${t.name(player)}.`;
    return player === HOST
      ? 'La partida espera al anfitrión.'
      : `La partida espera a ${t.name(player)}.`;
  },
  'wrong-phase': ({ phase }, t) => `Ahora no: la partida espera ${t.awaited(phase)}.`,
  'stale-move': 'La partida ha avanzado desde que se hizo esa jugada.',
  'player-out': ({ player }, t) => `${t.name(player)} ya no está en la partida.`,
  'dice-required'(params, t) {
    if (params.of === 'diceTotal')
      return `El alquiler de ${t.square(params.square)} necesita el total de los dados.`;
    return params.of === 'dice'
      ? 'Indica los dados que han salido.'
      : 'Indica también el dado veloz.';
  },
  'dice-not-allowed': ({ of }) =>
    of === 'dice'
      ? 'En esta partida los dados se tiran solos.'
      : 'Esta tirada no lleva dado veloz.',
  'invalid-dice': (params, t) =>
    params.of === 'dice'
      ? `Indica ${t.count(params.count, { one: 'dado', other: 'dados' })}, con valores de 1 a ${required(params.sides)}.`
      : 'El dado veloz no tiene esa cara.',

  'cannot-afford': ({ player, amount, cash, shortfall, due }, t) =>
    due
      ? `A ${t.name(player)} le faltarían ${t.money(shortfall)} para pagar ${required(DUES[due])}.`
      : `${t.name(player)} necesita ${t.money(amount)} y tiene ${t.money(cash)}.`,
  'not-a-lot': ({ square }, t) => `${t.square(square)} no puede tener dueño.`,
  'not-a-street': ({ square }, t) => `En ${t.square(square)} no se puede construir.`,
  'not-owner': ({ player, square }, t) => `${t.square(square)} no es de ${t.name(player)}.`,
  'incomplete-group': ({ square }, t) =>
    `Para construir en ${t.square(square)} hace falta todo su grupo.`,
  'group-mortgaged': ({ square }, t) =>
    `Cancela antes todas las hipotecas del grupo de ${t.square(square)}.`,
  'group-has-buildings': ({ square }, t) =>
    `Vende antes todos los edificios del grupo de ${t.square(square)}.`,
  'uneven-building': ({ square, first }, t) =>
    `El grupo debe quedar igualado: ${first === 'build' ? 'construye' : 'vende'} antes en ${t.square(square)}.`,
  'fully-built': ({ square }, t) => `${t.square(square)} no admite más edificios.`,
  'no-buildings': ({ square }, t) => `${t.square(square)} no tiene edificios.`,
  'bank-shortage': ({ building }, t) => `A la banca no le queda ni ${t.building(building)}.`,
  'already-mortgaged': ({ square }, t) => `${t.square(square)} ya tiene una hipoteca.`,
  'not-mortgaged': ({ square }, t) => `${t.square(square)} no tiene hipoteca.`,
  'not-bidding': ({ player, building }, t) =>
    building
      ? `Habría que subastar ${t.building(building)}, y ${t.name(player)} no puede pujar.`
      : `${t.name(player)} no participa en esta subasta.`,
  'bid-too-low': ({ min }, t) => `Puja al menos ${t.money(min)}.`,
  'highest-bidder': 'Quien va en cabeza no puede pasar.',
  'wrong-square'({ prize, square }, t) {
    if (prize === 'lot') return 'Esa propiedad no está en subasta.';
    return square === null
      ? `Una puja por ${t.building(prize)} debe indicar su casilla.`
      : `En ${t.square(square)} no cabe ${t.building(prize)}.`;
  },
  'in-jail': 'Quien está en la cárcel debe pagar, usar un indulto o tirar.',
  'not-in-jail': ({ player }, t) => `${t.name(player)} no está en la cárcel.`,
  'no-jail-card': ({ player, held, needed }, t) =>
    `${t.name(player)} tiene ${t.count(held, JAIL_CARDS)} y necesita ${required(needed)}.`,
  'trading-off': 'En esta partida no hay tratos.',
  'building-off': 'En esta partida no se construye.',
  'mortgages-off': 'En esta partida no hay hipotecas.',
  'too-many-offers': ({ limit }, t) =>
    `Solo se permite hacer ${t.count(limit, { one: 'oferta', other: 'ofertas' })} por turno.`,
  'invalid-trade'(params, t) {
    if (params.fault === 'twice') return `${t.square(params.square)} aparece dos veces.`;
    if (params.fault === 'lacking') {
      return `${t.name(params.player)} no tiene ${t.items(params.item, params.count)}.`;
    }
    return params.fault === 'self' ? 'Un trato es cosa de dos.' : 'La oferta está vacía.';
  },
  'stale-offer': 'Esa no es la oferta abierta.',
  'not-your-offer': ({ player }, t) => `Eso solo puede hacerlo ${t.name(player)}.`,
  'can-still-pay': 'Vendiendo e hipotecando se cubriría esta deuda.',
  'invalid-steps': ({ steps }, t) => `El autobús recorre ${t.either(steps)} casillas.`,

  'no-token': ({ player, token }, t) =>
    `${t.name(player)} no tiene ninguna ficha ${required(TOKENS[token])}.`,
  'level-closed': ({ level }) =>
    `El nivel ${required(LEVELS[level])} de esta casilla está cerrado.`,
  'cannot-block': ({ square, obstacle }) =>
    `La casilla ${required(square)} ${required(OBSTACLES[obstacle])}.`,
  'stale-verdict': ({ id }) => `La respuesta ${required(id)} no está pendiente de corrección.`,
  'already-voted': ({ player }, t) => `${t.name(player)} ya ha votado por terminar.`,
  'not-voted': ({ player }, t) => `${t.name(player)} no tiene ningún voto que retirar.`,

  'invalid-rules': 'El texto de las reglas no es un JSON completo.',
  'invalid-save': 'Los datos guardados están dañados.',
  'newer-format': 'Estos datos se guardaron con una versión más reciente.',
  'too-large': 'Los datos son demasiado grandes.',
  'too-deep': 'Los datos tienen demasiados niveles.',
  'out-of-range': 'Ese número está fuera de los límites.',
  'game-not-over': 'Solo se puede anotar una partida terminada.',
  'duplicate-game': ({ id }) => `Ya hay otra partida anotada como «${required(id)}».`,
};
