import type { Money } from '../../classic/model/board.js';
import type { ClassicMove } from '../../classic/model/moves.js';
import type { Goods, Offer } from '../../classic/model/phases.js';
import type { ClassicView } from '../../classic/model/state.js';
import { interestOn } from '../../classic/property/mortgage.js';
import { playerOf } from '../../core/kit/players.js';
import type { PlayerId } from '../../core/model/state.js';
import { type Deal, forEachDeal, type Offers } from '../classic/deals.js';
import type { Holding } from '../classic/ownership.js';
import { canSpare } from './reserve.js';
import { faceValue, type Office } from './values.js';

/** It accepts a trade that gives it at least this share of what the other side gains. */
const FAIR_SHARE = 0.8;

/** A deal, with the premiums that each side would gain by it. */
export interface Prospect extends Deal {
  readonly mine: Money;
  readonly theirs: Money;
}

/** How a player's premium for a group changes if they gain so many of its lots. */
function change({ group, counts }: Holding, id: PlayerId, gained: number, office: Office): Money {
  const premiums = office.values.premiums[group.index];
  return premiums[counts[id] + gained] - premiums[counts[id]];
}

/** The deals that leave the two sides better off together. */
export function prospectsFor(view: ClassicView, office: Office): Prospect[] {
  const { player } = office;
  const prospects: Prospect[] = [];
  forEachDeal(view, office, (rival, wanted, spared) => {
    let mine = change(wanted, player, wanted.counts[rival], office);
    let theirs = change(wanted, rival, -wanted.counts[rival], office);
    if (spared) {
      mine += change(spared, player, -spared.counts[player], office);
      theirs += change(spared, rival, spared.counts[player], office);
    }
    if (mine > 0 && mine + theirs > office.values.float) {
      prospects.push({ rival, wanted, spared, mine, theirs });
    }
  });
  return prospects;
}

function valueOfShare(view: ClassicView, owner: PlayerId, { group: { lots } }: Holding): Money {
  let value = 0;
  for (let at = 0; at < lots.length; at++) {
    if (view.squares[lots[at].square].owner === owner) value += faceValue(view, lots[at]);
  }
  return value;
}

/** The cash that splits a deal's gain evenly. */
function priceOf(view: ClassicView, deal: Prospect, player: PlayerId): Money {
  const given = deal.spared ? valueOfShare(view, player, deal.spared) : 0;
  return Math.round(
    valueOfShare(view, deal.rival, deal.wanted) - given + (deal.mine - deal.theirs) / 2,
  );
}

function isAffordable(view: ClassicView, prospect: Prospect, office: Office): boolean {
  const price = priceOf(view, prospect, office.player);
  if (price > 0) return canSpare(view, price, office);
  return playerOf(view, prospect.rival).cash + price >= office.values.float;
}

/** Offers the deal with the greatest gain, of those that both sides can afford. */
export function propose(
  view: ClassicView,
  prospects: readonly Prospect[],
  offers: Offers,
  office: Office,
): ClassicMove | undefined {
  let best: Prospect | undefined;
  for (let at = 0; at < prospects.length; at++) {
    const prospect = prospects[at];
    if (best && prospect.mine + prospect.theirs <= best.mine + best.theirs) continue;
    if (!isAffordable(view, prospect, office)) continue;
    if (offers.timesAsked(view, prospect) === 0) best = prospect;
  }
  return best && offers.make(view, best, priceOf(view, best, office.player));
}

function worthOf(view: ClassicView, { cash, squares, jailCards }: Goods, { book }: Office): Money {
  let worth = cash + jailCards * book.rules.jailFine;
  for (const square of squares) worth += faceValue(view, book.tables.places[square]);
  return worth;
}

/** Accepts what is fair to it, and leaves it its float. */
export function accepts(view: ClassicView, { from, give, take }: Offer, office: Office): boolean {
  const { player, book, layout, values } = office;
  const outlay = take.cash - give.cash + interestOn(view, give.squares, book);
  if (outlay > 0 && playerOf(view, player).cash - outlay < values.float) return false;
  const gained = layout.groups.map(() => 0);
  for (const square of give.squares) gained[layout.groupAt[square].index]++;
  for (const square of take.squares) gained[layout.groupAt[square].index]--;
  const { holdings } = office.register;
  let mine = worthOf(view, give, office) - worthOf(view, take, office);
  let theirs = -mine;
  for (let at = 0; at < holdings.length; at++) {
    if (gained[at] === 0) continue;
    mine += change(holdings[at], player, gained[at], office);
    theirs += change(holdings[at], from, -gained[at], office);
  }
  return mine > 0 && mine >= FAIR_SHARE * theirs;
}
