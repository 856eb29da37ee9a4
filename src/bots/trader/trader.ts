import type { ClassicTypes, ClassicView } from '../../classic/types.js';
import { playerOf } from '../../core/players.js';
import { type Bot, defineBot } from '../bot.js';
import { Offers } from '../classic/deals.js';
import { playBy } from '../classic/play.js';
import { type Desk, estateOf, type Tactics } from '../classic/tactics.js';
import { buys, lotLimit, regret, spend } from './spending.js';
import { accepts, type Prospect, propose, prospectsFor } from './trading.js';
import { reserveOf, valuesOf, worstRent } from './values.js';

/** The most that it bids for a scarce building, in list prices. */
const BUILDING_MARKUP = 1.5;

function tacticsFor(desk: Desk): Tactics {
  const { player, book, layout, survey } = desk;
  const office = { player, book, layout, survey, values: valuesOf(layout) };
  const offers = new Offers(office);
  let prospects: readonly Prospect[] = [];
  let thoughtAt = -1;

  function offer(view: ClassicView) {
    const { revision } = estateOf(view, office);
    if (revision !== thoughtAt && book.rules.trading) prospects = prospectsFor(view, office);
    thoughtAt = revision;
    return prospects.length > 0 ? propose(view, prospects, offers, office) : undefined;
  }

  return {
    buys: (view, lot) => buys(view, lot, office),
    lotLimit: (view, lot) => lotLimit(view, lot, office),
    buildingLimit: (view, { houseCost }) =>
      Math.min(BUILDING_MARKUP * houseCost, playerOf(view, player).cash - reserveOf(view, office)),
    invest: (view) => offer(view) ?? spend(view, office),
    accepts: (view, terms) => accepts(view, terms, office),
    leavesJail: (view) => worstRent(view, office) < office.values.float,
    regret: (view, lot) => regret(view, lot, office),
  };
}

/**
 * The baseline for classic. It keeps a reserve that grows with the rents that it faces, bids more
 * to complete or block a group, builds, mortgages and lifts, and trades fairly toward whole groups.
 */
export const trader: Bot<ClassicTypes> = /* @__PURE__ */ defineBot(
  { displayName: 'trader', trusted: true, plays: 'classic' },
  /* @__PURE__ */ playBy(tacticsFor),
);
