// What the expert does with its own lots. These choices follow from the odds, without the model.

import type { ClassicMove, ClassicView } from '../../../games/classic/index.js';
import type { Seat } from '../classic-adapter.js';
import { countIn, type Group, type Lot, opponentsOf, type Position } from '../model/position.js';

/** How many times worse a forced sale is than the cash that it loses. */
const CAUTION = 2.5;

/** How many times a lot's return a building must have, for the lot to be mortgaged to pay for it. */
const LEVERAGE = 3;

/** The cash, in mean lot prices, that it keeps when it lifts a mortgage that blocks no building. */
const RESERVE = 0.3;

/** The rent for a turn, in mean lot prices, above which it stays in jail. */
const SHELTER = 0.2;

/** The rounds of rent that it counts on from an outlay. */
const PAYBACK = 20;

/** A lot's earnings by level, with as much of its group as its owner has. */
function earningsOf(view: ClassicView, lot: Lot, { board }: Seat): readonly number[] {
  const { owner } = view.squares[lot.square];
  let owned = 0;
  for (const { square } of board.groups[lot.group].lots) {
    if (view.squares[square].owner === owner) owned++;
  }
  return lot.earnings[owned - 1];
}

/** What a lot earns from an opponent's turn, for each unit of cash in its mortgage or last building. */
export function returnOnKeeping(view: ClassicView, lot: Lot, seat: Seat): number {
  const earnings = earningsOf(view, lot, seat);
  const level = Math.min(seat.levelOf(view, lot.square), earnings.length - 1);
  if (level === 0) return earnings[0] / (lot.mortgage || 1);
  return (earnings[level] - earnings[level - 1]) / (lot.resale || 1);
}

/** What building on a lot earns for each unit of cash, up to the level where that is highest. */
function returnOnBuilding(view: ClassicView, lot: Lot, seat: Seat): number {
  const earnings = earningsOf(view, lot, seat);
  const from = seat.levelOf(view, lot.square);
  let best = 0;
  for (let to = from + 1; to < earnings.length; to++) {
    best = Math.max(best, (earnings[to] - earnings[from]) / ((to - from) * lot.buildingCost || 1));
  }
  return best;
}

/** The opponents' turns over which an outlay can earn rent. */
function turnsAhead(position: Position, { player }: Seat): number {
  return Math.min(PAYBACK, position.roundsLeft) * opponentsOf(position, player).length;
}

/** A scarce building is worth its price, or half the rent that it should earn if that is more. */
export function buildingLimit(view: ClassicView, lot: Lot, seat: Seat): number {
  const rents = returnOnBuilding(view, lot, seat) * turnsAhead(seat.positionIn(view), seat);
  return lot.buildingCost * Math.max(rents / 2, 1);
}

/** Jail is the better place once a turn on the board costs too much in rent. */
export function leavesJail(view: ClassicView, seat: Seat): boolean {
  const { board, throws } = seat;
  const usualThrow = throws[throws.length >> 1].total;
  let rents = 0;
  for (const { square, visits } of board.lots) {
    rents += visits * seat.billAt(view, square, usualThrow);
  }
  return rents < SHELTER * board.unit;
}

/** The chance that the player's next throw brings a bill of more than `funds`. */
function riskAbove(view: ClassicView, funds: number, seat: Seat): number {
  const from = view.players[seat.player - 1].square;
  let risk = 0;
  for (const { total, chance } of seat.throws) {
    if (seat.billAt(view, (from + total) % view.squares.length, total) > funds) risk += chance;
  }
  return risk;
}

/** A hotel returns houses to the bank, and an opponent may be waiting for them. */
function wouldFreeHouses(position: Position, site: Lot, { player }: Seat): boolean {
  const { board, owners, levels, housesLeft } = position;
  if (!board.groups[site.group].isStreets || levels[site.index] !== board.houseLevels) return false;
  const opponents = opponentsOf(position, player);
  let wanted = 0;
  for (const { index, group } of board.lots) {
    const owner = owners[index];
    if (!opponents.includes(owner)) continue;
    if (countIn(board.groups[group], owners, owner) < board.groups[group].needed) continue;
    wanted += Math.max(board.houseLevels - levels[index], 0);
  }
  return wanted > housesLeft + board.houseLevels;
}

