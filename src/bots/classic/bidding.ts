import { lowestBid } from '../../classic/deals/auction.js';
import type { ClassicMove } from '../../classic/model/moves.js';
import type { AuctionPhase } from '../../classic/model/phases.js';
import type { ClassicView } from '../../classic/model/state.js';
import { sitesFor } from '../../classic/property/sites.js';
import { playerOf } from '../../core/kit/players.js';
import { raiseFrom } from './raising.js';
import type { Desk, Tactics } from './tactics.js';

/** Bids rise by this share of the list price, as a table would not sit through steps of 1. */
const STEP = 0.1;

function bidForLot(view: ClassicView, auction: AuctionPhase, desk: Desk, tactics: Tactics) {
  const { player, book } = desk;
  const lot = book.tables.places[auction.square];
  const lowest = lowestBid(auction, lot.square, book);
  const limit = Math.floor(tactics.lotLimit(view, lot));
  if (limit < lowest) return undefined;
  const { cash } = playerOf(view, player);
  if (cash < lowest) return raiseFrom(view, desk.estate.loose, desk, tactics);
  // Anyone would pay what the lot mortgages for, so the bidding may as well start there.
  const step = Math.ceil(STEP * Math.max(lot.price, auction.bid));
  const wanted = Math.max(lowest, lot.mortgage, auction.bid + step);
  return { type: 'bid', player, amount: Math.min(wanted, limit, cash) } as const;
}

function bidForBuilding(view: ClassicView, auction: AuctionPhase, desk: Desk, tactics: Tactics) {
  const { player, book } = desk;
  const { cash } = playerOf(view, player);
  const sites = auction.prize === 'lot' ? [] : sitesFor(view, player, auction.prize, book);
  let best: ClassicMove | undefined;
  let most = 0;
  for (const square of sites) {
    const street = book.tables.places[square];
    const lowest = lowestBid(auction, square, book);
    const limit = Math.min(Math.floor(tactics.buildingLimit(view, street)), cash);
    if (limit < lowest || limit <= most) continue;
    const wanted = Math.max(lowest, auction.bid + Math.ceil(STEP * street.price));
    best = { type: 'bid', player, amount: Math.min(wanted, limit), square };
    most = limit;
  }
  return best;
}

export function bidOrPass(
  view: ClassicView,
  auction: AuctionPhase,
  desk: Desk,
  tactics: Tactics,
): ClassicMove {
  const bidFor = auction.prize === 'lot' ? bidForLot : bidForBuilding;
  return bidFor(view, auction, desk, tactics) ?? { type: 'pass', player: desk.player };
}
