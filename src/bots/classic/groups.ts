import type { Money } from '../../classic/board.js';
import type { Place, Tables } from '../../classic/tables.js';
import { memoize } from '../../core/lookup.js';

/** The lots of one colour, or all the stations, or all the utilities. */
export interface Group {
  /** Its place in {@link Layout.groups}. */
  readonly index: number;
  readonly lots: readonly Place[];
  readonly squares: readonly number[];
  readonly streets: boolean;
}

/** A board, as bots think of it. */
export interface Layout {
  readonly lots: readonly Place[];
  readonly groups: readonly Group[];
  groupOf(lot: Place): Group;
  /** By square number, for lots only. */
  readonly groupAt: readonly Group[];
  /** The mean price of a lot. Bots measure amounts in it, so that they suit any currency. */
  readonly unit: Money;
}

export const layoutOf = /* @__PURE__ */ memoize(({ lots, places }: Tables): Layout => {
  const groups = lots
    .filter(({ square, group }) => square === group[0])
    .map(({ group, kind }, index) => ({
      index,
      lots: group.map((square) => places[square]),
      squares: group,
      streets: kind === 'street',
    }));
  const groupAt: Group[] = [];
  for (const group of groups) for (const square of group.squares) groupAt[square] = group;
  const total = lots.reduce((sum, { price }) => sum + price, 0);
  const unit = Math.max(total / Math.max(lots.length, 1), 1);
  return { lots, groups, groupOf: ({ square }) => groupAt[square], groupAt, unit };
});
