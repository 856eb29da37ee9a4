import type { ClassicTypes, ClassicView } from '../../classic/types.js';
import { playerOf } from '../../core/players.js';
import { type Bot, defineBot } from '../bot.js';
import { Offers } from '../classic/deals.js';
import { playBy } from '../classic/play.js';
import type { Split } from '../classic/survey.js';
import type { Desk, Tactics } from '../classic/tactics.js';
import { buys, lotLimit, regret, spend } from './spending.js';
import { accepts, type Prospect, propose, prospectsAmong } from './trading.js';
import { floatOf, reserveOf, worstRent } from './values.js';

/** The most that it bids for a scarce building, in list prices. */
const BUILDING_MARKUP = 1.5;

function tacticsFor(desk: Desk): Tactics {
  const offers = new Offers(desk);
  let splits: readonly Split[] | undefined;
  let prospects: readonly Prospect[] = [];

  function offer(view: ClassicView) {
    if (!desk.book.rules.trading) return undefined;
    if (splits !== desk.survey.of(view).splits) {
      splits = desk.survey.splits;
      prospects = prospectsAmong(splits, desk);
    }
    return propose(view, prospects, offers, desk);
  }

  return {
    buys: (view, lot) => buys(view, lot, desk),
    lotLimit: (view, lot) => lotLimit(view, lot, desk),
    buildingLimit: (view, { houseCost }) =>
      Math.min(
        BUILDING_MARKUP * houseCost,
        playerOf(view, desk.player).cash - reserveOf(view, desk),
      ),
    invest: (view) => offer(view) ?? spend(view, desk),
    accepts: (view, offer) => accepts(view, offer, desk),
    leavesJail: (view) => worstRent(view, desk) < floatOf(desk),
    regret: (view, lot) => regret(view, lot, desk),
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
