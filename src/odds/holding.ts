import type { PlayerId } from '../core/model/state.js';
import type { Lookup, RentTerms } from '../games/classic/model/game.js';
import type { Place } from '../games/classic/model/places.js';
import type { ClassicView } from '../games/classic/model/state.js';
import { rentOn } from '../games/classic/operations/rent.js';
import type { Throw } from './throws.js';

export const VISITOR = 2;

/** How much of a lot's group its owner has, and what stands on it. */
export interface Level {
  readonly owned: number;
  readonly houses: number;
}

/** Gives made-up games in which a rival of `VISITOR` holds one lot at a level, to ask its rent of. */
export function holdingsUnder(lookup: Lookup): (lot: Place, level: Level) => ClassicView {
  const empty = lookup.tables.sampleGame();
  const game = lookup.tables.gameOf(empty);
  const owner = empty.players.find(({ id }) => game.sideOf(id) !== game.sideOf(VISITOR))?.id ?? 1;
  return ({ square, group }, { owned, houses }) => {
    const squares = [...empty.squares];
    for (const lot of [square, ...group.filter((other) => other !== square)].slice(0, owned)) {
      squares[lot] = { owner, houses, mortgaged: false };
    }
    return { ...empty, squares };
  };
}

/** The mean rent of a visit. Only a utility's goes by the dice. */
export function meanRent(
  view: ClassicView,
  square: number,
  visitor: PlayerId,
  throws: readonly Throw[],
  lookup: Lookup,
  terms?: RentTerms,
): number {
  const game = lookup.tables.gameOf(view);
  const rentAt = (total: number) => rentOn(game, square, visitor, total, terms);
  if (lookup.tables.places[square].kind !== 'utility') return rentAt(0);
  return throws.reduce((sum, { total, chance }) => sum + chance * rentAt(total), 0);
}
