import { type Card, DECK_NAMES, type Decks } from '../classic/model/board.js';
import { wrap } from '../classic/model/places.js';
import type { ClassicRules } from '../classic/model/rules.js';
import { stepsFor } from '../classic/turn/cards.js';
import { bypass } from './markov.js';

/** The place of a prisoner, as apart from the jail's square. */
export const IN_JAIL = -1;

/** Where a token comes to rest, once any cards are obeyed. */
export interface Stop {
  /** A square, or `IN_JAIL`. */
  readonly place: number;
  /** The card that brought it to a lot, which may change the rent there. */
  readonly card?: Card;
  readonly chance: number;
}

type Board = ClassicRules['board'];

/** One of the ways on from a square: to a stop, or to a square where another card is drawn. */
interface Way extends Stop {
  readonly drawsAgain: boolean;
}

function cardsAt(square: number, board: Board, decks: Decks): readonly Card[] {
  const deck = DECK_NAMES.find((name) => name === board[square].kind);
  return deck ? decks[deck] : [];
}

function waysFrom(from: number, board: Board, decks: Decks): Way[] {
  const placeAt = (square: number) => (board[square].kind === 'goToJail' ? IN_JAIL : square);
  const cards = cardsAt(from, board, decks);
  if (cards.length === 0) return [{ place: placeAt(from), chance: 1, drawsAgain: false }];
  const chance = 1 / cards.length;
  return cards.map((card) => {
    const steps = stepsFor(card, from, board);
    if (steps === undefined) {
      return { place: card.type === 'goToJail' ? IN_JAIL : from, chance, drawsAgain: false };
    }
    const to = wrap(from + steps, board.length);
    const drawsAgain = cardsAt(to, board, decks).length > 0;
    const setsRent = card.type === 'nearestStation' || card.type === 'nearestUtility';
    return { place: placeAt(to), card: setsRent ? card : undefined, chance, drawsAgain };
  });
}

/**
 * The stops that follow an arrival on each square. Draws can lead to one another in a ring, so they
 * are solved as a chain of their own, with a state for each square and then one for each stop.
 * `checkSize` is told how many states that makes.
 */
export function stopsOf(board: Board, decks: Decks, checkSize: (states: number) => void): Stop[][] {
  const ways = board.map((_, square) => waysFrom(square, board, decks));
  const keyOf = ({ place, card }: Way) => `${place} ${card ? JSON.stringify(card) : ''}`;
  const ends = ways.flat().filter(({ drawsAgain }) => !drawsAgain);
  const stops = [...new Map(ends.map((way) => [keyOf(way), way])).values()];
  const keys = stops.map(keyOf);
  checkSize(board.length + stops.length);

  const rows = ways.map((onward) => {
    const row = new Float64Array(board.length + stops.length);
    for (const way of onward) {
      row[way.drawsAgain ? way.place : board.length + keys.indexOf(keyOf(way))] += way.chance;
    }
    return row;
  });
  for (const [square, row] of rows.entries()) bypass(square, row, rows);
  return rows.map((row) => {
    const reached: Stop[] = [];
    for (let at = 0; at < stops.length; at++) {
      const chance = row[board.length + at];
      if (chance > 0) reached.push({ place: stops[at].place, card: stops[at].card, chance });
    }
    return reached;
  });
}
