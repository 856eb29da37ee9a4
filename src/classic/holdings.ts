import { playerOf } from '../core/players.js';
import { BANK, type PlayerId } from '../core/state.js';
import { HOTEL, type Money } from './board.js';
import type { Book, Game, Table } from './rule.js';
import type { ClassicRules } from './rules.js';
import type { Place } from './tables.js';
import type { ClassicPlayer, ClassicView } from './types.js';

export function isIn(player: ClassicPlayer): boolean {
  return !player.bankrupt;
}

/** Those still in the game, in turn order from `first`. */
export function playersFrom(view: ClassicView, first: PlayerId): PlayerId[] {
  const { players } = view;
  const ids: PlayerId[] = [];
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[(first - 1 + seat) % players.length];
    if (isIn(player)) ids.push(player.id);
  }
  return ids;
}

export function lotsOf(view: ClassicView, player: PlayerId, { tables }: Book): Place[] {
  return tables.lots.filter(({ square }) => view.squares[square].owner === player);
}

export function countOwned(view: ClassicView, owner: PlayerId, group: readonly number[]): number {
  let count = 0;
  for (let at = 0; at < group.length; at++) if (view.squares[group[at]].owner === owner) count++;
  return count;
}

export function anyMortgaged(view: ClassicView, group: readonly number[]): boolean {
  return group.some((lot) => view.squares[lot].mortgaged);
}

/** How many times a street has been built on. A hotel is the step after the last house. */
export function stepsBuilt(houses: number, rules: ClassicRules): number {
  return houses === HOTEL ? rules.housesPerHotel + 1 : houses;
}

/** Cash, the list price of clear deeds, the equity in mortgaged ones, and the cost of buildings. */
export function worthOf(view: ClassicView, player: PlayerId, book: Book): Money {
  let worth = playerOf(view, player).cash;
  for (const { square, price, mortgage, houseCost } of lotsOf(view, player, book)) {
    const { houses, mortgaged } = view.squares[square];
    worth += (mortgaged ? price - mortgage : price) + stepsBuilt(houses, book.rules) * houseCost;
  }
  return worth;
}

/** The cash that a player would have after selling and mortgaging everything. */
export function meansOf(view: ClassicView, player: PlayerId, book: Book): Money {
  let means = playerOf(view, player).cash;
  for (const { square, mortgage, resale } of lotsOf(view, player, book)) {
    const { houses, mortgaged } = view.squares[square];
    means += (mortgaged ? 0 : mortgage) + stepsBuilt(houses, book.rules) * resale;
  }
  return means;
}

/** Ends an owner's right to lift a mortgage without interest. */
export function forgetInterest(game: Game, owner: PlayerId, square: number): void {
  const { interestPaid } = playerOf(game, owner);
  const at = interestPaid.indexOf(square);
  if (at >= 0) interestPaid.splice(at, 1);
}

/** The only way that a deed moves. The bank holds no mortgages; a player's interest is charged apart. */
export function transferDeed(game: Game, square: number, to: PlayerId, table: Table): void {
  const deed = game.squares[square];
  const from = deed.owner;
  if (from !== BANK) forgetInterest(game, from, square);
  if (to === BANK) deed.mortgaged = false;
  if (deed.mortgaged) playerOf(game, to).interestPaid.push(square);
  deed.owner = to;
  game.deedChanges++;
  table.emit({ type: 'deedTransferred', from, to, square });
}

/** The only way that buildings change. Their price is paid apart. */
export function setHouses(game: Game, square: number, to: number, table: Table): void {
  const { owner: player, houses: from } = game.squares[square];
  if (from === to) return;
  game.squares[square].houses = to;
  table.emit({ type: 'buildingsChanged', player, square, from, to });
}
