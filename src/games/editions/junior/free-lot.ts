import type { PlayerId } from 'board-rules/classic';
import { defineExtension, type Game, type GameReader } from 'board-rules/extensions';
import * as v from 'valibot';
import { bestFirst, stepsTo, wholeNumber } from '../board.js';
import { appealOf } from './appeal.js';

/** The player advances to one of these lots. It is free if it is unowned, and otherwise charges rent. */
export interface FreeLotCard {
  type: 'freeLot';
  squares: readonly number[];
}

export interface FreeLotTypes {
  name: 'freeLot';
  card: FreeLotCard;
  phase: { type: 'freeLot'; player: PlayerId; squares: readonly number[] };
  move: { type: 'takeLot'; square: number };
  code: 'not-on-card';
}

const squares = v.pipe(v.array(wholeNumber()), v.minLength(1));

function takeLot(game: Game<FreeLotTypes>, player: PlayerId, square: number): void {
  const { now, view } = game;
  const gift = game.isForSale(square) ? () => now.transferDeed(square, player) : undefined;
  now.advance(player, stepsTo(view, player, square), 'card', gift);
}

/** The best choice comes first, so it is the default move, and the one that the bots make. */
function choices(game: GameReader<FreeLotTypes>, player: PlayerId, lots: readonly number[]) {
  const ranked = bestFirst(lots, (square) => appealOf(game, player, square, 'freeIfUnowned'));
  return ranked.map((square) => ({ type: 'takeLot', player, square }) as const);
}

/** The Chance cards that give away a lot. */
export const freeLot = defineExtension<FreeLotTypes>({
  name: 'freeLot',
  version: 1,
  cards: {
    freeLot: {
      shape: v.strictObject({ squares }),
      validate: (card, { board }) =>
        card.squares.every((square) => board[square]?.kind === 'street')
          ? undefined
          : 'must lead to streets',
      play(game, player, card) {
        if (card.squares.length === 1) takeLot(game, player, card.squares[0]);
        else game.now.ask({ type: 'freeLot', player, squares: [...card.squares] });
      },
    },
  },
  phases: {
    freeLot: {
      shape: v.strictObject({ player: wholeNumber(1), squares }),
      answers: (game, phase, player) => choices(game, player, phase.squares),
      isValid: ({ rules }, phase) =>
        phase.squares.every((square) => rules.board[square]?.kind === 'street'),
    },
  },
  moves: {
    takeLot: {
      during: 'freeLot',
      shape: v.strictObject({ square: wholeNumber() }),
      check: (_, { square }, phase) => (phase.squares.includes(square) ? undefined : 'not-on-card'),
      play: (game, { player, square }) => takeLot(game, player, square),
    },
  },
  words: {
    cards: {
      freeLot: (card, t) =>
        `Go on to ${t.either(card.squares.map(t.square))}. If nobody owns it, it is yours for free.`,
    },
    phases: { freeLot: ({ player }, t) => `${t.name(player)} must choose one of the card’s lots.` },
    moves: { takeLot: ({ square }, t) => `Go to ${t.square(square)}` },
    errors: { 'not-on-card': 'The card does not lead to that square.' },
  },
  translations: {
    es: {
      cards: {
        freeLot: (card, t) =>
          `Avanza hasta ${t.either(card.squares.map(t.square))}. Si no tiene dueño, te la quedas gratis.`,
      },
      phases: {
        freeLot: ({ player }, t) =>
          `${t.name(player)} debe elegir una de las propiedades de la carta.`,
      },
      moves: { takeLot: ({ square }, t) => `Ir a ${t.square(square)}` },
      errors: { 'not-on-card': 'La carta no lleva a esa casilla.' },
    },
  },
});
