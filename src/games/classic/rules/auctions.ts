import * as v from 'valibot';
import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import type { ClassicRule, Reader } from '../model/game.js';
import type { BidMove } from '../model/moves.js';
import type { AuctionPhase } from '../model/phases.js';
import { continueAuction, lowestBid, startAuction, takeBid } from '../operations/auction.js';
import { checkCash, type Refusal } from '../operations/checks.js';
import { isForSale, isPlaying } from '../operations/holdings.js';
import { checkSite, inStock, nextBuilding, sitesFor } from '../operations/sites.js';
import { refuseAmount } from '../words/amounts.js';

function isOnSale(game: Reader, { prize, square }: AuctionPhase): boolean {
  if (prize === 'lot') return isForSale(game, square);
  return square < game.view.squares.length && inStock(game, prize) > 0;
}

/** Whether the leader, if there is one, could still pay for the prize and take it. */
function bidStands(game: Reader, { square, prize, bid, leader, bidders }: AuctionPhase): boolean {
  const { view } = game;
  if (leader === BANK) return bid === 0;
  if (!bidders.includes(leader) || !isPlaying(view, leader)) return false;
  const canTake = prize === 'lot' || sitesFor(game, leader, prize).includes(square);
  return canTake && playerOf(view, leader).cash >= bid;
}

function checkBidder({ view }: Reader, { bidders }: AuctionPhase, player: PlayerId): Refusal {
  if (bidders.includes(player)) return undefined;
  const message = `${playerOf(view, player).name} is out of this auction.`;
  return refuseWith('not-bidding', { player }, message);
}

function checkBidSquare(game: Reader, auction: AuctionPhase, { player, square }: BidMove): Refusal {
  const { prize } = auction;
  const wrong = (message: string) =>
    refuseWith('wrong-square', { prize, square: square ?? null }, message, 'move.square');
  if (prize === 'lot') {
    return (square ?? auction.square) === auction.square
      ? undefined
      : wrong('That lot is not on sale.');
  }
  if (square === undefined) return wrong(`A bid for a ${prize} must name its square.`);
  return (
    checkSite(game, player, square) ??
    (nextBuilding(game, square) === prize
      ? undefined
      : wrong(`${game.tables.places[square].name} cannot take a ${prize}.`))
  );
}

function checkAmount(game: Reader, auction: AuctionPhase, move: BidMove): Refusal {
  const min = lowestBid(game, auction, move.player, move.square ?? auction.square);
  if (move.amount >= min) return checkCash(game, move.player, move.amount);
  return refuseAmount(game.view, 'bid-too-low', { min }, 'move.amount');
}

function lowestBids(game: Reader, player: PlayerId): BidMove[] {
  const { phase } = game.view;
  if (phase.type !== 'auction') return [];
  const bidAt = (square: number) =>
    ({ type: 'bid', player, amount: lowestBid(game, phase, player, square) }) as const;
  if (phase.prize === 'lot') return [bidAt(phase.square)];
  return sitesFor(game, player, phase.prize).map((square) => ({ ...bidAt(square), square }));
}

/** The bank auctions declined lots, bankrupt players' estates, and buildings that it is short of. */
export const auctions: ClassicRule = {
  name: 'auctions',
  version: 1,
  enabled: (rules) => rules.auctions,
  phases: {
    auction: {
      shape: v.strictObject({
        square: wholeNumber(),
        prize: v.picklist(['lot', 'house', 'hotel']),
        bid: wholeNumber(),
        leader: wholeNumber(),
        bidders: v.array(wholeNumber(1)),
      }),
      awaiting: ({ bidders, leader }) => bidders.filter((id) => id !== leader),
      isValid: (game, auction) =>
        new Set(auction.bidders).size === auction.bidders.length &&
        auction.bidders.every((id) => isPlaying(game.view, id)) &&
        isOnSale(game, auction) &&
        bidStands(game, auction),
      // An auction that has lost its highest bid starts again.
      resume(game, auction) {
        if (!isOnSale(game, auction)) return;
        const bidders = auction.bidders.filter((id) => isPlaying(game.view, id));
        if (bidStands(game, auction)) continueAuction(game, { ...auction, bidders });
        else startAuction(game, auction.prize, auction.square);
      },
    },
  },
  moves: {
    pass: {
      during: 'auction',
      by: 'anyone',
      check: (game, { player }, auction) =>
        auction.leader === player
          ? refuseWith('highest-bidder', {}, 'The highest bidder cannot pass.')
          : checkBidder(game, auction, player),
      play(game, { player }, { type, square, prize, bid, leader, bidders }) {
        game.now.emit({ type: 'bidderPassed', player });
        const rest = bidders.filter((id) => id !== player);
        continueAuction(game, { type, square, prize, bid, leader, bidders: rest });
      },
    },
    bid: {
      during: 'auction',
      by: 'anyone',
      shape: v.strictObject({ amount: wholeNumber(), square: v.optional(wholeNumber()) }),
      check: (game, move, auction) =>
        checkBidder(game, auction, move.player) ??
        checkBidSquare(game, auction, move) ??
        checkAmount(game, auction, move),
      play: (game, { player, amount, square }, auction) =>
        takeBid(game, auction, player, amount, square ?? auction.square),
      examples: lowestBids,
    },
  },
};
