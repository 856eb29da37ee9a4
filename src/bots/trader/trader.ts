import type { Money } from '../../classic/model/board.js';
import type { ClassicMove } from '../../classic/model/moves.js';
import type { Offer } from '../../classic/model/phases.js';
import type { ClassicTypes, ClassicView } from '../../classic/model/state.js';
import type { Place } from '../../classic/model/tables.js';
import { playerOf } from '../../core/kit/players.js';
import { type Bot, defineBot } from '../bot.js';
import { Recall } from '../classic/cached.js';
import { Offers } from '../classic/deals.js';
import { playBy } from '../classic/play.js';
import type { Desk, Tactics } from '../classic/tactics.js';
import { reserveOf, topRentsOf, worstRent } from './reserve.js';
import { buys, lotLimit, regret, spend } from './spending.js';
import { accepts, type Prospect, propose, prospectsFor } from './trading.js';
import { type Office, valuesOf } from './values.js';

/** The most that it bids for a scarce building, in list prices. */
const BUILDING_MARKUP = 1.5;

class Trader implements Tactics {
  private readonly office: Office;
  private readonly offers: Offers;
  private prospects: readonly Prospect[] = [];
  private thoughtAt = -1;

  constructor(desk: Desk) {
    const { player, book, layout, register, estate, random } = desk;
    const project = new Recall<Place | undefined>(undefined);
    this.office = {
      player,
      book,
      layout,
      register,
      estate,
      random,
      values: valuesOf(layout),
      topRents: topRentsOf(layout),
      project,
    };
    this.offers = new Offers(desk);
  }

  buys(view: ClassicView, lot: Place): boolean {
    return buys(view, lot, this.office);
  }

  lotLimit(view: ClassicView, lot: Place): Money {
    return lotLimit(view, lot, this.office);
  }

  buildingLimit(view: ClassicView, { houseCost }: Place): Money {
    const { office } = this;
    const spare = playerOf(view, office.player).cash - reserveOf(view, office);
    return Math.min(BUILDING_MARKUP * houseCost, spare);
  }

  invest(view: ClassicView): ClassicMove | undefined {
    const { office } = this;
    const { revision } = office.estate;
    if (revision !== this.thoughtAt && office.book.rules.trading) {
      this.prospects = prospectsFor(view, office);
      this.thoughtAt = revision;
    }
    const { prospects, offers } = this;
    const offer = prospects.length > 0 ? propose(view, prospects, offers, office) : undefined;
    return offer ?? spend(view, office);
  }

  accepts(view: ClassicView, offer: Offer): boolean {
    return accepts(view, offer, this.office);
  }

  leavesJail(view: ClassicView): boolean {
    return worstRent(view, this.office) < this.office.values.float;
  }

  regret(view: ClassicView, lot: Place): number {
    return regret(view, lot, this.office);
  }
}

/**
 * The baseline for classic. It keeps a reserve that grows with the rents that it faces, bids more
 * to complete or block a group, builds, mortgages and lifts, and trades fairly toward whole groups.
 */
export const trader: Bot<ClassicTypes> = /* @__PURE__ */ defineBot(
  { displayName: 'trader', trusted: true, plays: 'classic' },
  /* @__PURE__ */ playBy((desk) => new Trader(desk)),
);