/** Where a group is improved next: a mortgaged lot, or else the least built that is not full. */
function nextSite(position: Position, { lots }: Group, player: number, topLevel: number) {
  const { owners, levels, mortgaged } = position;
  let site: Lot | undefined;
  for (const lot of lots) {
    if (owners[lot.index] !== player) continue;
    if (mortgaged[lot.index]) return lot;
    // The last of equals wins, as a group's most expensive street comes last.
    if (levels[lot.index] <= (site ? levels[site.index] : topLevel - 1)) site = lot;
  }
  return site;
}

/** The player's best site to build on, and the lots that they could mortgage without harm to building. */
function survey(view: ClassicView, position: Position, seat: Seat) {
  const { player, board } = seat;
  const { owners, levels } = position;
  const bare: Lot[] = [];
  let best: Lot | undefined;
  let rate = 0;
  for (const group of board.groups) {
    const owned = countIn(group, owners, player);
    if (owned === 0) continue;
    const topLevel = group.lots[0].earnings[owned - 1].length - 1;
    if (topLevel === 0 || !group.isStreets) {
      for (const lot of group.lots) {
        if (owners[lot.index] === player && levels[lot.index] === 0) bare.push(lot);
      }
    }
    const site = topLevel > 0 ? nextSite(position, group, player, topLevel) : undefined;
    if (!site || returnOnBuilding(view, site, seat) <= rate) continue;
    if (!seat.isSupplied(view, site.square) || wouldFreeHouses(position, site, seat)) continue;
    best = site;
    rate = returnOnBuilding(view, site, seat);
  }
  return { site: best, rate, bare };
}

type Survey = ReturnType<typeof survey>;

const creditFrom = (lots: readonly Lot[]) => lots.reduce((sum, lot) => sum + lot.mortgage, 0);

/** Builds if a round's rent outweighs the risk of a forced sale, and mortgages poor lots for it. */
function build(view: ClassicView, position: Position, { site, rate, bare }: Survey, seat: Seat) {
  if (!site) return undefined;
  const { player } = seat;
  const { square, buildingCost, resale } = site;
  const cash = position.cash[player - 1];
  const isMortgaged = position.mortgaged[site.index];
  const cost = isMortgaged ? seat.liftingCost(view, square) : buildingCost;
  const clear = bare.filter(
    ({ index, group }) => !position.mortgaged[index] && group !== site.group,
  );
  const left = cash + creditFrom(clear) - cost;
  if (left < 0) return undefined;
  const loss = CAUTION * (buildingCost - resale) * riskAbove(view, left, seat);
  if (loss > rate * buildingCost * opponentsOf(position, player).length) return undefined;
  if (cash >= cost) return { type: isMortgaged ? 'unmortgage' : 'build', player, square } as const;

  const poor = clear
    .filter((lot) => LEVERAGE * returnOnKeeping(view, lot, seat) < rate)
    .filter((lot) => seat.mayMortgage(view, lot.square))
    .sort((a, b) => returnOnKeeping(view, a, seat) - returnOnKeeping(view, b, seat));
  if (cash + creditFrom(poor) < cost) return undefined;
  return { type: 'mortgage', player, square: poor[0].square } as const;
}

/** Lifts the mortgage with the best return, if that beats building and repays the interest. */
function lift(view: ClassicView, position: Position, { rate, bare }: Survey, seat: Seat) {
  const { player, board } = seat;
  let best: Lot | undefined;
  let most = rate;
  for (const lot of bare) {
    if (!position.mortgaged[lot.index] || returnOnKeeping(view, lot, seat) <= most) continue;
    best = lot;
    most = returnOnKeeping(view, lot, seat);
  }
  if (!best || most * best.mortgage * turnsAhead(position, seat) < best.interest) return undefined;
  const left = position.cash[player - 1] - seat.liftingCost(view, best.square);
  if (left < RESERVE * board.unit) return undefined;
  return { type: 'unmortgage', player, square: best.square } as const;
}

/** It lifts only what beats its best site, and mortgages only what does not, so it cannot loop. */
export function develop(
  view: ClassicView,
  position: Position,
  seat: Seat,
): ClassicMove | undefined {
  const found = survey(view, position, seat);
  return build(view, position, found, seat) ?? lift(view, position, found, seat);
}
