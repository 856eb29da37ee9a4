import { playerOf } from '../../core/kit/players.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import { checkMayOffer } from '../../games/classic/operations/trade-terms.js';
import type { Money } from '../../games/classic/model/board.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { Offer } from '../../games/classic/model/phases.js';
import type { Place } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { interestOn } from '../../games/classic/rules/mortgages.js';
import { type Deal, forEachDeal, shareOf } from '../classic/deals.js';
import { Offers, type Terms } from '../classic/offers.js';
import { creditOf } from '../classic/raising.js';
import { Appraisal, type ExpertContext, rivalsIn } from './outlook.js';
import { WEIGHTS } from './weights.js';

/** How many offers take it from its opening price to the most that a deal is worth. */
const HAGGLES = 3;

/** Having found no deal, it waits for a deed to move, or for this share of the rounds played. */
const LULL = 0.2;

/**
 * The weight of one rival's gain against its own. Head to head, they weigh the same. It eases as a
 * game goes on, since players who all hold out for the better half of a deal never make one.
 */
function rivalryIn(view: ClassicView): number {
  const { rivalry, lateRivalry, patience } = WEIGHTS;
  const eased = Math.min(view.round / patience, 1);
  return Math.min((rivalry + eased * (lateRivalry - rivalry)) / rivalsIn(view), 1);
}

/** About the highest whole amount in a range at which a falling `gain` is still above zero. */
function highest(least: Money, most: Money, grain: Money, gain: (amount: Money) => number): Money {
  let low = least;
  let high = Math.floor(most);
  if (gain(high) > 0) return high;
  while (high - low > Math.max(grain, 1)) {
    const middle = Math.floor((low + high) / 2);
    if (gain(middle) > 0) low = middle;
    else high = middle;
  }
  return low;
}

/** What it would gain on a rival by an exchange of deeds, by the price that it pays. */
class Exchanges {
  private readonly appraisal: Appraisal;
  private readonly rivalry: number;
  private readonly worths: Money[] = [];

  constructor(
    view: ClassicView,
    private readonly bot: ExpertContext,
  ) {
    this.appraisal = new Appraisal(view, bot);
    this.rivalry = rivalryIn(view);
  }

  gainWith(rival: PlayerId, give: readonly number[], take: readonly number[]) {
    const { appraisal, rivalry } = this;
    const { player } = this.bot;
    const before = this.worthOf(player) - rivalry * this.worthOf(rival);
    const mine = appraisal.outlook(player, take, give);
    const theirs = appraisal.outlook(rival, give, take);
    return (price: Money) => mine.worth(-price) - rivalry * theirs.worth(price) - before;
  }

  private worthOf(player: PlayerId): Money {
    this.worths[player] ??= this.appraisal.outlook(player).worth();
    return this.worths[player];
  }
}

export function accepts(
  view: ClassicView,
  { from, give, take }: Offer,
  bot: ExpertContext,
): boolean {
  const cards = (take.jailCards - give.jailCards) * bot.lookup.rules.jailFine;
  const gain = new Exchanges(view, bot).gainWith(from, take.squares, give.squares);
  return gain(take.cash - give.cash + cards) > WEIGHTS.acceptMargin * bot.layout.unit;
}

function listPrice(squares: readonly number[], { lookup }: ExpertContext): Money {
  return squares.reduce((sum, square) => sum + lookup.tables.places[square].price, 0);
}

const NEVER_ASKED = { price: -Infinity, times: 0 };

/** A time at which it found no deal to offer. */
type Lull = Pick<ClassicView, 'round' | 'moveNumber' | 'deedChanges'>;

/** Makes the expert's offers. It puts a refused deal again only at a better price. */
export class Negotiator {
  private readonly offers: Offers;
  private readonly lulls: Lull[] = [];

  constructor(private readonly bot: ExpertContext) {
    this.offers = new Offers(bot);
  }

