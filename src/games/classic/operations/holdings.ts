// Who holds what, and the only functions that change it.

import { playerOf } from '../../../core/kit/players.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import type { DeckName, Money } from '../model/board.js';
import type { Game, Purchase, Reader } from '../model/game.js';
import type { Level, Place } from '../model/places.js';
import type { ClassicPlayer, ClassicSquare, ClassicView } from '../model/state.js';

export function isIn(player: ClassicPlayer): boolean {
  return !player.bankrupt;
}

/** Whether an id, which may come from a save, is that of a player who is still in the game. */
export function isPlaying({ players }: ClassicView, id: PlayerId): boolean {
  return players[id - 1]?.bankrupt === false;
}

export function isForSale({ view, tables }: Reader, square: number): boolean {
  return view.squares[square]?.owner === BANK && tables.places[square].isLot;
}

/** The players who are still in the game, in turn order from `first`. */
export function playersFrom({ players }: ClassicView, first: PlayerId): PlayerId[] {
  const ids: PlayerId[] = [];
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[(first - 1 + seat) % players.length];
    if (isIn(player)) ids.push(player.id);
  }
  return ids;
}

export function sideOf(game: Reader, player: PlayerId): number {
  return game.rulebook.hooks.sideOf?.(player, { player }, game) ?? player;
}

/** How many sides still have a player in the game. */
export function sidesLeft(game: Reader): number {
  return new Set(game.view.players.filter(isIn).map(({ id }) => sideOf(game, id))).size;
}

export function lotsOf({ view: { squares }, tables }: Reader, player: PlayerId): Place[] {
  return tables.lots.filter(({ square }) => squares[square].owner === player);
}

export function countOwned(view: ClassicView, owner: PlayerId, group: readonly number[]): number {
  let count = 0;
  for (const lot of group) if (view.squares[lot].owner === owner) count++;
  return count;
}

export function hasMortgageIn(view: ClassicView, owner: PlayerId, group: readonly number[]) {
  return group.some((lot) => view.squares[lot].mortgaged && view.squares[lot].owner === owner);
}

/** How many of a deck's cards the players hold. */
export function jailCardsHeld(players: readonly ClassicPlayer[], deck: DeckName): number {
  return players.flatMap(({ jailCards }) => jailCards).filter((name) => name === deck).length;
}

/** What stands on a square now. */
export function levelOf({ view, tables }: Reader, square: number): Level {
  return tables.places[square].levels[view.squares[square].houses];
}

/** A lot that is fully built has no next building, so the price of its last one stands in. */
export function priceOf(game: Reader, square: number, player: PlayerId, item: Purchase['item']) {
  const level = levelOf(game, square);
  const listed = item === 'lot' ? game.tables.places[square].price : (level.next ?? level).price;
  return game.rulebook.hooks.price?.(listed, { square, player, item }, game) ?? listed;
}

/** The mortgage and its interest, unless the owner has just paid that interest on receiving the lot. */
export function liftingCost({ view, tables }: Reader, owner: PlayerId, square: number): Money {
  const { mortgage, interest } = tables.places[square];
  const isPaid = owner !== BANK && playerOf(view, owner).interestPaid.includes(square);
  return isPaid ? mortgage : mortgage + interest;
}

/** What a player who receives these lots owes the bank at once. */
export function interestOn({ view, tables }: Reader, squares: readonly number[]): Money {
  let due = 0;
  for (const square of squares) {
    if (view.squares[square].mortgaged) due += tables.places[square].interest;
  }
  return due;
}

/** Ends an owner's right to lift a mortgage without interest. */
export function forgetInterest({ now }: Game, owner: PlayerId, square: number): void {
  const { interestPaid } = playerOf(now.state, owner);
  const at = interestPaid.indexOf(square);
  if (at >= 0) interestPaid.splice(at, 1);
}

/** Gives a deed for editing, and counts the change in its owner's `estateChanges`. */
export function deedToEdit({ now: { state } }: Game, square: number) {
  const deed = state.squares[square];
  if (deed.owner !== BANK) playerOf(state, deed.owner).estateChanges++;
  return deed;
}

/** The only way that a deed moves. The bank holds no mortgages. The caller charges any interest. */
export function transferDeed(game: Game, square: number, to: PlayerId): void {
  const { state } = game.now;
  const deed = deedToEdit(game, square);
  const from = deed.owner;
  if (from !== BANK) forgetInterest(game, from, square);
  if (to === BANK) deed.mortgaged = false;
  else playerOf(state, to).estateChanges++;
  if (deed.mortgaged) playerOf(state, to).interestPaid.push(square);
  deed.owner = to;
  state.deedChanges++;
  game.now.emit({ type: 'deedTransferred', from, to, square });
}

/** Adds a lot's buildings to the counts of those on the board. A `sign` of -1 takes them off. */
export function countBuildings(
  counts: { housesBuilt: number; hotelsBuilt: number },
  level: Level | undefined,
  sign: 1 | -1,
): void {
  if (level?.building === 'hotel') counts.hotelsBuilt += sign;
  else if (level?.building === 'house') counts.housesBuilt += sign * level.houses;
}

/** The only way that buildings change. The caller makes the payment. */
export function setHouses(game: Game, square: number, to: number): void {
  const { now, tables } = game;
  const { owner: player, houses: from } = now.state.squares[square];
  if (from === to) return;
  const { levels } = tables.places[square];
  deedToEdit(game, square).houses = to;
  countBuildings(now.state, levels[from], -1);
  countBuildings(now.state, levels[to], 1);
  now.emit({ type: 'buildingsChanged', player, square, from, to });
}

/** A move for each of a player's lots that is `wanted`. */
export function movesOnLots<const Type extends string>(
  game: Reader,
  type: Type,
  player: PlayerId,
  wanted: (deed: ClassicSquare, lot: Place) => boolean,
) {
  return lotsOf(game, player)
    .filter((lot) => wanted(game.view.squares[lot.square], lot))
    .map(({ square }) => ({ type, player, square }));
}
