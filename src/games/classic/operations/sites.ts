import { refuseWith } from '../../../core/model/errors.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { checkCash, checkOwns } from './checks.js';
import { anyMortgaged, countOwned, setHouses, stepsBuilt } from './holdings.js';
import { pay } from './charges.js';
import { HOTEL, type Money } from '../model/board.js';
import type { Context, Game, Lookup, Refusal } from '../model/game.js';
import type { Building } from '../model/phases.js';
import type { ClassicView } from '../model/state.js';

/** How many of a building the bank has left. */
export function inStock(view: ClassicView, building: Building, { rules }: Lookup): number {
  if (rules.unlimitedBuildings) return Number.POSITIVE_INFINITY;
  return building === 'house' ? rules.houses - view.housesBuilt : rules.hotels - view.hotelsBuilt;
}

export function nextBuilding(view: ClassicView, square: number, { rules }: Lookup): Building {
  return view.squares[square].houses < rules.housesPerHotel ? 'house' : 'hotel';
}

/** Building (`way` 1) must start from the least built street, and selling (-1) from the most. */
export function checkEven(
  view: ClassicView,
  square: number,
  way: 1 | -1,
  { rules, tables }: Lookup,
): Refusal {
  if (!rules.evenBuilding) return undefined;
  const { houses } = view.squares[square];
  for (const other of tables.places[square].group) {
    if ((houses - view.squares[other].houses) * way > 0) {
      const first = `${way > 0 ? 'build on' : 'sell from'} ${tables.places[other].name}`;
      return refuseWith(
        'uneven-building',
        { square: other, first: way > 0 ? 'build' : 'sell' },
        `A group must stay even: first ${first}.`,
      );
    }
  }
  return undefined;
}

/** Whether a player could place and afford a street's next building, if the bank had one. */
export function checkSite(
  view: ClassicView,
  player: PlayerId,
  square: number,
  lookup: Lookup,
): Refusal {
  const notOwned = checkOwns(view, player, square, lookup);
  if (notOwned) return notOwned;
  const { kind, name, group, houseCost } = lookup.tables.places[square];
  if (kind !== 'street')
    return refuseWith('not-a-street', { square }, `Nothing can be built on ${name}.`);
  if (countOwned(view, player, group) < group.length) {
    return refuseWith('incomplete-group', { square }, `Building on ${name} needs its whole group.`);
  }
  if (anyMortgaged(view, group)) {
    return refuseWith(
      'group-mortgaged',
      { square },
      `First lift every mortgage in the group of ${name}.`,
    );
  }
  if (view.squares[square].houses === HOTEL)
    return refuseWith('fully-built', { square }, `${name} has a hotel.`);
  return checkEven(view, square, 1, lookup) ?? checkCash(view, player, houseCost);
}

/** The streets where a player could place and afford a building. */
export function sitesFor(
  view: ClassicView,
  player: PlayerId,
  building: Building,
  lookup: Lookup,
): number[] {
  return lookup.tables.streets
    .filter(
      ({ square }) =>
        view.squares[square].owner === player &&
        nextBuilding(view, square, lookup) === building &&
        !checkSite(view, player, square, lookup),
    )
    .map(({ square }) => square);
}

export function erect(game: Game, square: number, price: Money, context: Context): undefined {
  const { owner, houses } = game.squares[square];
  pay(game, owner, BANK, price, 'building', square, context);
  setHouses(
    game,
    square,
    nextBuilding(game, square, context) === 'house' ? houses + 1 : HOTEL,
    context,
  );
}

/** The bank pays for each step lost. */
export function resaleOf(
  view: ClassicView,
  square: number,
  houses: number,
  { rules, tables }: Lookup,
): Money {
  return (stepsBuilt(view.squares[square].houses, rules) - houses) * tables.places[square].resale;
}

export function sellDownTo(game: Game, square: number, houses: number, context: Context): void {
  const resale = resaleOf(game, square, houses, context);
  setHouses(game, square, houses, context);
  pay(game, BANK, game.squares[square].owner, resale, 'sale', square, context);
}
