import * as v from 'valibot';
import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { wholeNumber } from '../../../core/model/shape.js';
import type { PlayerId } from '../../../core/model/state.js';
import { checkCash, wrongPhase } from '../operations/checks.js';
import type { Lookup, Refusal, RuleOf } from '../model/game.js';
import type { BidMove } from '../model/moves.js';
import type { AuctionPhase } from '../model/phases.js';
import type { ClassicView } from '../model/state.js';
import { checkSite, nextBuilding } from '../operations/sites.js';
import { phaseOf } from '../turn/phase.js';
import { refuseAmount } from '../words/amounts.js';
import { biddersBut, closeIfDecided, lowestBid, takeBid } from '../operations/auction.js';

function checkBidder(view: ClassicView, { bidders }: AuctionPhase, player: PlayerId): Refusal {
  if (bidders.includes(player)) return undefined;
  return refuseWith(
    'not-bidding',
    { player },
    `${playerOf(view, player).name} is out of this auction.`,
  );
}

function checkBidSquare(
  view: ClassicView,
  auction: AuctionPhase,
  move: BidMove,
  lookup: Lookup,
): Refusal {
  const { player, square } = move;
  const { prize } = auction;
  const wrong = (message: string) =>
    refuseWith('wrong-square', { prize, square: square ?? null }, message, 'move.square');
  if (prize === 'lot') {
    return square === undefined || square === auction.square
      ? undefined
      : wrong('That lot is not on sale.');
  }
  if (square === undefined) return wrong(`A bid for a ${prize} must name its square.`);
  return (
    checkSite(view, player, square, lookup) ??
    (nextBuilding(view, square, lookup) === prize
      ? undefined
      : wrong(`${lookup.tables.places[square].name} cannot take a ${prize}.`))
  );
}

function checkAmount(
  view: ClassicView,
  auction: AuctionPhase,
  move: BidMove,
  lookup: Lookup,
): Refusal {
  const lowest = lowestBid(auction, move.square ?? auction.square, lookup);
  if (move.amount >= lowest) return checkCash(view, move.player, move.amount);
  return refuseAmount(view, 'bid-too-low', { min: lowest }, 'move.amount');
}

const bidShape = () => v.strictObject({ amount: wholeNumber(), square: v.optional(wholeNumber()) });

export const bid: RuleOf<'bid'> = {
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

export const pass: RuleOf<'pass'> = {
  check(view, { player }) {
    const { phase } = view;
    if (phase.type !== 'auction') return wrongPhase(view);
    if (phase.leader !== player) return checkBidder(view, phase, player);
    return refuseWith('highest-bidder', {}, 'The highest bidder cannot pass.');
  },
  play(game, { player }, context) {
    context.emit({ type: 'bidderPassed', player });
    const auction = phaseOf(game, 'auction');
    auction.bidders = biddersBut(auction, player);
    return closeIfDecided(game, auction, context);
  },
};
