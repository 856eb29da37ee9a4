import type { Money } from '../../classic/board.js';
import { interestOn } from '../../classic/mortgage.js';
import type { ClassicMove } from '../../classic/moves.js';
import type { Goods, Offer } from '../../classic/phases.js';
import { checkMayOffer } from '../../classic/trade-terms.js';
import type { ClassicView } from '../../classic/types.js';
import { playerOf } from '../../core/players.js';
import { type Deal, dealsFor, type Offers } from '../classic/deals.js';
import type { Desk } from '../classic/tactics.js';
import { faceValue, floatOf, premiumGain, reserveOf } from './values.js';

/** It accepts a trade that gives it at least this share of what the other side gains. */
const FAIR_SHARE = 0.8;

/** A deal, with the premiums that each side would gain by it. */
export interface Prospect {
  readonly deal: Deal;
  readonly mine: Money;
  readonly theirs: Money;
}

/** The deals that make the two sides better off together, the best first. */
export function prospectsFor(view: ClassicView, desk: Desk): Prospect[] {
  if (!desk.book.rules.trading) return [];
  const prospects: Prospect[] = [];
  for (const deal of dealsFor(view, desk)) {
    const mine = premiumGain(view, desk.player, deal.take, deal.give, desk);
    const theirs = premiumGain(view, deal.to, deal.give, deal.take, desk);
    if (mine > 0 && mine + theirs > floatOf(desk)) prospects.push({ deal, mine, theirs });
  }
  return prospects.sort((a, b) => b.mine + b.theirs - (a.mine + a.theirs));
}

/** Offers the best deal that both sides can afford, at the price that splits the gain evenly. */
export function propose(
  view: ClassicView,
  prospects: readonly Prospect[],
  offers: Offers,
  desk: Desk,
): ClassicMove | undefined {
  const { player, book } = desk;
  for (const { deal, mine, theirs } of prospects) {
    const balance = faceValue(view, deal.take, desk) - faceValue(view, deal.give, desk);
    const price = Math.round(balance + (mine - theirs) / 2);
    const spare = playerOf(view, price > 0 ? player : deal.to).cash - Math.abs(price);
    if (spare < floatOf(desk) || !offers.isFresh(view, deal)) continue;
    if (price > 0 && spare < reserveOf(view, desk)) continue;
    if (checkMayOffer(view, player, book)) return undefined;
    const offer = offers.make(view, deal, price);
    if (offer) return offer;
  }
  return undefined;
}

function worthOf(view: ClassicView, { cash, squares, jailCards }: Goods, desk: Desk): Money {
  return cash + faceValue(view, squares, desk) + jailCards * desk.book.rules.jailFine;
}

/** Accepts what is fair to it, and leaves it its float. */
export function accepts(view: ClassicView, { from, give, take }: Offer, desk: Desk): boolean {
  const { player, book } = desk;
  const outlay = take.cash - give.cash + interestOn(view, give.squares, book);
  if (outlay > 0 && playerOf(view, player).cash - outlay < floatOf(desk)) return false;
  const balance = worthOf(view, give, desk) - worthOf(view, take, desk);
  const mine = premiumGain(view, player, give.squares, take.squares, desk) + balance;
  const theirs = premiumGain(view, from, take.squares, give.squares, desk) - balance;
  return mine > 0 && mine >= FAIR_SHARE * theirs;
}
