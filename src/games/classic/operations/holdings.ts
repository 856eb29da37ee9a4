import { playerOf } from '../../../core/kit/players.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { type DeckName, HOTEL, type Money } from '../model/board.js';
import type { Context, Game, Lookup } from '../model/game.js';
import type { Place } from '../model/places.js';
import type { ClassicRules } from '../model/rules.js';
import type { ClassicPlayer, ClassicView } from '../model/state.js';

export function isIn(player: ClassicPlayer): boolean {
  return !player.bankrupt;
}

/** Whether an id, which may come from a save, is that of a player still in the game. */
export function isPlaying({ players }: ClassicView, id: PlayerId): boolean {
  return players[id - 1]?.bankrupt === false;
}

/** Whether the bank or a player can still pay or be paid. */
export function isParty(view: ClassicView, id: PlayerId): boolean {
  return id === BANK || isPlaying(view, id);
}

export function isForSale(view: ClassicView, square: number, { tables }: Lookup): boolean {
  return view.squares[square]?.owner === BANK && tables.places[square].isLot;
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

export function lotsOf(view: ClassicView, player: PlayerId, { tables }: Lookup): Place[] {
  return tables.lots.filter(({ square }) => view.squares[square].owner === player);
}

export function countOwned(view: ClassicView, owner: PlayerId, group: readonly number[]): number {
  let count = 0;
  for (const lot of group) if (view.squares[lot].owner === owner) count++;
  return count;
}

export function anyMortgaged(view: ClassicView, group: readonly number[]): boolean {
  return group.some((lot) => view.squares[lot].mortgaged);
}

/** How many of a deck's cards are in the players' hands. */
export function jailCardsHeld(players: readonly ClassicPlayer[], deck: DeckName): number {
  return players.flatMap(({ jailCards }) => jailCards).filter((name) => name === deck).length;
}

/** How many times a street has been built on. A hotel is the step after the last house. */
export function stepsBuilt(houses: number, rules: ClassicRules): number {
  return houses === HOTEL ? rules.housesPerHotel + 1 : houses;
}

/** Cash, the list price of clear deeds, the equity in mortgaged ones, and the cost of buildings. */
export function worthOf(view: ClassicView, player: PlayerId, lookup: Lookup): Money {
  let worth = playerOf(view, player).cash;
  for (const { square, price, mortgage, houseCost } of lotsOf(view, player, lookup)) {
    const { houses, mortgaged } = view.squares[square];
    worth += (mortgaged ? price - mortgage : price) + stepsBuilt(houses, lookup.rules) * houseCost;
  }
  return worth;
}

/** What selling a lot's buildings and mortgaging it would bring in. */
export function proceedsOf(view: ClassicView, lot: Place, { rules }: Lookup): Money {
  const { houses, mortgaged } = view.squares[lot.square];
  return (mortgaged ? 0 : lot.mortgage) + stepsBuilt(houses, rules) * lot.resale;
}

/** The cash that a player would have after selling and mortgaging everything. */
export function meansOf(view: ClassicView, player: PlayerId, lookup: Lookup): Money {
  let means = playerOf(view, player).cash;
  for (const lot of lotsOf(view, player, lookup)) means += proceedsOf(view, lot, lookup);
  return means;
}

/** Ends an owner's right to lift a mortgage without interest. */
export function forgetInterest(game: Game, owner: PlayerId, square: number): void {
  const { interestPaid } = playerOf(game, owner);
  const at = interestPaid.indexOf(square);
  if (at >= 0) interestPaid.splice(at, 1);
}

/** A deed that is about to change, which its owner's `estateChanges` must count. */
export function deedToEdit(game: Game, square: number): Game['squares'][number] {
  const deed = game.squares[square];
  if (deed.owner !== BANK) playerOf(game, deed.owner).estateChanges++;
  return deed;
}

/** The only way that a deed moves. The bank holds no mortgages; a player's interest is charged apart. */
export function transferDeed(game: Game, square: number, to: PlayerId, context: Context): void {
  const deed = deedToEdit(game, square);
  const from = deed.owner;
  if (from !== BANK) forgetInterest(game, from, square);
  if (to === BANK) deed.mortgaged = false;
  else playerOf(game, to).estateChanges++;
  if (deed.mortgaged) playerOf(game, to).interestPaid.push(square);
  deed.owner = to;
  game.deedChanges++;
  context.emit({ type: 'deedTransferred', from, to, square });
}

/** Adds a street's buildings to the count of those on the board, or with -1 takes them off it. */
export function countBuildings(
  built: Pick<Game, 'housesBuilt' | 'hotelsBuilt'>,
  houses: number,
  sign: 1 | -1,
): void {
  if (houses === HOTEL) built.hotelsBuilt += sign;
  else if (houses > 0) built.housesBuilt += sign * houses;
}

/** The only way that buildings change. Their price is paid apart. */
export function setHouses(game: Game, square: number, to: number, context: Context): void {
  const { owner: player, houses: from } = game.squares[square];
  if (from === to) return;
  deedToEdit(game, square).houses = to;
  countBuildings(game, from, -1);
  countBuildings(game, to, 1);
  context.emit({ type: 'buildingsChanged', player, square, from, to });
}