  propose(view: ClassicView): ClassicMove | undefined {
    const { bot, lulls } = this;
    const { round, moveNumber, deedChanges } = view;
    // An undo takes back what was thought since.
    while (lulls.length > 0 && lulls[lulls.length - 1].moveNumber >= moveNumber) lulls.pop();
    const lull = lulls.at(-1);
    if (lull?.deedChanges === deedChanges && round < lull.round * (1 + LULL)) return undefined;
    if (bot.estate.shared.length === 0 || checkMayOffer(view, bot.player, bot.lookup)) {
      return undefined;
    }
    return this.offers.next(view, () => {
      const terms = this.bestTerms(view);
      if (!terms) lulls.push({ round, moveNumber, deedChanges });
      return terms;
    });
  }

  private bestTerms(view: ClassicView): Terms | undefined {
    const exchanges = new Exchanges(view, this.bot);
    let best: (Terms & Record<'appeal', number>) | undefined;
    forEachDeal(view, this.bot, (rival, wanted, spared) => {
      const terms = this.termsFor(view, { rival, wanted, spared }, exchanges);
      if (terms && (!best || terms.appeal > best.appeal)) best = terms;
    });
    return best;
  }

  /** The next terms on which to put a deal, if any are worth it. */
  private termsFor(view: ClassicView, deal: Deal, exchanges: Exchanges) {
    const { bot, offers } = this;
    const { player, lookup } = bot;
    const { unit } = bot.layout;
    const take = shareOf(view, deal.rival, deal.wanted);
    const give = shareOf(view, player, deal.spared);
    const list = listPrice(take, bot) - listPrice(give, bot);
    const most = playerOf(view, player).cash - interestOn(view, take, lookup);
    const theirCash = playerOf(view, deal.rival).cash - interestOn(view, give, lookup);
    const { price: refused, times: asked } = offers.last(deal) ?? NEVER_ASKED;
    const raise = (asked < HAGGLES ? WEIGHTS.raise : WEIGHTS.lateRaise) * unit;
    const least = Math.max(give.length > 0 ? -theirCash : list, Math.ceil(refused + raise));
    if (least > most) return undefined;

    const gain = exchanges.gainWith(deal.rival, give, take);
    const margin = WEIGHTS.offerMargin * unit;
    if (gain(least) <= margin) return undefined;
    const limit = highest(least, most, unit / 20, (price) => gain(price) - margin);
    const opening = Math.min(Math.max(list - WEIGHTS.greed * unit, least), limit);
    const heldBack = WEIGHTS.holdBack * Math.max(1 - asked / (HAGGLES - 1), 0);
    const price = Math.round(limit - heldBack * (limit - opening));
    // A rival is likelier to agree when they get deeds too.
    return { deal, price, appeal: gain(price) * (give.length > 0 ? WEIGHTS.swapAppeal : 1) };
  }
}

/** What a lot at a price gains it, against seeing it go to whichever rival gains most by it. */
export function gainBy(view: ClassicView, { square, group, price }: Place, bot: ExpertContext) {
  const { player } = bot;
  const appraisal = new Appraisal(view, bot);
  let threat = 0;
  for (const lot of group) {
    const { owner } = view.squares[lot];
    if (owner === BANK || owner === player) continue;
    const gain =
      appraisal.outlook(owner, [square]).worth(-price) - appraisal.outlook(owner).worth();
    threat = Math.max(threat, gain);
  }
  const without = appraisal.outlook(player).worth() - rivalryIn(view) * threat;
  const outlook = appraisal.outlook(player, [square]);
  return (paid: Money) => outlook.worth(-paid) - without;
}

/** The price at which a lot gains it nothing. */
export function lotLimit(view: ClassicView, lot: Place, bot: ExpertContext): Money {
  const funds = playerOf(view, bot.player).cash + creditOf(view, bot);
  return highest(0, funds, bot.layout.unit / 20, gainBy(view, lot, bot));
}
