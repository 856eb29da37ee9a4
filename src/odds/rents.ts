import { createGame } from '../classic/functions.js';
import { stepsBuilt } from '../classic/ledger/holdings.js';
import { HOTEL } from '../classic/model/board.js';
import { type Place, tablesOf } from '../classic/model/places.js';
import type { ClassicRules } from '../classic/model/rules.js';
import type { ClassicView } from '../classic/model/state.js';
import { rentOn } from '../classic/property/rent.js';
import { checkedWalk, optionsShape } from './options.js';
import { IN_JAIL } from './stops.js';
import type { ExpectedRent, OddsOptions } from './types.js';
import { effectOf, sharesOf, type Walk } from './walk.js';

/** What the visitors to a square bring, for each roll. */
interface Traffic {
  /** How many times its rent is paid: for a utility, its rent for a throw of 1. */
  rents: number;
  /** What cards make them pay, whatever its rent is. */
  money: number;
}

type Level = Pick<ExpectedRent, 'owned' | 'houses'>;

function trafficOf(walk: Walk): Traffic[] {
  const { board } = walk.rules;
  const traffic = board.map(() => ({ rents: 0, money: 0 }));
  const meanThrow = walk.throws.reduce((sum, { total, chance }) => sum + total * chance, 0);
  for (const [at, share] of sharesOf(walk, 'roll').entries()) {
    for (const thrown of walk.throws) {
      const effect = effectOf(walk.tokens[at], thrown, walk);
      for (const { place, card, chance } of 'stops' in effect ? effect.stops : []) {
        if (place === IN_JAIL) continue;
        const visits = share * thrown.chance * chance;
        const lot = traffic[place];
        if (card?.type === 'nearestUtility') lot.money += visits * card.diceMultiplier * meanThrow;
        else if (card?.type === 'nearestStation') lot.rents += visits * card.rentMultiplier;
        else lot.rents += board[place].kind === 'utility' ? visits * thrown.total : visits;
      }
    }
  }
  return traffic;
}

function levelsOf({ kind, group }: Place, { housesPerHotel }: ClassicRules): Level[] {
  if (kind !== 'street') return group.map((_, others) => ({ owned: others + 1, houses: 0 }));
  const whole = [...new Array(housesPerHotel + 1).keys(), HOTEL].map((houses) => ({
    owned: group.length,
    houses,
  }));
  return group.length > 1 ? [{ owned: 1, houses: 0 }, ...whole] : whole;
}

/** A game in which the first player holds a lot at a level, to ask the rent of. */
function holding(game: ClassicView, { square, group }: Place, level: Level): ClassicView {
  const squares = [...game.squares];
  for (const lot of [square, ...group.filter((other) => other !== square)].slice(0, level.owned)) {
    squares[lot] = { owner: game.current, houses: level.houses, mortgaged: false };
  }
  return { ...game, squares };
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
export function expectedRents(options: OddsOptions): ExpectedRent[] {
  const walk = checkedWalk(options, optionsShape({}));
  const { rules } = walk;
  const lookup = { rules, tables: tablesOf(rules) };
  const game = createGame({ variant: 'classic', seed: 0, rules: { ...rules, dealtDeeds: 0 } });
  const traffic = trafficOf(walk);
  return lookup.tables.lots.flatMap((lot) =>
    levelsOf(lot, rules).map((level) => {
      const { square, price, houseCost } = lot;
      const { rents, money } = traffic[square];
      const rentPerRoll = rents * rentOn(holding(game, lot, level), square, lookup, 1) + money;
      const cost = price + stepsBuilt(level.houses, rules) * houseCost;
      const rollsToPayBack = rentPerRoll > 0 ? cost / rentPerRoll : null;
      return { square, ...level, cost, rentPerRoll, rollsToPayBack };
    }),
  );
}
