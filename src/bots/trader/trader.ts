import { playerOf } from '../../core/kit/players.js';
import type { Money } from '../../games/classic/model/board.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { Offer } from '../../games/classic/model/phases.js';
import type { Place } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import type { ClassicTypes } from '../../games/classic/model/types.js';
import { type Bot, defineBot } from '../bot.js';
import { Cached } from '../classic/cached.js';
import { Offers } from '../classic/offers.js';
import { playBy } from '../classic/play.js';
import type { BotContext, Tactics } from '../classic/tactics.js';
import { reserveOf, topRentsOf, worstRent } from './reserve.js';
import { buys, lotLimit, regret, spend } from './spending.js';
import { accepts, bestTerms, type Prospect, prospectsFor } from './trading.js';
import { type TraderContext, valuesOf } from './values.js';

/** The most that it bids for a scarce building, in list prices. */
const BUILDING_MARKUP = 1.5;

class Trader implements Tactics {
  private readonly bot: TraderContext;
  private readonly offers: Offers;
  private prospects: readonly Prospect[] = [];
  private thoughtAt = -1;

  constructor(bot: BotContext) {
    const { player, lookup, layout, ownership, estate, random, firstOfferRound } = bot;
    const project = new Cached<Place | undefined>(undefined);
    this.bot = {
      player,
      lookup,
      layout,
      ownership,
      estate,
      random,
      firstOfferRound,
      values: valuesOf(layout),
      topRents: topRentsOf(layout),
      project,
    };
    this.offers = new Offers(bot);
  }

  buys(view: ClassicView, lot: Place): boolean {
    return buys(view, lot, this.bot);
  }

  lotLimit(view: ClassicView, lot: Place): Money {
    return lotLimit(view, lot, this.bot);
  }

  buildingLimit(view: ClassicView, { houseCost }: Place): Money {
    const { bot } = this;
    const spare = playerOf(view, bot.player).cash - reserveOf(view, bot);
    return Math.min(BUILDING_MARKUP * houseCost, spare);
  }

  invest(view: ClassicView): ClassicMove | undefined {
    const { bot } = this;
    const { revision } = bot.estate;
    if (revision !== this.thoughtAt && bot.lookup.tables.rulebook.enabled.has('trading')) {
      this.prospects = prospectsFor(view, bot);
      this.thoughtAt = revision;
    }
    const { prospects, offers } = this;
    if (prospects.length === 0) return spend(view, bot);
    return offers.next(view, () => bestTerms(view, prospects, offers, bot)) ?? spend(view, bot);
  }

  accepts(view: ClassicView, offer: Offer): boolean {
    return accepts(view, offer, this.bot);
  }

  leavesJail(view: ClassicView): boolean {
    return worstRent(view, this.bot) < this.bot.values.float;
  }

  regret(view: ClassicView, lot: Place): number {
    return regret(view, lot, this.bot);
  }
}

/**
 * The baseline for classic. It keeps a reserve that grows with the rents that it faces, bids more
 * to complete or block a group, builds, mortgages and lifts, and trades fairly toward whole groups.
 */
export const trader: Bot<ClassicTypes> = /* @__PURE__ */ defineBot(
  { displayName: 'trader', trusted: true, adapts: true, plays: 'classic' },
  /* @__PURE__ */ playBy((bot) => new Trader(bot)),
);
