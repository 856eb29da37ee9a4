import type { Draft } from 'immer';
import * as v from 'valibot';
import { playerOf } from '../../core/kit/players.js';
import { remark } from '../../core/kit/remark.js';
import { refuse } from '../../core/model/errors.js';
import { wholeNumber } from '../../core/model/shape.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import { checkCash, wrongPhase } from '../ledger/checks.js';
import { playersFrom, transferDeed } from '../ledger/holdings.js';
import { pay } from '../ledger/money.js';
import type { Money } from '../model/board.js';
import {
  type Book,
  type Game,
  phaseOf,
  type Refusal,
  type Rule,
  type Table,
  type Wait,
} from '../model/context.js';
import type { BidMove } from '../model/moves.js';
import type { AuctionPhase } from '../model/phases.js';
import type { ClassicPlayer, ClassicView } from '../model/state.js';
import { buildersOf, checkSite, erect, nextBuilding } from '../property/sites.js';

type Auction = Draft<AuctionPhase>;

export function mayBuy({ lapped }: ClassicPlayer, { rules }: Book): boolean {
  return lapped || !rules.lapBeforeBuying;
}

/** Everyone may bid for a lot, the decliner and the jailed too. With nobody to bid there is no auction. */
export function openAuction(
  game: Game,
  prize: Auction['prize'],
  square: number,
  table: Table,
): Auction | undefined {
  if (!table.rules.auctions) return undefined;
  const bidders =
    prize === 'lot'
      ? playersFrom(game, game.current).filter((id) => mayBuy(playerOf(game, id), table))
      : buildersOf(game, prize, table);
  if (bidders.length === 0) return undefined;
  remark(table, { type: 'auctionStarted', square, prize });
  return { type: 'auction', square, prize, bid: 0, leader: BANK, bidders };
}

/** The auction ends when everyone but the leader has passed. With no bid, the bank keeps the prize. */
function closeIfDecided(game: Game, auction: Auction, table: Table): Wait {
  const { square, prize, bid, leader, bidders } = auction;
  if (bidders.length > (leader === BANK ? 0 : 1)) return auction;
  remark(table, { type: 'auctionEnded', square, prize, bid, leader });
  if (leader === BANK) return undefined;
  if (prize !== 'lot') return erect(game, square, bid, table);
  pay(game, leader, BANK, bid, 'auction', square, table);
  transferDeed(game, square, leader, table);
  return undefined;
}

export function takeBid(
  game: Game,
  auction: Auction,
  player: PlayerId,
  amount: Money,
  square: number,
  table: Table,
): Wait {
  auction.leader = player;
  auction.bid = amount;
  auction.square = square;
  remark(table, { type: 'bidPlaced', player, amount, square });
  return closeIfDecided(game, auction, table);
}

export function biddersBut({ bidders }: AuctionPhase, player: PlayerId): PlayerId[] {
  return bidders.filter((id) => id !== player);
}

export function dropBidder(game: Game, auction: Auction, player: PlayerId, table: Table): Wait {
  auction.bidders = biddersBut(auction, player);
  return closeIfDecided(game, auction, table);
}

/** A bid for a building is also at least the building price of the square that it names. */
export function lowestBid(auction: AuctionPhase, square: number, { rules, tables }: Book): Money {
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
  book: Book,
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
    checkSite(view, player, square, book) ??
    (nextBuilding(view, square, book) === auction.prize
      ? undefined
      : wrong(`${book.tables.places[square].name} cannot take a ${auction.prize}.`))
  );
}

function checkAmount(view: ClassicView, auction: AuctionPhase, move: BidMove, book: Book): Refusal {
  const lowest = lowestBid(auction, move.square ?? auction.square, book);
  if (move.amount >= lowest) return checkCash(view, move.player, move.amount, book);
  return refuse('bid-too-low', `Bid at least ${book.rules.currency}${lowest}.`, 'move.amount');
}

const bidShape = () => v.strictObject({ amount: wholeNumber(), square: v.optional(wholeNumber()) });

export const bid: Rule<'bid'> = {
  shape: /* @__PURE__ */ bidShape(),
  check(view, move, book) {
    const { phase } = view;
    if (phase.type !== 'auction') return wrongPhase(view);
    return (
      checkBidder(view, phase, move.player) ??
      checkBidSquare(view, phase, move, book) ??
      checkAmount(view, phase, move, book)
    );
  },
  play(game, { player, amount, square }, table) {
    const auction = phaseOf(game, 'auction');
    return takeBid(game, auction, player, amount, square ?? auction.square, table);
  },
};

export const pass: Rule<'pass'> = {
  check(view, { player }) {
    const { phase } = view;
    if (phase.type !== 'auction') return wrongPhase(view);
    if (phase.leader !== player) return checkBidder(view, phase, player);
    return refuse('highest-bidder', 'The highest bidder cannot pass.');
  },
  play(game, { player }, table) {
    remark(table, { type: 'bidderPassed', player });
    return dropBidder(game, phaseOf(game, 'auction'), player, table);
  },
};
