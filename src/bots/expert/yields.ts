import { createGame } from '../../classic/functions.js';
import { HOTEL, type Money } from '../../classic/model/board.js';
import type { Place } from '../../classic/model/places.js';
import type { ClassicRules } from '../../classic/model/rules.js';
import { rentOn } from '../../classic/property/rent.js';
import { lookupOf } from '../../classic/queries.js';
import { memoize } from '../../core/engine/lookup.js';
import { estimatedOdds } from '../../odds/landing.js';
import { type Throw, throwsOf } from '../../odds/throws.js';

/** What a lot earns from each roll of a rival. */
export interface Yield {
  /** Unbuilt, by how many other lots of its group the owner has. */
  readonly bare: readonly Money[];
  /** In a whole group of streets, by steps of building. */
  readonly built: readonly Money[];
}

/** The odds of a board, in money. */
export interface Yields {
  /** By square number. */
  readonly of: readonly Yield[];
  /** The chance that a roll ends on each square. */
  readonly odds: readonly number[];
  readonly throws: readonly Throw[];
  readonly meanThrow: number;
}

export const yieldsOf = /* @__PURE__ */ memoize((rules: ClassicRules): Yields => {
  const lookup = lookupOf({ rules });
  const empty = createGame({ variant: 'classic', seed: 0, rules: { ...rules, dealtDeeds: 0 } });
  const odds = [...estimatedOdds(rules).squares];
  const throws = throwsOf(rules.dice);
  const meanThrow = throws.reduce((sum, { total, chance }) => sum + total * chance, 0);

  function earned({ square, group }: Place, others: number, houses: number): Money {
    const squares = [...empty.squares];
    for (const lot of [square, ...group.filter((at) => at !== square).slice(0, others)]) {
      squares[lot] = { owner: empty.current, houses, mortgaged: false };
    }
    return odds[square] * rentOn({ ...empty, squares }, square, lookup, meanThrow);
  }

  const levels = [...new Array(rules.housesPerHotel + 1).keys(), HOTEL];
  const of = lookup.tables.places.map((place) => ({
    bare: place.group.map((_, others) => earned(place, others, 0)),
    built:
      place.kind === 'street' ? levels.map((to) => earned(place, place.group.length - 1, to)) : [],
  }));
  return { of, odds, throws, meanThrow };
});

/** The steps of building from `from` that earn most for their cost, as a level to reach. */
export function bestLevel({ built }: Yield, from: number): number {
  let best = from + 1;
  for (let to = from + 2; to < built.length; to++) {
    if ((built[to] - built[from]) / (to - from) > (built[best] - built[from]) / (best - from)) {
      best = to;
    }
  }
  return best;
}
