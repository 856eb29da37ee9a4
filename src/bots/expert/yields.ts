import { memoize } from '../../core/engine/lookup.js';
import { HOTEL, type Money } from '../../games/classic/model/board.js';
import type { Lookup } from '../../games/classic/model/game.js';
import type { Place } from '../../games/classic/model/places.js';
import { holdingsUnder, meanRent, VISITOR } from '../../odds/holding.js';
import { estimatedOdds } from '../../odds/landing.js';
import { type Throw, throwsOf } from '../../odds/throws.js';
import { layoutOf } from '../classic/layout.js';

/** What a lot earns from each roll of a rival. */
export interface Yield {
  /** Unbuilt, by how many other lots of its group the owner has. */
  readonly bare: readonly Money[];
  /** In a whole group of streets, by steps of building. */
  readonly built: readonly Money[];
  /** The same, where steps that lead up to a better one share its gain evenly. */
  readonly smoothed: readonly Money[];
}

/** The odds of a board, in money. */
export interface Yields {
  /** By square number. */
  readonly of: readonly Yield[];
  /** By group of streets: what it earns and costs, built up to where it pays best. */
  readonly bestOf: readonly Readonly<Record<'earns' | 'cost', Money>>[];
  /** The chance that a roll ends on each square. */
  readonly odds: readonly number[];
  readonly throws: readonly Throw[];
}

export const yieldsOf = /* @__PURE__ */ memoize((lookup: Lookup): Yields => {
  const { rules } = lookup;
  const odds = [...estimatedOdds(lookup).squares];
  const throws = throwsOf(rules.dice);
  const holding = holdingsUnder(lookup);

  function earned(lot: Place, others: number, houses: number): Money {
    const view = holding(lot, { owned: others + 1, houses });
    return odds[lot.square] * meanRent(view, lot.square, VISITOR, throws, lookup);
  }

  const levels = [...new Array(rules.housesPerHotel + 1).keys(), HOTEL];
  const of = lookup.tables.places.map((place) => {
    const bare = place.group.map((_, others) => earned(place, others, 0));
    const built =
      place.kind === 'street' ? levels.map((to) => earned(place, place.group.length - 1, to)) : [];
    return { bare, built, smoothed: smooth(built) };
  });
  const bestOf = layoutOf(lookup).groups.map(({ lots, streets }) => {
    const best = { earns: 0, cost: 0 };
    for (const { square, houseCost } of streets ? lots : []) {
      const level = bestLevel(of[square].built, 0);
      best.earns += of[square].built[level];
      best.cost += level * houseCost;
    }
    return best;
  });
  return { of, bestOf, odds, throws };
});

function smooth(built: readonly Money[]): Money[] {
  const smoothed = built.slice(0, 1);
  while (smoothed.length < built.length) {
    const from = smoothed.length - 1;
    const to = bestLevel(built, from);
    const gain = (built[to] - built[from]) / (to - from);
    for (let step = 1; step <= to - from; step++) smoothed.push(built[from] + step * gain);
  }
  return smoothed;
}

/** The steps of building from `from` that earn most for their cost, as a level to reach. */
export function bestLevel(built: readonly Money[], from: number): number {
  let best = from + 1;
  for (let to = from + 2; to < built.length; to++) {
    if ((built[to] - built[from]) / (to - from) > (built[best] - built[from]) / (best - from)) {
      best = to;
    }
  }
  return best;
}
