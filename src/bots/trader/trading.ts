import type { Money } from '../../classic/board.js';
import { interestOn } from '../../classic/mortgage.js';
import type { ClassicMove } from '../../classic/moves.js';
import type { Goods, Offer } from '../../classic/phases.js';
import type { ClassicView } from '../../classic/types.js';
import { playerOf } from '../../core/players.js';
import { type Deal, dealsAmong, type Offers } from '../classic/deals.js';
import type { Split } from '../classic/survey.js';
import type { Desk } from '../classic/tactics.js';
import { faceValue, floatOf, premium, premiumGain, reserveOf } from './values.js';

/** It accepts a trade that gives it at least this share of what the other side gains. */
const FAIR_SHARE = 0.8;

/** A deal, with the premiums that each side would gain by it. */
export interface Prospect {
  readonly deal: Deal;
  readonly mine: Money;
  readonly theirs: Money;
}

/** The change in the premium of one who holds some lots of a group, and gains or loses others. */
function change({ group }: Split, held: readonly number[], gained: number): Money {
  return premium(group, held.length + gained) - premium(group, held.length);
}

/** The deals that leave the two sides better off together. */
export function prospectsAmong(splits: readonly Split[], desk: Desk): Prospect[] {
  const prospects: Prospect[] = [];
  for (const deal of dealsAmong(splits)) {
    const { wanted, spared } = deal;
    let mine = change(wanted, wanted.mine, wanted.theirs.length);
    let theirs = change(wanted, wanted.theirs, -wanted.theirs.length);
    if (spared) {
      mine += change(spared, spared.mine, -spared.mine.length);
      theirs += change(spared, spared.theirs, spared.mine.length);
    }
    if (mine > 0 && mine + theirs > floatOf(desk)) prospects.push({ deal, mine, theirs });
  }
  return prospects;
}

/** The cash that splits a deal's gain evenly. */
function priceOf(view: ClassicView, { deal, mine, theirs }: Prospect, desk: Desk): Money {
  const given = deal.spared ? faceValue(view, deal.spared.mine, desk) : 0;
  return Math.round(faceValue(view, deal.wanted.theirs, desk) - given + (mine - theirs) / 2);
}

function isAffordable(view: ClassicView, prospect: Prospect, desk: Desk): boolean {
  const price = priceOf(view, prospect, desk);
  if (price <= 0) return playerOf(view, prospect.deal.wanted.rival).cash + price >= floatOf(desk);
  const left = playerOf(view, desk.player).cash - price;
  return left > 0 && left >= reserveOf(view, desk);
}

/** Offers the deal with the greatest gain, of those that both sides can afford. */
export function propose(
  view: ClassicView,
  prospects: readonly Prospect[],
  offers: Offers,
  desk: Desk,
): ClassicMove | undefined {
  let best: Prospect | undefined;
  for (let at = 0; at < prospects.length; at++) {
    const prospect = prospects[at];
    if (best && prospect.mine + prospect.theirs <= best.mine + best.theirs) continue;
    if (isAffordable(view, prospect, desk) && offers.timesAsked(view, prospect.deal) === 0)
      best = prospect;
  }
  return best && offers.make(view, best.deal, priceOf(view, best, desk));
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
