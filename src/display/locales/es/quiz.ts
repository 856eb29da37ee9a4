import type { Terms } from '../../../core/words/terms.js';
import type { RevealedQuestion } from '../../../games/quiz/model/question.js';
import { answerOf, levelOf, questionOf } from '../../../games/quiz/words/facts.js';
import { squareName } from '../../../games/quiz/words/phrases.js';
import type { QuizWords } from '../../locale.js';
import { HOST_ENDING, hostMoves, turnSkipped } from './host.js';
import { LEVELS, TOKENS } from './nouns.js';

const CORNERS = {
  start: 'Salida',
  extraTry: 'Intento extra',
  skipLevel: 'Salto de nivel',
  block: 'Bloqueo',
};

const MARKS = { right: 'es correcta', wrong: 'es incorrecta', void: 'no cuenta' };
const VERDICTS = {
  right: 'Darla por correcta',
  wrong: 'Darla por incorrecta',
  void: 'No contarla',
};
const PASSES = {
  choice: 'pasa',
  blocked: 'encuentra un bloqueo y debe pasar',
  finished: 'debe pasar, porque la casilla está resuelta',
};

function solution({ kind, prompt, answers, explanation }: RevealedQuestion, t: Terms): string {
  const key = (kind === 'multi' || kind === 'match' ? t.list : t.either)(
    answers.map((answer) => `«${answer}»`),
  );
  const told = key ? `La respuesta a «${prompt}» es ${key}.` : `«${prompt}» queda cerrada.`;
  return explanation ? `${told} ${explanation}` : told;
}

const events: QuizWords['events'] = {
  moved: ({ player, to }, t) => `${t.name(player)} va a ${t.square(to)}.`,
  tokenGained: ({ player, token }, t) => `${t.name(player)} gana una ficha ${TOKENS[token]}.`,
  tokenSpent: ({ player, token }, t) => `${t.name(player)} gasta una ficha ${TOKENS[token]}.`,
  tokenReturned: ({ player, token }, t) => `${t.name(player)} recupera una ficha ${TOKENS[token]}.`,
  asked: ({ player, level, question }, t) =>
    `${t.name(player)} elige la pregunta de nivel ${LEVELS[level]}: ${question.prompt}`,
  submitted: ({ player }, t) => `La respuesta de ${t.name(player)} pasa a corrección.`,
  marked({ player, result, gaveUp, feedback }, t) {
    const told = gaveUp
      ? `${t.name(player)} se rinde.`
      : `La respuesta de ${t.name(player)} ${MARKS[result]}.`;
    return feedback ? `${told} ${feedback}` : told;
  },
  solved: ({ player, square, level }, t) =>
    `${t.name(player)} se queda con ${t.square(square)} al resolver el nivel ${LEVELS[level]}.`,
  passed: ({ player, cause }, t) => `${t.name(player)} ${PASSES[cause]}.`,
  keyRevealed: ({ question }, t) => solution(question, t),
  blocked: ({ player, square }, t) => `${t.name(player)} bloquea ${t.square(square)}.`,
  blockLifted: ({ player, square }, t) =>
    `Se levanta el bloqueo de ${t.name(player)} en ${t.square(square)}.`,
  voted: ({ player }, t) => `${t.name(player)} vota por terminar la partida.`,
  voteWithdrawn: ({ player }, t) => `${t.name(player)} retira su voto.`,
  turnSkipped,
  disqualified: ({ player, cause }, t) =>
    cause === 'host'
      ? `El anfitrión saca a ${t.name(player)} de la partida.`
      : `${t.name(player)} baja de cero y queda fuera.`,
};

const moves: QuizWords['moves'] = {
  roll: ({ dice }, t) => (dice ? `Sacar ${t.list(dice)}` : 'Tirar'),
  attempt(move, t) {
    const { level, worth } = levelOf(move);
    return `Intentar el nivel ${LEVELS[level]} por ${t.money(worth)}${move.extraTry ? ', con un intento extra' : ''}`;
  },
  answer: (move, t) => `Responder «${answerOf(move, t)}»`,
  giveUp: 'Rendirse',
  pass({ stakes: { rent } }, t) {
    return rent > 0 ? `Pasar y pagar ${t.money(rent)}` : 'Pasar';
  },
  block: ({ square }, t) => `Bloquear ${t.square(square)}`,
  voteToEnd: 'Votar por terminar la partida',
  withdrawVote: 'Retirar el voto',
  verdict: ({ result }) => VERDICTS[result],
  skipTurn: hostMoves.skipTurn,
  renamePlayer: hostMoves.renamePlayer,
  award: ({ target, amount }, t) =>
    amount < 0
      ? `Quitar ${t.money(-amount)} a ${t.name(target)}`
      : `Dar ${t.money(amount)} a ${t.name(target)}`,
  removePlayer: hostMoves.removePlayer,
  endGame: hostMoves.endGame,
};

const phases: QuizWords['phases'] = {
  roll: (_, t) => `${t.name(t.view.current)} debe tirar.`,
  choose({ square, stakes, mayPass }, t) {
    const levels = stakes.levels.map(
      ({ level, worth, penalty }) =>
        `${LEVELS[level]} (+${t.number(worth)}, o −${t.number(penalty)} si falla)`,
    );
    return `${t.name(t.view.current)} ${mayPass ? `puede intentar ${t.square(square)} o pasar` : `debe intentar ${t.square(square)}`}. Niveles abiertos: ${t.list(levels)}.`;
  },
  answer: (attempt, t) =>
    `${t.name(t.view.current)} debe responder a la pregunta de nivel ${LEVELS[attempt.level]}: ${questionOf(attempt)}`,
  verdict: (attempt, t) =>
    `El anfitrión debe corregir la respuesta de ${t.name(t.view.current)} (${attempt.id}) a: ${questionOf(attempt)}`,
};

export const quiz: QuizWords = {
  events,
  moves,
  phases,
  reasons: {
    start: 'de la Salida',
    answer: 'por acertar',
    penalty: 'por fallar',
    steal: 'por perder la casilla',
    rent: 'de alquiler',
    award: 'por decisión del anfitrión',
  },
  endings: {
    'board-cleared': 'Todas las casillas están resueltas.',
    vote: 'La mesa acuerda terminar la partida.',
    'nobody-left': 'No queda nadie en juego.',
    'max-rounds': 'Ha terminado la última ronda.',
    host: HOST_ENDING,
  },
  awaited: {
    roll: 'una tirada',
    choose: 'la decisión de intentarlo o pasar',
    answer: 'una respuesta',
    verdict: 'la corrección del anfitrión',
    over: 'otra partida',
  },
  square: (at, { view }) => squareName(view, at, CORNERS),
  money: (amount, t) => t.count(amount, { one: 'punto', other: 'puntos' }),
  tokens: (token, count, t) =>
    `${t.count(count, { one: 'ficha', other: 'fichas' })} ${TOKENS[token]}`,
};
