// Where buildings may go, and what happens when they go up or come down.

import { refuseWith } from '../../../core/model/errors.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { pay } from '../../../core/play/payments.js';
import { HOTEL, type Money } from '../model/board.js';
import type { Game, Reader } from '../model/game.js';
import { checkCash, checkOwns, type Refusal } from './checks.js';
import { countOwned, hasMortgageIn, levelOf, priceOf, setHouses } from './holdings.js';

/** How many of a building the bank has left. */
export function inStock(game: Reader, building: string): number {
  const { view, rules, tables } = game;
  if (rules.unlimitedBuildings) return Number.POSITIVE_INFINITY;
  if (building === 'house') return rules.houses - view.housesBuilt;
  if (building === 'hotel') return rules.hotels - view.hotelsBuilt;
  let left = rules.buildings?.find(({ name }) => name === building)?.stock ?? 0;
  for (const { square, levels } of tables.lots) {
    const { houses } = view.squares[square];
    if (houses > 0 && levels[houses].building === building) left--;
  }
  return left;
}

/** The name of the next building on a lot. It is empty if the lot is fully built. */
export function nextBuilding(game: Reader, square: number): string {
  return levelOf(game, square).next?.building ?? '';
}

/** Among an owner's streets of a group, building starts from the least built and selling from the most. */
export function checkEven(game: Reader, square: number, first: 'build' | 'sell'): Refusal {
  const { view, rules, tables } = game;
  const { kind, group } = tables.places[square];
  if (!rules.evenBuilding || kind !== 'street') return undefined;
  const { owner, houses } = view.squares[square];
  for (const lot of group) {
    const other = view.squares[lot];
    const comesFirst = first === 'build' ? other.houses < houses : other.houses > houses;
    if (!comesFirst || other.owner !== owner) continue;
    const deed = `${first === 'build' ? 'build on' : 'sell from'} ${tables.places[lot].name}`;
    const message = `A group must stay even: first ${deed}.`;
    return refuseWith('uneven-building', { square: lot, first }, message);
  }
  return undefined;
}

/** A street needs its whole group, and any other lot only itself, unless a hook says otherwise. */
export function mayBuild(game: Reader, player: PlayerId, square: number): boolean {
  const { kind, group } = game.tables.places[square];
  const allowed = kind !== 'street' || countOwned(game.view, player, group) === group.length;
  return game.rulebook.hooks.mayBuild?.(allowed, { player, square }, game) ?? allowed;
}

/** Whether a player could place and afford a lot's next building, if the bank had one. */
export function checkSite(game: Reader, player: PlayerId, square: number): Refusal {
  const notOwned = checkOwns(game, player, square);
  if (notOwned) return notOwned;
  const { kind, name, group, levels } = game.tables.places[square];
  if (levels.length === 1) {
    return refuseWith('not-a-street', { square }, `Nothing can be built on ${name}.`);
  }
  if (!mayBuild(game, player, square)) {
    return refuseWith('incomplete-group', { square }, `Building on ${name} needs its whole group.`);
  }
  if (hasMortgageIn(game.view, player, kind === 'street' ? group : [square])) {
    const message = `First lift every mortgage in the group of ${name}.`;
    return refuseWith('group-mortgaged', { square }, message);
  }
  const { building, next } = levelOf(game, square);
  if (!next) return refuseWith('fully-built', { square }, `${name} has a ${building}.`);
  return (
    checkEven(game, square, 'build') ??
    checkCash(game, player, priceOf(game, square, player, 'building'))
  );
}

/** The streets where a player could place and afford a building. */
export function sitesFor(game: Reader, player: PlayerId, building: string): number[] {
  const { view, tables } = game;
  return tables.streets
    .filter(
      ({ square }) =>
        view.squares[square].owner === player &&
        nextBuilding(game, square) === building &&
        !checkSite(game, player, square),
    )
    .map(({ square }) => square);
}

export function buildOn(game: Game, square: number, price: Money): void {
  const { next } = levelOf(game, square);
  if (!next) return;
  pay(game, game.view.squares[square].owner, BANK, price, 'building', square);
  setHouses(game, square, next.houses);
}

/** What the bank pays for the buildings that a lot loses when it goes down to `houses`. */
export function resaleOf(game: Reader, square: number, houses: number): Money {
  return levelOf(game, square).resale - game.tables.places[square].levels[houses].resale;
}

export function sellDownTo(game: Game, square: number, houses: number): void {
  const resale = resaleOf(game, square, houses);
  setHouses(game, square, houses);
  pay(game, BANK, game.view.squares[square].owner, resale, 'sale', square);
}

/**
 * The `houses` that a sale leaves on each lot that it touches. If the bank lacks the buildings of the
 * level below, the owner's streets share the houses that there are, and the street sold gets fewest.
 */
export function afterSale(game: Reader, square: number): [square: number, houses: number][] {
  const { view, rules, tables } = game;
  const { kind, group, levels } = tables.places[square];
  const { owner, houses } = view.squares[square];
  const isStreet = kind === 'street';
  if (isStreet && houses < HOTEL) return [[square, houses - 1]];
  const lowest = isStreet ? HOTEL : 1;
  for (let below = houses - 1; below >= lowest; below--) {
    if (inStock(game, levels[below].building) > 0) return [[square, below]];
  }
  if (!isStreet) return [[square, 0]];
  const { housesPerHotel, evenBuilding } = rules;
  const stock = inStock(game, 'house');
  if (!evenBuilding || (houses === HOTEL && stock >= housesPerHotel)) {
    return [[square, Math.min(stock, housesPerHotel)]];
  }
  const others = group.filter((lot) => lot !== square && view.squares[lot].owner === owner);
  const streets = [square, ...others];
  const housesOn = (lot: number) =>
    view.squares[lot].houses < HOTEL ? view.squares[lot].houses : 0;
  let pool = streets.reduce((sum, lot) => sum + housesOn(lot), stock);
  return streets.map((lot, done) => {
    const share = Math.min(Math.floor(pool / (streets.length - done)), housesPerHotel);
    pool -= share;
    return [lot, Math.min(share, view.squares[lot].houses)];
  });
}
