import type { Money } from '../../classic/model/board.js';
import type { Place } from '../../classic/model/places.js';
import type { ClassicView } from '../../classic/model/state.js';
import type { ClassicTypes } from '../../classic/model/types.js';
import { type Bot, defineBot } from '../bot.js';
import { Offers } from '../classic/deals.js';
import { playBy } from '../classic/play.js';
import type { BotContext, Tactics } from '../classic/tactics.js';
import { accepts, lotLimit, propose } from './bargaining.js';
import { develop, exposure, regret, returnOn } from './developing.js';
import { type ExpertContext, rivalsIn } from './outlook.js';
import { WEIGHTS } from './weights.js';
import { yieldsOf } from './yields.js';

/** A scarce building is worth its price, or half the rents that it should bring if that is more. */
function buildingLimit(view: ClassicView, street: Place, bot: ExpertContext): Money {
  const rents = returnOn(view, street, bot) * WEIGHTS.horizon * rivalsIn(view);
  return street.houseCost * Math.max(rents / 2, 1);
}

function tacticsFor(context: BotContext): Tactics {
  const bot = { ...context, yields: yieldsOf(context.lookup) };
  const offers = new Offers(bot);
  return {
    buys: (view, lot) => lotLimit(view, lot, bot) >= WEIGHTS.bargain * lot.price,
    lotLimit: (view, lot) => lotLimit(view, lot, bot),
    buildingLimit: (view, street) => buildingLimit(view, street, bot),
    invest: (view) => propose(view, offers, bot) ?? develop(view, bot),
    accepts: (view, offer) => accepts(view, offer, bot),
    leavesJail: (view) => exposure(view, bot) < WEIGHTS.shelter * bot.layout.unit,
    regret: (view, lot) => regret(view, lot, bot),
  };
}

/**
 * The strongest bot for classic. It values estates by the exact landing odds and by the cash that
 * each player has to build with, haggles, and mortgages poor lots to build on good ones.
 */
export const expert: Bot<ClassicTypes> = /* @__PURE__ */ defineBot(
  { displayName: 'expert', trusted: true, plays: 'classic' },
  /* @__PURE__ */ playBy(tacticsFor),
);
