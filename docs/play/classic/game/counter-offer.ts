import { isLeft, mayOfferTrade, type Offer } from 'board-rules';
import type { Table } from './table.js';

// The rules have no counter-offer. It is two moves: a rejection, and then a new offer.

export const rejectionOf = ({ to, id }: Offer) =>
  ({ type: 'rejectTrade', player: to, id }) as const;

/** The game in which the counter-offer would be made, or `undefined` if the rules allow none. */
export function gameAfterRejecting({ game, engine }: Table, offer: Offer) {
  const rejected = engine.applyMove(game, rejectionOf(offer));
  return isLeft(rejected) || !mayOfferTrade(rejected.right, offer.to) ? undefined : rejected.right;
}
