import type { Draft } from 'immer';
import * as v from 'valibot';
import { playerOf } from '../../../core/kit/players.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { isForSale, isPlaying, playersFrom, transferDeed } from './holdings.js';
import { pay } from './charges.js';
import type { Money } from '../model/board.js';
import type { Context, Game, Lookup, NextPhase, PhaseRule, StepRule } from '../model/game.js';
import type { BidMove } from '../model/moves.js';
import type { AuctionPhase } from '../model/phases.js';
import type { ClassicView, Step } from '../model/state.js';
import { erect, inStock, sitesFor } from './sites.js';

type Auction = Draft<AuctionPhase>;

export function mayBuy(
  view: ClassicView,
  player: PlayerId,
  prize: Auction['prize'],
  lookup: Lookup,
): boolean {
  for (const allows of lookup.tables.hooks.mayBuy)
    if (!allows(player, prize, view, lookup)) return false;
  return true;
}

/** Everyone may bid for a lot, the decliner and the jailed too; for a building, those who could place it. */
export function biddersFor(view: ClassicView, prize: Auction['prize'], lookup: Lookup): PlayerId[] {
  return playersFrom(view, view.current).filter(
    (id) =>
      mayBuy(view, id, prize, lookup) &&
      (prize === 'lot' || sitesFor(view, id, prize, lookup).length > 0),
  );
}

/** With nobody to bid there is no auction. */
export function openAuction(
  game: Game,
  prize: Auction['prize'],
  square: number,
  context: Context,
): Auction | undefined {
  if (!context.rules.auctions) return undefined;
  const bidders = biddersFor(game, prize, context);
  if (bidders.length === 0) return undefined;
  context.emit({ type: 'auctionStarted', square, prize });
  return { type: 'auction', square, prize, bid: 0, leader: BANK, bidders };
}

/** The auction ends when everyone but the leader has passed. With no bid, the bank keeps the prize. */
export function closeIfDecided(game: Game, auction: Auction, context: Context): NextPhase {
  const { square, prize, bid, leader, bidders } = auction;
  if (bidders.length > (leader === BANK ? 0 : 1)) return auction;
  context.emit({ type: 'auctionEnded', square, prize, bid, leader });
  if (leader === BANK) return undefined;
  if (prize !== 'lot') return erect(game, square, bid, context);
  pay(game, leader, BANK, bid, 'auction', square, context);
  transferDeed(game, square, leader, context);
  return undefined;
}

export function takeBid(
  game: Game,
  auction: Auction,
  player: PlayerId,
  amount: Money,
  square: number,
  context: Context,
): NextPhase {
  auction.leader = player;
  auction.bid = amount;
  auction.square = square;
  context.emit({ type: 'bidPlaced', player, amount, square });
  return closeIfDecided(game, auction, context);
}

export function biddersBut({ bidders }: AuctionPhase, player: PlayerId): PlayerId[] {
  return bidders.filter((id) => id !== player);
}

function isOnSale(view: ClassicView, { prize, square }: AuctionPhase, lookup: Lookup): boolean {
  if (prize === 'lot') return isForSale(view, square, lookup);
  return square < view.squares.length && inStock(view, prize, lookup) > 0;
}

/** Whether the leader, if there is one, could still pay for the prize and take it. */
function bidStands(view: ClassicView, auction: AuctionPhase, lookup: Lookup): boolean {
  const { square, prize, bid, leader, bidders } = auction;
  if (leader === BANK) return bid === 0;
  if (!bidders.includes(leader) || !isPlaying(view, leader) || playerOf(view, leader).cash < bid)
    return false;
  return prize === 'lot' || sitesFor(view, leader, prize, lookup).includes(square);
}

function lowestBids(
  view: ClassicView,
  auction: AuctionPhase,
  player: PlayerId,
  lookup: Lookup,
): BidMove[] {
  const at = (square: number) =>
    ({ type: 'bid', player, amount: lowestBid(auction, square, lookup) }) as const;
  if (auction.prize === 'lot') return [at(auction.square)];
  return sitesFor(view, player, auction.prize, lookup).map((square) => ({ ...at(square), square }));
}

export const auctionPhase: PhaseRule<AuctionPhase> = {
  fields: () => ({
    square: wholeNumber(),
    prize: v.picklist(['lot', 'house', 'hotel']),
    bid: wholeNumber(),
    leader: wholeNumber(),
    bidders: v.array(wholeNumber(1)),
  }),
  awaiting: (_, auction) => biddersBut(auction, auction.leader),
  answers: (view, auction, player, lookup) => [
    { type: 'pass', player },
    ...lowestBids(view, auction, player, lookup),
  ],
  holds: (view, auction, lookup) =>
    new Set(auction.bidders).size === auction.bidders.length &&
    isOnSale(view, auction, lookup) &&
    bidStands(view, auction, lookup),
  /** Without its highest bid, an auction starts again. */
  resume(game, auction, context) {
    if (!isOnSale(game, auction, context)) return undefined;
    if (!bidStands(game, auction, context))
      return openAuction(game, auction.prize, auction.square, context);
    auction.bidders = auction.bidders.filter((id) => isPlaying(game, id));
    return closeIfDecided(game, auction, context);
  },
};

/** A lot from a bankrupt's estate. */
export const auctionStep: StepRule<Step & { square: number }> = {
  fields: () => ({ square: wholeNumber() }),
  take: (game, { square }, context) =>
    isForSale(game, square, context) ? openAuction(game, 'lot', square, context) : undefined,
  holds: (_, { square }, { tables }) => Boolean(tables.places[square]?.isLot),
};

/** A bid for a building is also at least the building price of the square that it names. */
export function lowestBid(auction: AuctionPhase, square: number, { rules, tables }: Lookup): Money {
  const floor = auction.prize === 'lot' ? rules.minimumBid : tables.places[square].houseCost;
  return Math.max(auction.bid + 1, floor);
}
