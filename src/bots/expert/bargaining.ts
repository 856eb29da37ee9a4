import { checkMayOffer } from '../../classic/deals/trade-terms.js';
import type { Money } from '../../classic/model/board.js';
import type { ClassicMove } from '../../classic/model/moves.js';
import type { Offer } from '../../classic/model/phases.js';
import type { Place } from '../../classic/model/places.js';
import type { ClassicView } from '../../classic/model/state.js';
import { interestOn } from '../../classic/property/mortgage.js';
import { playerOf } from '../../core/kit/players.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import { type Deal, forEachDeal, type Offers, shareOf } from '../classic/deals.js';
import { creditOf } from '../classic/raising.js';
import { type ExpertContext, Outlook, rivalsIn } from './outlook.js';
import { WEIGHTS } from './weights.js';

/** How many times it puts one deal, each time on better terms. */
const HAGGLES = 3;

/** The weight of one rival's gain against its own. Head to head, they weigh the same. */
function rivalryIn(view: ClassicView): number {
  return Math.min(WEIGHTS.rivalry / rivalsIn(view), 1);
}

/** The highest whole amount in a range at which a falling `gain` is still above zero. */
function highest(least: Money, most: Money, gain: (amount: Money) => number): Money {
  let low = least;
  let high = Math.floor(most);
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (gain(middle) > 0) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** How far it stands ahead of a rival, were they to exchange some deeds, by the price that it pays. */
function leadWith(
  view: ClassicView,
  rival: PlayerId,
  bot: ExpertContext,
  give?: readonly number[],
  take?: readonly number[],
): (price: Money) => Money {
  const rivalry = rivalryIn(view);
  const mine = new Outlook(view, bot, bot.player, take, give);
  const theirs = new Outlook(view, bot, rival, give, take);
  return (price) => mine.worth(-price) - rivalry * theirs.worth(price);
}

export function accepts(
  view: ClassicView,
  { from, give, take }: Offer,
  bot: ExpertContext,
): boolean {
  const cards = (take.jailCards - give.jailCards) * bot.lookup.rules.jailFine;
  const lead = leadWith(view, from, bot, take.squares, give.squares);
  const gain = lead(take.cash - give.cash + cards) - leadWith(view, from, bot)(0);
  return gain > WEIGHTS.acceptMargin * bot.layout.unit;
}

/** The next terms on which to put a deal, and what it would gain by them. */
function termsFor(view: ClassicView, deal: Deal, asked: number, before: Money, bot: ExpertContext) {
  const { player, lookup, layout } = bot;
  const { rival } = deal;
  const take = shareOf(view, rival, deal.wanted);
  const give = shareOf(view, player, deal.spared);
  const lead = leadWith(view, rival, bot, give, take);
  const gain = (price: Money) => lead(price) - before;
  const margin = WEIGHTS.offerMargin * layout.unit;
  const most = playerOf(view, player).cash - interestOn(view, take, lookup);
  const theirCash = playerOf(view, rival).cash - interestOn(view, give, lookup);
  const least = give.length > 0 ? -theirCash : listPrice(take, bot);
  if (least > most || gain(least) <= margin) return undefined;
  const limit = highest(least, most, (price) => gain(price) - margin);
  const opening = Math.min(Math.max(listPrice(take, bot) - listPrice(give, bot), least), limit);
  const heldBack = (WEIGHTS.holdBack * (HAGGLES - 1 - asked)) / (HAGGLES - 1);
  if (asked > 0 && opening === limit) return undefined;
  const price = Math.round(limit - heldBack * (limit - opening));
  return { deal, price, gain: gain(price) };
}

function listPrice(squares: readonly number[], { lookup }: ExpertContext): Money {
  return squares.reduce((sum, square) => sum + lookup.tables.places[square].price, 0);
}

/** Offers the deal that gains it most. A refusal moves it toward the most that the deal is worth. */
export function propose(
  view: ClassicView,
  offers: Offers,
  bot: ExpertContext,
): ClassicMove | undefined {
  if (checkMayOffer(view, bot.player, bot.lookup)) return undefined;
  const leads: Money[] = [];
  let best: ReturnType<typeof termsFor>;
  forEachDeal(view, bot, (rival, wanted, spared) => {
    const deal = { rival, wanted, spared };
    const asked = offers.timesAsked(view, deal);
    if (asked >= HAGGLES) return;
    leads[rival] ??= leadWith(view, rival, bot)(0);
    const terms = termsFor(view, deal, asked, leads[rival], bot);
    if (terms && (!best || terms.gain > best.gain)) best = terms;
  });
  return best && offers.make(view, best.deal, best.price);
}

/** The price at which it would as soon see a lot go to whichever rival gains most by it. */
export function lotLimit(
  view: ClassicView,
  { square, group, price }: Place,
  bot: ExpertContext,
): Money {
  const { player } = bot;
  let threat = 0;
  for (const lot of group) {
    const { owner } = view.squares[lot];
    if (owner === BANK || owner === player) continue;
    const gain =
      new Outlook(view, bot, owner, [square]).worth(-price) - new Outlook(view, bot, owner).worth();
    threat = Math.max(threat, gain);
  }
  const without = new Outlook(view, bot, player).worth() - rivalryIn(view) * threat;
  const outlook = new Outlook(view, bot, player, [square]);
  const funds = playerOf(view, player).cash + creditOf(view, bot);
  return highest(0, funds, (bid) => outlook.worth(-bid) - without);
}
