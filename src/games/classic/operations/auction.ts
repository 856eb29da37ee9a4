import { BANK, type PlayerId } from '../../../core/model/state.js';
import { pay } from '../../../core/play/payments.js';
import type { Money } from '../model/board.js';
import type { Game, Reader } from '../model/game.js';
import type { AuctionPhase } from '../model/phases.js';
import { playersFrom, priceOf, transferDeed } from './holdings.js';
import { buildOn, sitesFor } from './sites.js';

type Prize = AuctionPhase['prize'];

export function mayBuy(game: Reader, player: PlayerId, prize: Prize): boolean {
  return game.rulebook.hooks.mayBuy?.(player, prize, game) ?? true;
}

/** Everyone may bid for a lot, even the player who declined it. A building needs a site to go on. */
export function biddersFor(game: Reader, prize: Prize): PlayerId[] {
  if (!game.rulebook.enabled.has('auctions')) return [];
  return playersFrom(game.view, game.view.current).filter(
    (id) => mayBuy(game, id, prize) && (prize === 'lot' || sitesFor(game, id, prize).length > 0),
  );
}

/** A bid for a building is also at least the bidder's price for building on that square. */
export function lowestBid(game: Reader, auction: AuctionPhase, player: PlayerId, square: number) {
  const isLot = auction.prize === 'lot';
  const floor = isLot ? game.rules.minimumBid : priceOf(game, square, player, 'building');
  return Math.max(auction.bid + 1, floor);
}

/** Announces an auction and gives its phase. With nobody to bid, there is no auction. */
export function announceAuction(
  game: Game,
  prize: Prize,
  square: number,
): AuctionPhase | undefined {
  const bidders = biddersFor(game, prize);
  if (bidders.length === 0) return undefined;
  game.now.emit({ type: 'auctionStarted', square, prize });
  return { type: 'auction', square, prize, bid: 0, leader: BANK, bidders };
}

export function startAuction(game: Game, prize: Prize, square: number): void {
  const auction = announceAuction(game, prize, square);
  if (auction) game.now.ask(auction);
}

/** The auction ends when everyone but the leader has passed. With no bid, the bank keeps the prize. */
export function continueAuction(game: Game, auction: AuctionPhase): void {
  const { square, prize, bid, leader, bidders } = auction;
  if (bidders.length > (leader === BANK ? 0 : 1)) {
    game.now.ask(auction);
    return;
  }
  game.now.emit({ type: 'auctionEnded', square, prize, bid, leader });
  if (leader === BANK) return;
  if (prize === 'lot') {
    pay(game, leader, BANK, bid, 'auction', square);
    transferDeed(game, square, leader);
  } else {
    buildOn(game, square, bid);
  }
}

export function takeBid(
  game: Game,
  auction: AuctionPhase,
  player: PlayerId,
  amount: Money,
  square: number,
): void {
  game.now.emit({ type: 'bidPlaced', player, amount, square });
  const { prize, bidders } = auction;
  continueAuction(game, { type: 'auction', square, prize, bid: amount, leader: player, bidders });
}
