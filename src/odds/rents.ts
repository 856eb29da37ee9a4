import { flawAt } from '../core/kit/flaws.js';
import type { GameTypes } from '../core/model/variant.js';
import type { RentTerms } from '../games/classic/model/game.js';
import type { Place } from '../games/classic/model/places.js';
import type { ClassicView } from '../games/classic/model/state.js';
import type { ClassicTypes } from '../games/classic/model/types.js';
import { rentOn } from '../games/classic/operations/rent.js';
import type { Level } from './holding.js';
import { holdingsUnder, meanRent, VISITOR } from './holding.js';
import { checkedWalk, optionsShape, refuseRules } from './options.js';
import { IN_JAIL } from './stops.js';
import type { ExpectedRent, OddsOptions } from './types.js';
import { effectOf, sharesOf, type Walk } from './walk.js';

/** One way of coming to a square, and how often a roll does. */
interface Visit {
  readonly diceTotal: number;
  readonly terms: RentTerms | undefined;
  chance: number;
}

/** By square. */
function visitsOf(walk: Walk): Visit[][] {
  const visits = walk.rules.board.map(() => new Map<string, Visit>());
  for (const [at, share] of sharesOf(walk, 'roll').entries()) {
    for (const thrown of walk.throws) {
      const effect = effectOf(walk.tokens[at], thrown, walk);
      for (const { place, terms, placed, chance } of 'stops' in effect ? effect.stops : []) {
        if (place === IN_JAIL || placed) continue;
        const key = `${thrown.total} ${terms?.rentMultiplier} ${terms?.diceMultiplier}`;
        const visit = visits[place].get(key) ?? { diceTotal: thrown.total, terms, chance: 0 };
        visit.chance += share * thrown.chance * chance;
        visits[place].set(key, visit);
      }
    }
  }
  return visits.map((ways) => [...ways.values()]);
}

/** A card's rent by the dice is of a fresh roll, and any other of the one that brought the visitor. */
function rentOf(
  view: ClassicView,
  square: number,
  { diceTotal, terms }: Visit,
  walk: Walk,
): number {
  return terms?.diceMultiplier === undefined
    ? rentOn(walk.tables.gameOf(view), square, VISITOR, diceTotal, terms)
    : meanRent(view, square, VISITOR, walk.throws, walk, terms);
}

function levelsOf({ kind, group, levels }: Place): Level[] {
  const whole = Object.values(levels).map(({ houses }) => ({ owned: group.length, houses }));
  if (kind !== 'street') {
    return [...group.slice(1).map((_, others) => ({ owned: others + 1, houses: 0 })), ...whole];
  }
  return group.length > 1 ? [{ owned: 1, houses: 0 }, ...whole] : whole;
}

/**
 * What every lot earns from each roll of an opponent, and how soon it pays for itself. A street is
 * listed alone, in its whole group, and at each step of building; a station or a utility for each
 * number owned. The list is in board order.
 *
 * @throws A `BoardRulesError` with an {@link OddsErrorCode}.
 * @example
 * ```ts
 * import { expectedRents } from 'board-rules/sim';
 *
 * const hotel = expectedRents({ jail: 'leave' }).find((lot) => lot.square === 39 && lot.houses === 5);
 * console.log(hotel?.rentPerRoll.toFixed(2), hotel?.rollsToPayBack?.toFixed(1)); // 52.52 26.7
 * ```
 */
export function expectedRents<Types extends GameTypes = ClassicTypes>(
  options: OddsOptions<Types>,
): ExpectedRent[] {
  const walk = checkedWalk(options, optionsShape({}));
  const { tables } = walk;
  if (tables.rulebook.hooks.interceptCharge) {
    throw refuseRules(flawAt('options.variant', 'has an extension that may take a rent over'));
  }
  if (tables.rulebook.hooks.price) {
    throw refuseRules(flawAt('options.variant', 'has an extension that changes prices'));
  }
  const holding = holdingsUnder(walk);
  const visits = visitsOf(walk);
  return tables.lots.flatMap((lot) =>
    levelsOf(lot).map((level) => {
      const { square, price, levels } = lot;
      const view = holding(lot, level);
      const rentPerRoll = visits[square].reduce(
        (sum, visit) => sum + visit.chance * rentOf(view, square, visit, walk),
        0,
      );
      const cost = price + levels[level.houses].value;
      const rollsToPayBack = rentPerRoll > 0 ? cost / rentPerRoll : null;
      return { square, ...level, cost, rentPerRoll, rollsToPayBack };
    }),
  );
}
