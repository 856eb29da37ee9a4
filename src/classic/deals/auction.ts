import type { Draft } from 'immer';
import * as v from 'valibot';
import { playerOf } from '../../core/kit/players.js';
import { refuse } from '../../core/model/errors.js';
import { wholeNumber } from '../../core/model/shape.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import { checkCash, wrongPhase } from '../ledger/checks.js';
import { playersFrom, transferDeed } from '../ledger/holdings.js';
import { pay } from '../ledger/money.js';
import type { Money } from '../model/board.js';
import {
  type Context,
  type Game,
  type Lookup,
  type NextPhase,
  phaseOf,
  type Refusal,
  type Rule,
} from '../model/context.js';
import type { BidMove } from '../model/moves.js';
import type { AuctionPhase } from '../model/phases.js';
import type { ClassicPlayer, ClassicView } from '../model/state.js';
import { buildersOf, checkSite, erect, nextBuilding } from '../property/sites.js';

type Auction = Draft<AuctionPhase>;

export function mayBuy({ lapped }: ClassicPlayer, { rules }: Lookup): boolean {
  return lapped || !rules.lapBeforeBuying;
}

/** Everyone may bid for a lot, the decliner and the jailed too. With nobody to bid there is no auction. */
export function openAuction(
  game: Game,
  prize: Auction['prize'],
  square: number,
  context: Context,
): Auction | undefined {
  if (!context.rules.auctions) return undefined;
  const bidders =
    prize === 'lot'
      ? playersFrom(game, game.current).filter((id) => mayBuy(playerOf(game, id), context))
      : buildersOf(game, prize, context);
  if (bidders.length === 0) return undefined;
  context.emit({ type: 'auctionStarted', square, prize });
  return { type: 'auction', square, prize, bid: 0, leader: BANK, bidders };
}

/** The auction ends when everyone but the leader has passed. With no bid, the bank keeps the prize. */
function closeIfDecided(game: Game, auction: Auction, context: Context): NextPhase {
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

export function dropBidder(
  game: Game,
  auction: Auction,
  player: PlayerId,
  context: Context,
): NextPhase {
  auction.bidders = biddersBut(auction, player);
  return closeIfDecided(game, auction, context);
}

/** A bid for a building is also at least the building price of the square that it names. */
export function lowestBid(auction: AuctionPhase, square: number, { rules, tables }: Lookup): Money {
  const floor = auction.prize === 'lot' ? rules.minimumBid : tables.places[square].houseCost;
  return Math.max(auction.bid + 1, floor);
}

function checkBidder(view: ClassicView, { bidders }: AuctionPhase, player: PlayerId): Refusal {
  if (bidders.includes(player)) return undefined;
  return refuse('not-bidding', `${playerOf(view, player).name} is out of this auction.`);
}

function checkBidSquare(
  view: ClassicView,
  auction: AuctionPhase,
  move: BidMove,
  lookup: Lookup,
): Refusal {
  const { player, square } = move;
  const wrong = (message: string) => refuse('wrong-square', message, 'move.square');
  if (auction.prize === 'lot') {
    return square === undefined || square === auction.square
      ? undefined
      : wrong('That lot is not on sale.');
  }
  if (square === undefined) return wrong(`A bid for a ${auction.prize} must name its square.`);
  return (
    checkSite(view, player, square, lookup) ??
    (nextBuilding(view, square, lookup) === auction.prize
      ? undefined
      : wrong(`${lookup.tables.places[square].name} cannot take a ${auction.prize}.`))
  );
}

function checkAmount(
  view: ClassicView,
  auction: AuctionPhase,
  move: BidMove,
  lookup: Lookup,
): Refusal {
  const lowest = lowestBid(auction, move.square ?? auction.square, lookup);
  if (move.amount >= lowest) return checkCash(view, move.player, move.amount, lookup);
  return refuse('bid-too-low', `Bid at least ${lookup.rules.currency}${lowest}.`, 'move.amount');
}

const bidShape = () => v.strictObject({ amount: wholeNumber(), square: v.optional(wholeNumber()) });

export const bid: Rule<'bid'> = {
  shape: /* @__PURE__ */ bidShape(),
  check(view, move, lookup) {
    const { phase } = view;
    if (phase.type !== 'auction') return wrongPhase(view);
    return (
      checkBidder(view, phase, move.player) ??
      checkBidSquare(view, phase, move, lookup) ??
      checkAmount(view, phase, move, lookup)
    );
  },
  play(game, { player, amount, square }, context) {
    const auction = phaseOf(game, 'auction');
    return takeBid(game, auction, player, amount, square ?? auction.square, context);
  },
};

export const pass: Rule<'pass'> = {
  check(view, { player }) {
    const { phase } = view;
    if (phase.type !== 'auction') return wrongPhase(view);
    if (phase.leader !== player) return checkBidder(view, phase, player);
    return refuse('highest-bidder', 'The highest bidder cannot pass.');
  },
  play(game, { player }, context) {
    context.emit({ type: 'bidderPassed', player });
    return dropBidder(game, phaseOf(game, 'auction'), player, context);
  },
};
