import { playerOf } from '../../core/kit/players.js';
import type { PlayerId } from '../../core/model/state.js';
import type { Money } from '../../games/classic/model/board.js';
import type { Goods, Offer } from '../../games/classic/model/phases.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { type Deal, forEachDeal, shareOf } from '../classic/deals.js';
import { keepsFloat, type Offers, type Terms } from '../classic/offers.js';
import type { Holding } from '../classic/ownership.js';
import { canSpare } from './reserve.js';
import { faceValue, type TraderContext } from './values.js';

/** It accepts a trade that gives it at least this share of what the other side gains. */
const FAIR_SHARE = 0.8;

/** How many rounds pass before it puts a refused deal again. */
const PATIENCE = 5;

/** A deal, with the premiums that each side would gain by it. */
export interface Prospect extends Deal {
  readonly mine: Money;
  readonly theirs: Money;
}

/** How a player's premium for a group changes if they gain so many of its lots. */
function change(
  { group, counts }: Holding,
  id: PlayerId,
  gained: number,
  bot: TraderContext,
): Money {
  const premiums = bot.values.premiums[group.index];
  return premiums[counts[id] + gained] - premiums[counts[id]];
}

/** The deals that leave the two sides better off together. */
export function prospectsFor(view: ClassicView, bot: TraderContext): Prospect[] {
  const { player } = bot;
  const prospects: Prospect[] = [];
  forEachDeal(view, bot, (rival, wanted, spared) => {
    let mine = change(wanted, player, wanted.counts[rival], bot);
    let theirs = change(wanted, rival, -wanted.counts[rival], bot);
    if (spared) {
      mine += change(spared, player, -spared.counts[player], bot);
      theirs += change(spared, rival, spared.counts[player], bot);
    }
    if (mine > 0 && mine + theirs > bot.values.float) {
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

function isAffordable(view: ClassicView, prospect: Prospect, bot: TraderContext): boolean {
  const price = priceOf(view, prospect, bot.player);
  if (price > 0) return canSpare(view, price, bot);
  return playerOf(view, prospect.rival).cash + price >= bot.values.float;
}

/** Where buildings can stand without a whole group, they may keep a side's lots out of a trade. */
function isBuiltOn(view: ClassicView, { rival, wanted, spared }: Deal, player: PlayerId): boolean {
  const isBuilt = (square: number) => view.squares[square].houses > 0;
  return shareOf(view, rival, wanted).some(isBuilt) || shareOf(view, player, spared).some(isBuilt);
}

/** The deal with the greatest gain, of those that both sides can afford. */
export function bestTerms(
  view: ClassicView,
  prospects: readonly Prospect[],
  offers: Offers,
  bot: TraderContext,
): Terms | undefined {
  let best: Prospect | undefined;
  for (let at = 0; at < prospects.length; at++) {
    const prospect = prospects[at];
    if (best && prospect.mine + prospect.theirs <= best.mine + best.theirs) continue;
    if (!isAffordable(view, prospect, bot) || isBuiltOn(view, prospect, bot.player)) continue;
    const last = offers.last(prospect);
    if (!last || last.round + PATIENCE <= view.round) best = prospect;
  }
  return best && { deal: best, price: priceOf(view, best, bot.player) };
}

function worthOf(
  view: ClassicView,
  { cash, squares, jailCards }: Goods,
  { lookup }: TraderContext,
): Money {
  let worth = cash + jailCards * lookup.rules.jailFine;
  for (const square of squares) worth += faceValue(view, lookup.tables.places[square]);
  return worth;
}

/** Accepts what is fair to it, and leaves it its float. */
export function accepts(view: ClassicView, offer: Offer, bot: TraderContext): boolean {
  if (!keepsFloat(view, offer, bot)) return false;
  const { from, give, take } = offer;
  const { player, layout } = bot;
  const gained = layout.groups.map(() => 0);
  for (const square of give.squares) gained[layout.groupAt[square].index]++;
  for (const square of take.squares) gained[layout.groupAt[square].index]--;
  const { holdings } = bot.ownership;
  let mine = worthOf(view, give, bot) - worthOf(view, take, bot);
  let theirs = -mine;
  for (let at = 0; at < holdings.length; at++) {
    if (gained[at] === 0) continue;
    mine += change(holdings[at], player, gained[at], bot);
    theirs += change(holdings[at], from, -gained[at], bot);
  }
  return mine > 0 && mine >= FAIR_SHARE * theirs;
}
