// The five rules with their words, in English and in Spanish. The Spanish is model-written.
import { immunity } from './immunity.js';
import { INSTALMENTS, loans } from './loans.js';
import { rentQuestion } from './rent-question.js';
import { subway } from './subway.js';
import { swapPlaces } from './swap-places.js';

const wordedSubway: typeof subway = {
  ...subway,
  words: {
    phases: {
      platform: ({ player, to, fare }, t) =>
        `${t.name(player)} may ride to ${t.square(to)} for ${t.money(fare)}.`,
    },
    moves: { stayOff: 'Stay here', ride: 'Take the subway' },
    reasons: { fare: 'for the subway' },
  },
  translations: {
    es: {
      phases: {
        platform: ({ player, to, fare }, t) =>
          `${t.name(player)} puede viajar a ${t.square(to)} por ${t.money(fare)}.`,
      },
      moves: { stayOff: 'Quedarse aquí', ride: 'Tomar el metro' },
      reasons: { fare: 'por el metro' },
    },
  },
};

const wordedSwap: typeof swapPlaces = {
  ...swapPlaces,
  words: { cards: { swapPlaces: 'Change places with your richest rival.' } },
  translations: { es: { cards: { swapPlaces: 'Cambia de sitio con tu rival de mayor fortuna.' } } },
};

const owing = (data: Record<string, number>, name: (player: number) => string) =>
  Object.entries(data).flatMap(([player, left]) =>
    left > 0 ? `${name(Number(player))} (${left})` : [],
  );

const wordedLoans: typeof loans = {
  ...loans,
  words: {
    moves: {
      borrow(_, t) {
        const { amount, instalment } = t.view.rules.extensions.loans;
        return `Borrow ${t.money(amount)}, and repay ${t.money(instalment)} a turn for ${INSTALMENTS} turns`;
      },
    },
    reasons: { loan: 'as a loan', instalment: 'toward the loan' },
    errors: { 'has-loan': 'Pay back your last loan first.' },
    data: (data, t) => `Instalments still owed: ${t.list(owing(data, t.name)) || 'none'}.`,
  },
  translations: {
    es: {
      moves: {
        borrow(_, t) {
          const { amount, instalment } = t.view.rules.extensions.loans;
          return `Pedir un préstamo de ${t.money(amount)}, y devolver ${t.money(instalment)} por turno durante ${INSTALMENTS} turnos`;
        },
      },
      reasons: { loan: 'de préstamo', instalment: 'de cuota del préstamo' },
      errors: { 'has-loan': 'Devuelve antes tu último préstamo.' },
      data: (data, t) => `Cuotas pendientes: ${t.list(owing(data, t.name)) || 'ninguna'}.`,
    },
  },
};

const pacts = (data: string[], name: (player: number) => string) =>
  data.map((pact) => pact.split('+').map(Number).map(name).join('–'));

const wordedImmunity: typeof immunity = {
  ...immunity,
  words: {
    phases: {
      pact: ({ player, to }, t) =>
        `${t.name(player)} offers ${t.name(to)} a pact: no rent between them.`,
    },
    moves: {
      offerPact: ({ to }, t) => `Offer ${t.name(to)} a pact`,
      refusePact: 'Refuse the pact',
      agreePact: 'Agree to the pact',
    },
    events: {
      pactAnswered: ({ player, from, agreed }, t) =>
        `${t.name(player)} ${agreed ? 'agrees to' : 'refuses'} a pact with ${t.name(from)}.`,
    },
    errors: { 'no-pact': 'A pact needs a rival with whom you have none.' },
    data: (data, t) => `Pacts: ${t.list(pacts(data, t.name)) || 'none'}.`,
  },
  translations: {
    es: {
      phases: {
        pact: ({ player, to }, t) =>
          `${t.name(player)} propone a ${t.name(to)} un pacto: no cobrarse alquiler.`,
      },
      moves: {
        offerPact: ({ to }, t) => `Proponer un pacto a ${t.name(to)}`,
        refusePact: 'Rechazar el pacto',
        agreePact: 'Aceptar el pacto',
      },
      events: {
        pactAnswered: ({ player, from, agreed }, t) =>
          `${t.name(player)} ${agreed ? 'acepta' : 'rechaza'} el pacto con ${t.name(from)}.`,
      },
      errors: { 'no-pact': 'Un pacto necesita un rival con quien aún no tengas ninguno.' },
      data: (data, t) => `Pactos: ${t.list(pacts(data, t.name)) || 'ninguno'}.`,
    },
  },
};

const wordedQuestion: typeof rentQuestion = {
  ...rentQuestion,
  words: {
    phases: {
      question: ({ player, rent, a, b }, t) =>
        `${t.name(player)} can halve a rent of ${t.money(rent)}: what is ${a} × ${b}?`,
    },
    moves: { answer: ({ product }) => `Answer ${product}` },
    events: {
      questionMarked: ({ player, a, b, right }, t) =>
        `${t.name(player)} is ${right ? 'right' : 'wrong'}: ${a} × ${b} is ${a * b}. The rent is ${right ? 'halved' : 'not halved'}.`,
    },
  },
  translations: {
    es: {
      phases: {
        question: ({ player, rent, a, b }, t) =>
          `${t.name(player)} puede rebajar a la mitad un alquiler de ${t.money(rent)}: ¿cuánto es ${a} × ${b}?`,
      },
      moves: { answer: ({ product }) => `Responder ${product}` },
      events: {
        questionMarked: ({ player, a, b, right }, t) =>
          `${t.name(player)} ${right ? 'acierta' : 'falla'}: ${a} × ${b} son ${a * b}. El alquiler ${right ? 'baja a la mitad' : 'no baja'}.`,
      },
    },
  },
};

export const townExtensions = [
  wordedSubway,
  wordedSwap,
  wordedLoans,
  wordedImmunity,
  wordedQuestion,
] as const;
