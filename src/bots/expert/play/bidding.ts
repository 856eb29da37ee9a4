import { BANK, type PlayerId } from '../../../core/model/state.js';
import type { Network } from '../model/network.js';
import { type Lot, opponentsOf } from '../model/position.js';
import type { Scenario } from '../model/scenario.js';

/** Declining sends a lot to auction, so it buys any lot that is worth this share of its price. */
const WORTH_BUYING = 0.6;

/** A limit is found to within this share of the mean lot price. */
const PRECISION = 0.05;

/** Who would most likely get a lot otherwise: the opponent with most of its group, then most cash. */
function keenestOpponent({ group }: Lot, { position, holdings }: Scenario, player: PlayerId) {
  const { cash } = position;
  const isKeener = (a: PlayerId, b: PlayerId) =>
    (holdings.count(group, a) - holdings.count(group, b) || cash[a - 1] - cash[b - 1]) > 0;
  const [first = player, ...others] = opponentsOf(position, player);
  return others.reduce((best, other) => (isKeener(other, best) ? other : best), first);
}

/** How much better the player's chance is if they buy a lot at a price than if an opponent does. */
function advantageOf(lot: Lot, now: Scenario, player: PlayerId, network: Network) {
  const opponent = keenestOpponent(lot, now, player);
  const theirFunds = now.fundsOf(opponent);
  const won = now.afterExchange(player, BANK, [], [lot]);
  const lost = now.afterExchange(opponent, BANK, [], [lot]);
  return (price: number) =>
    won.chances(network, player, BANK, price)[player - 1] -
    lost.chances(network, opponent, BANK, Math.min(price, theirFunds))[player - 1];
}

export function buys(lot: Lot, now: Scenario, player: PlayerId, network: Network): boolean {
  if (now.fundsOf(player) < lot.price) return false;
  return advantageOf(lot, now, player, network)(WORTH_BUYING * lot.price) > 0;
}

/** The price at which winning an auction is no better than losing it. */
export function bidLimit(lot: Lot, now: Scenario, player: PlayerId, network: Network): number {
  const advantage = advantageOf(lot, now, player, network);
  const precision = Math.max(PRECISION * now.position.board.unit, 0.5);
  let low = 0;
  let high = now.fundsOf(player);
  while (high - low > precision) {
    // Most limits are near the list price, however rich the player is.
    const middle = Math.min((low + high) / 2, Math.max(2 * low, lot.price, precision));
    if (advantage(middle) > 0) low = middle;
    else high = middle;
  }
  return low;
}
