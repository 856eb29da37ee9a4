import type { Money } from '../../classic/board.js';
import type { ClassicRules } from '../../classic/rules.js';
import { type Place, tablesOf } from '../../classic/tables.js';
import { mapAlike } from '../../core/json.js';
import { memoize } from '../../core/lookup.js';

/** The lots of one colour, or all the stations, or all the utilities. */
export interface Group {
  /** Its place in `Layout.groups`. */
  readonly index: number;
  readonly lots: readonly Place[];
  readonly squares: readonly number[];
  readonly streets: boolean;
}

/** A board, as bots think of it. */
export interface Layout {
  readonly groups: readonly Group[];
  readonly lots: readonly Place[];
  /** By square number, for lots only. */
  readonly groupAt: readonly Group[];
  /** The mean price of a lot. Bots measure amounts in it, so that they suit any currency. */
  readonly unit: Money;
  readonly seats: number;
}

export const layoutOf = /* @__PURE__ */ memoize((rules: ClassicRules): Layout => {
  const { places, lots } = tablesOf(rules);
  const groups: Group[] = [];
  const groupAt: Group[] = [];
  for (const { square, kind, group: squares } of places) {
    if (square !== squares[0]) continue;
    const group = {
      index: groups.length,
      lots: mapAlike(squares, (at) => places[at]),
      squares,
      streets: kind === 'street',
    };
    groups.push(group);
    for (const at of squares) groupAt[at] = group;
  }
  const total = lots.reduce((sum, { price }) => sum + price, 0);
  const unit = Math.max(total / Math.max(lots.length, 1), 1);
  return { groups, lots, groupAt, unit, seats: rules.maxPlayers };
});
