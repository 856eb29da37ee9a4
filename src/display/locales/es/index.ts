import { cleanName } from '../../../core/kit/players.js';
import type { PlayerId } from '../../../core/model/state.js';
import { BANK } from '../../../core/model/state.js';
import type { Terms } from '../../../core/words/terms.js';
import { beforeStop } from '../../../games/starter/words/phrases.js';
import type { CommonWords, Locale, StarterWords } from '../../locale.js';
import type { BoardWords } from '../../pictures/words.js';
import { classic } from './classic.js';
import { errors } from './errors.js';
import { extensions } from './extensions.js';
import { problems } from './problems.js';
import { quiz } from './quiz.js';

function whoWins(winners: readonly PlayerId[], t: Terms): string {
  if (winners.length === 0) return 'No gana nadie.';
  return `${winners.length > 1 ? 'Comparten la victoria' : 'Gana'} ${t.list(winners.map(t.name))}.`;
}

const common: CommonWords = {
  events: {
    rolled: ({ player, dice }, t) => `${t.name(player)} saca ${t.list(dice)}.`,
    moved: ({ player, to }, t) => `${t.name(player)} va a la casilla ${t.number(to)}.`,
    paid: (paid, t) =>
      paid.from === BANK
        ? `${t.name(paid.to)} recibe ${t.payment(paid)}.`
        : `${t.name(paid.from)} paga a ${t.name(paid.to)} ${t.payment(paid)}.`,
    turnEnded: ({ player }, t) => `Termina el turno de ${t.name(player)}.`,
    gameEnded: ({ reason, winners }, t) => `${t.ending(reason)} ${whoWins(winners, t)}`,
    turnMissed: ({ player }, t) => `${t.name(player)} pierde un turno.`,
    startsFirst: ({ player }, t) => `Empieza ${t.name(player)}.`,
    renamed: ({ from, to }) => `${cleanName(from)} se llama ahora ${cleanName(to)}.`,
  },
  moves: {
    resolveSquare: ({ target, square }, t) => `Llevar a ${t.name(target)} a ${t.square(square)}`,
    chargeRent: ({ target, square }, t) =>
      `Cobrar a ${t.name(target)} el alquiler de ${t.square(square)}`,
  },
  turn: ({ round, maxRounds, player }, t) =>
    `Ronda ${round}${maxRounds ? ` de ${maxRounds}` : ''}, turno de ${t.name(player)}.`,
  seat: (player, t) => `${t.name(player)} (n.º ${player})`,
  on: (square) => `en ${square}`,
  waitingFor: (what) => `La partida espera: ${what}.`,
  ruleOff: (rule) => `En esta partida no se usa la regla «${rule}».`,
  refusedMove: (moveNumber, reason) => `Se rechaza la jugada ${moveNumber}. ${reason}`,
  inSquare: (reason, square) => `${reason} Esa casilla es «${square}».`,
};

const starter: StarterWords = {
  events: { moved: ({ player, to }, t) => `${t.name(player)} va a ${beforeStop(t.square(to))}.` },
  reasons: {
    salary: (square) => `por caer en ${beforeStop(square)}`,
    purchase: (square) => `por ${beforeStop(square)}`,
    rent: (square) => `de alquiler por ${beforeStop(square)}`,
  },
  endings: { 'turns-played': 'Se han jugado todos los turnos.' },
  money: (amount, t) => t.currency(amount, '$'),
  moves: { advance: 'Avanzar' },
  phases: { advance: (_, t) => `${t.name(t.view.current)} debe avanzar.` },
};

const board: BoardWords = {
  title: 'Tablero',
  round: (round) => `Ronda ${round}`,
  gameOver: 'Fin de la partida',
  levels: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil', finished: 'Resuelta' },
  mortgaged: 'Hipotecada',
  status: { current: 'le toca', inJail: 'en la cárcel', out: 'fuera', winner: 'gana' },
  houses: (count) => (count === 1 ? '1 casa' : `${count} casas`),
  hotel: 'un hotel',
  ownedBy: (name) => `de ${name}`,
  blockedBy: (name) => `bloqueada por ${name}`,
  sentence: (subject, facts) =>
    facts.length > 0 ? `${subject}: ${facts.join(', ')}.` : `${subject}.`,
};

/** Spanish, as written in Spain. It is model-written, and no native speaker has reviewed it. */
export const es: Locale = {
  tag: 'es',
  bank: 'la banca',
  player: (player) => `Jugador ${player}`,
  square: (square) => `Casilla ${square}`,
  building: (name) => ({ one: `un edificio «${name}»`, other: `edificios «${name}»` }),
  gameOver: 'La partida ha terminado.',
  decision: () => 'una decisión',
  common,
  errors,
  problems,
  starter,
  quiz,
  classic,
  extensions,
  board,
};
