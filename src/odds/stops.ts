import type { Destination } from '../core/rules/extension.js';
import type { Card, Decks } from '../games/classic/model/board.js';
import { DECK_NAMES } from '../games/classic/model/board.js';
import type { Lookup, RentTerms } from '../games/classic/model/game.js';
import { wrap } from '../games/classic/model/places.js';
import { bypass } from './markov.js';

/** The place of a prisoner, as apart from the jail's square. */
export const IN_JAIL = -1;

/** Where a token comes to rest, once any cards and squares are obeyed. */
export interface Stop {
  /** A square, or `IN_JAIL`. */
  readonly place: number;
  /** What the card that brought it to a lot makes of the rent there. */
  readonly terms?: RentTerms;
  /** Whether it was put there without settling the square, so that no rent is due. */
  readonly placed?: boolean;
  readonly chance: number;
}

/** One of the ways on from a square: to a stop, or to a square that sends it further. */
interface Way extends Stop {
  readonly goesOn?: boolean;
}

export function squareDestination(
  square: number,
  { rules, tables }: Lookup,
): Destination | undefined {
  const site = rules.board[square];
  return tables.rulebook.squares.get(site.kind)?.odds?.(site, square, rules);
}

export function cardDestination(
  card: Card,
  from: number,
  { rules, tables }: Lookup,
): Destination | undefined {
  return tables.rulebook.cards.get(card.type)?.odds?.(card, from, rules);
}

/** Each is as likely as the next. Where nobody can tell, bots take it that the token stays. */
function destinationsFrom(square: number, decks: Decks, lookup: Lookup): Destination[] {
  const deck = DECK_NAMES.find((name) => name === lookup.rules.board[square].kind);
  const cards = deck ? decks[deck] : [];
  if (cards.length === 0) return [squareDestination(square, lookup) ?? 'stay'];
  return cards.map((card) => cardDestination(card, square, lookup) ?? 'stay');
}

function waysFrom(
  from: number,
  destinations: readonly (readonly Destination[])[],
  jail: number,
): Way[] {
  const chance = 1 / destinations[from].length;
  return destinations[from].map((end) => {
    if (end === 'stay' || end === 'jail')
      return { place: end === 'jail' && jail >= 0 ? IN_JAIL : from, chance };
    if ('place' in end)
      return { place: wrap(end.place, destinations.length), placed: true, chance };
    const place = wrap(from + end.advance, destinations.length);
    const goesOn = destinations[place].some((next) => next !== 'stay');
    return { place, terms: end.terms, chance, goesOn };
  });
}

/**
 * The stops that follow an arrival on each square. Draws can lead to one another in a ring, so they
 * are solved as a chain of their own, with a state for each square and then one for each stop.
 * `checkSize` is told how many states that makes.
 */
export function stopsOf(
  lookup: Lookup,
  decks: Decks,
  checkSize: (states: number) => void,
): Stop[][] {
  const { board } = lookup.rules;
  const destinations = board.map((_, square) => destinationsFrom(square, decks, lookup));
  const ways = board.map((_, square) => waysFrom(square, destinations, lookup.tables.jail));
  const keyOf = ({ place, terms, placed }: Way) => JSON.stringify([place, terms, placed]);
  const ends = ways.flat().filter(({ goesOn }) => !goesOn);
  const stops = [...new Map(ends.map((way) => [keyOf(way), way])).values()];
  const keys = stops.map(keyOf);
  checkSize(board.length + stops.length);

  const rows = ways.map((onward) => {
    const row = new Float64Array(board.length + stops.length);
    for (const way of onward) {
      row[way.goesOn ? way.place : board.length + keys.indexOf(keyOf(way))] += way.chance;
    }
    return row;
  });
  for (const [square, row] of rows.entries()) bypass(square, row, rows);
  return rows.map((row) =>
    stops.flatMap((stop, at) => {
      const chance = row[board.length + at];
      return chance > 0 ? [{ ...stop, chance }] : [];
    }),
  );
}
