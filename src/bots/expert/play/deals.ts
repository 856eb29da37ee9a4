import type { PlayerId } from '../../../core/model/state.js';
import { Holdings } from '../model/holdings.js';
import type { Lot, Position } from '../model/position.js';

/** The lots of a trade, before cash evens it out. `give` and `take` are from the player's side. */
export interface Deal {
  readonly player: PlayerId;
  readonly other: PlayerId;
  readonly give: readonly Lot[];
  readonly take: readonly Lot[];
}

/** The lots that two players could trade in one group. */
interface Shares {
  readonly ours: readonly Lot[];
  readonly theirs: readonly Lot[];
  readonly isStreets: boolean;
  /** Whether either player could build on the group with the other's share. */
  readonly completes: boolean;
}

const NOTHING: readonly Lot[] = [];

/** The groups that both players hold part of, and the other player's stations and utilities. */
function sharesBetween(position: Position, holdings: Holdings, player: PlayerId, other: PlayerId) {
  const { board, owners, levels } = position;
  const shares: Shares[] = [];
  for (const { index, lots, isStreets, needed } of board.groups) {
    const ours = holdings.count(index, player);
    const theirs = holdings.count(index, other);
    if (theirs === 0 || (ours === 0 && isStreets)) continue;
    // Buildings keep their owner's whole share of a group from being traded.
    const shareOf = (owner: PlayerId) => {
      const share = lots.filter((lot) => owners[lot.index] === owner);
      return share.some((lot) => levels[lot.index] > 0) ? NOTHING : share;
    };
    const completes = ours + theirs >= needed;
    shares.push({ ours: shareOf(player), theirs: shareOf(other), isStreets, completes });
  }
  return shares;
}

/** The deals with one other player that complete a group, or that gather stations or utilities. */
function dealsWith(position: Position, holdings: Holdings, player: PlayerId, other: PlayerId) {
  const shares = sharesBetween(position, holdings, player, other);
  const deals: Deal[] = [];
  const swap = (give: readonly Lot[], take: readonly Lot[]) => {
    if (give.length > 0 && take.length > 0) deals.push({ player, other, give, take });
  };
  const forCash = (give: readonly Lot[], take: readonly Lot[]) => {
    const deal = { player, other, give, take };
    const { list, lowest, highest } = pricesOf(deal, position);
    const isAffordable = list >= lowest && list <= highest;
    if (give.length + take.length > 0 && isAffordable) deals.push(deal);
  };
  for (const group of shares) {
    const rest = shares.filter((share) => share !== group);
    if (group.completes || (!group.isStreets && group.ours.length > 0)) {
      forCash(NOTHING, group.theirs);
      forCash(group.ours, NOTHING);
    }
    for (const { theirs, completes } of rest) {
      if (group.completes || completes) swap(group.ours, theirs);
    }
    // A player who is short of cash can pay for a group with several other lots.
    if (group.completes && rest.length > 1) {
      swap(group.ours, NOTHING.concat(...rest.map(({ theirs }) => theirs)));
    }
  }
  return deals;
}

/** The other players come in turn order from the next one, so that equal deals favour no seat. */
export function dealsFor(position: Position, player: PlayerId): Deal[] {
  const { playing } = position;
  const holdings = new Holdings(position);
  const seat = playing.indexOf(player);
  const deals: Deal[] = [];
  for (let step = 1; step < playing.length; step++) {
    deals.push(...dealsWith(position, holdings, player, playing[(seat + step) % playing.length]));
  }
  return deals;
}

function listValue(lots: readonly Lot[], { mortgaged }: Position): number {
  return lots.reduce((sum, lot) => sum + lot.price - (mortgaged[lot.index] ? lot.mortgage : 0), 0);
}

function interestOn(lots: readonly Lot[], { mortgaged }: Position): number {
  return lots.reduce((sum, lot) => sum + (mortgaged[lot.index] ? lot.interest : 0), 0);
}

/** What the player might pay in a deal. Below zero, the other player pays. */
export interface Prices {
  /** The price at which the lots change hands at their list prices. */
  readonly list: number;
  /** The ends of the range that the two players' cash allows. */
  readonly lowest: number;
  readonly highest: number;
}

export function pricesOf({ player, other, give, take }: Deal, position: Position): Prices {
  return {
    list: listValue(take, position) - listValue(give, position),
    lowest: interestOn(give, position) - position.cash[other - 1],
    highest: position.cash[player - 1] - interestOn(take, position),
  };
}

export function offerOf({ player, other, give, take }: Deal, price: number) {
  const goods = (lots: readonly Lot[], cash: number) => ({
    cash: Math.max(cash, 0),
    squares: lots.map(({ square }) => square),
    jailCards: 0,
  });
  const type = 'offerTrade';
  return { type, player, to: other, give: goods(give, price), take: goods(take, -price) } as const;
}

/** A number by which one player's deals are remembered. Two deals almost never share one. */
export function keyOf({ other, give, take }: Deal): number {
  let key = other;
  for (const { index } of give) key = Math.imul(key, 1009) + 2 * index + 1;
  for (const { index } of take) key = Math.imul(key, 1009) + 2 * index + 2;
  return key & 0x3fffffff;
}
