import { memoize } from '../../core/engine/lookup.js';
import { BoardRulesError, refuse } from '../../core/model/errors.js';
import type { Money } from '../../games/classic/model/board.js';
import type { Lookup } from '../../games/classic/model/game.js';
import type { Place } from '../../games/classic/model/places.js';
import type { ClassicTypes } from '../../games/classic/model/types.js';
import { mayBuild } from '../../games/classic/operations/sites.js';
import { classicLookup } from '../../games/classic/variant.js';
import type { Seating } from '../bot.js';

export interface Lot extends Place {
  /** Its place among all lots, taken group by group. */
  readonly index: number;
}

/** The lots of one colour, or all the stations, or all the utilities. */
export interface Group {
  /** Its place in `Layout.groups`. */
  readonly index: number;
  readonly lots: readonly Lot[];
  readonly squares: readonly number[];
  readonly streets: boolean;
  /** How many of its lots a player needs in order to build. In classic that is all of them. */
  readonly needed: number;
}

/** A board, as bots think of it. */
export interface Layout {
  readonly lookup: Lookup;
  readonly groups: readonly Group[];
  /** Group by group. */
  readonly lots: readonly Lot[];
  // These two are by square number, for lots only.
  readonly lotAt: readonly Lot[];
  readonly groupAt: readonly Group[];
  /** The mean price of a lot. Bots measure amounts in it, so that they suit any currency. */
  readonly unit: Money;
  readonly seats: number;
}

/** Asks the rules about a made-up game. Only a majority counts, so that a group has one builder. */
function neededToBuild({ tables }: Lookup, group: readonly number[]): number {
  if (!tables.rulebook.hooks.mayBuild) return group.length;
  const empty = tables.sampleGame();
  for (let count = Math.floor(group.length / 2) + 1; count < group.length; count++) {
    const owned = group.slice(0, count);
    const squares = empty.squares.map((deed, at) =>
      owned.includes(at) ? { ...deed, owner: 1 } : deed,
    );
    if (mayBuild(tables.gameOf({ ...empty, squares }), 1, group[0])) return count;
  }
  return group.length;
}

export const layoutOf = /* @__PURE__ */ memoize((lookup: Lookup): Layout => {
  const { places } = lookup.tables;
  const groups: Group[] = [];
  const groupAt: Group[] = [];
  const lots: Lot[] = [];
  const lotAt: Lot[] = [];
  for (const { square, kind, group: squares } of places) {
    if (square !== squares[0]) continue;
    const group = {
      index: groups.length,
      lots: squares.map((at) => ({
        index: lots.length + squares.indexOf(at),
        ...places[at],
      })),
      squares,
      streets: kind === 'street',
      needed: kind === 'street' ? neededToBuild(lookup, squares) : squares.length,
    };
    groups.push(group);
    lots.push(...group.lots);
    for (const lot of group.lots) {
      lotAt[lot.square] = lot;
      groupAt[lot.square] = group;
    }
  }
  const total = lots.reduce((sum, { price }) => sum + price, 0);
  const unit = Math.max(total / Math.max(lots.length, 1), 1);
  return { lookup, groups, lots, lotAt, groupAt, unit, seats: lookup.rules.maxPlayers };
});

/** A seating that was made by hand has only the rules, which say nothing of what extensions do. */
export function lookupIn({ rules, lookup }: Seating<ClassicTypes>): Lookup {
  if (lookup) return lookup;
  if (!('extensions' in rules)) return classicLookup(rules);
  const message = 'In an extended game, seat this bot with seatBot or the simulator.';
  throw new BoardRulesError(refuse('invalid-options', message));
}
