import { playerOf } from '../../core/kit/players.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { AuctionPhase } from '../../games/classic/model/phases.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { lowestBid } from '../../games/classic/operations/auction.js';
import { sitesFor } from '../../games/classic/operations/sites.js';
import { raiseFrom } from './raising.js';
import { type BotContext, isPartner, rulesAt, type Tactics } from './tactics.js';

/** Bids rise by this share of the list price, as a table would not sit through steps of 1. */
const STEP = 0.1;

function bidForLot(view: ClassicView, auction: AuctionPhase, bot: BotContext, tactics: Tactics) {
  const { player, lookup } = bot;
  const lot = lookup.tables.places[auction.square];
  const lowest = lowestBid(rulesAt(view, bot), auction, player, lot.square);
  const limit = Math.floor(tactics.lotLimit(view, lot));
  if (limit < lowest) return undefined;
  const { cash } = playerOf(view, player);
  if (cash < lowest) return raiseFrom(view, bot.estate.loose, bot, tactics);
  // Anyone would pay what the lot mortgages for, so the bidding may as well start there.
  const step = Math.ceil(STEP * Math.max(lot.price, auction.bid));
  const wanted = Math.max(lowest, lot.mortgage, auction.bid + step);
  return { type: 'bid', player, amount: Math.min(wanted, limit, cash) } as const;
}

function bidForBuilding(
  view: ClassicView,
  auction: AuctionPhase,
  bot: BotContext,
  tactics: Tactics,
) {
  const { player, lookup } = bot;
  const { cash } = playerOf(view, player);
  const sites = auction.prize === 'lot' ? [] : sitesFor(rulesAt(view, bot), player, auction.prize);
  let best: ClassicMove | undefined;
  let most = 0;
  for (const square of sites) {
    const street = lookup.tables.places[square];
    const lowest = lowestBid(rulesAt(view, bot), auction, player, square);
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
  bot: BotContext,
  tactics: Tactics,
): ClassicMove {
  const bidFor = auction.prize === 'lot' ? bidForLot : bidForBuilding;
  const bid = isPartner(view, auction.leader, bot)
    ? undefined
    : bidFor(view, auction, bot, tactics);
  return bid ?? { type: 'pass', player: bot.player };
}
