// The trader's rules of thumb. They read the printed deeds, and know nothing of the odds.

import { memoize } from '../../core/engine/lookup.js';
import type { Money } from '../../games/classic/model/board.js';
import type { Place } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import type { Cached } from '../classic/cached.js';
import type { Group, Layout } from '../classic/layout.js';
import type { BotContext } from '../classic/tactics.js';

/** Rents climb fastest up to this many houses. */
const SWEET_SPOT = 3;

/** The share of a whole group's premium that all its lots but one are worth. */
const NEARLY_WHOLE = 0.3;

/** What the trader works out once for a board. */
export interface Values {
  /** By group, and then by how many of its lots are held. */
  readonly premiums: readonly Float64Array[];
  /** By a street's `index`, and then by its houses. */
  readonly urgencies: readonly Float64Array[];
  /** The least cash that it keeps, whatever it faces. */
  readonly float: Money;
}

/** What the trader knows beside what every bot does. */
export interface TraderContext extends BotContext {
  readonly values: Values;
  /** Each player's highest rent. */
  readonly topRents: readonly Cached<Money>[];
  /** The lot that it would improve next, if it had the cash. */
  readonly project: Cached<Place | undefined>;
}

/** What so many lots of a group are worth beyond their list prices: half the rents that they open. */
function premium({ lots, streets, needed }: Group, count: number): Money {
  if (count === 0) return 0;
  const { rent } = lots[0];
  if (!streets) return (count * (rent[count - 1] - rent[0])) / 2;
  const rents = lots.reduce((sum, lot) => sum + (lot.rent[SWEET_SPOT] ?? lot.rent[0]), 0);
  const share =
    count >= needed
      ? count / lots.length
      : ((NEARLY_WHOLE * (count - 1)) / (needed - 1)) * (needed / lots.length);
  return (share * rents) / 2;
}

/** The rent that a street's next building adds, for its cost. Three houses each come first. */
function urgency({ rent, houseCost, levels }: Place, houses: number): number {
  if (houses + 1 >= rent.length) return 0;
  const target = Math.max(houses + 1, SWEET_SPOT);
  return (
    (rent[target] - rent[houses]) /
    (target - houses) /
    Math.max(levels[houses]?.next?.price ?? houseCost, 1)
  );
}

export const valuesOf = /* @__PURE__ */ memoize(({ groups, lots, unit }: Layout): Values => {
  const upTo = (length: number, value: (at: number) => number) =>
    Float64Array.from({ length }, (_, at) => value(at));
  const urgencies = lots.map((lot) => upTo(lot.levels.length, (houses) => urgency(lot, houses)));
  const premiums = groups.map((group) => upTo(group.lots.length + 1, (at) => premium(group, at)));
  return { premiums, urgencies, float: unit / 2 };
});

/** A deed's list price, less what clearing its mortgage would take. */
export function faceValue(view: ClassicView, { square, price, mortgage, interest }: Place): Money {
  return view.squares[square].mortgaged ? price - mortgage - interest : price;
}
