import type { Money } from '../../classic/model/board.js';
import type { ClassicTypes, ClassicView } from '../../classic/model/state.js';
import type { Place } from '../../classic/model/tables.js';
import { type Bot, defineBot } from '../bot.js';
import { Offers } from '../classic/deals.js';
import { playBy } from '../classic/play.js';
import type { Desk, Tactics } from '../classic/tactics.js';
import { accepts, lotLimit, propose } from './bargaining.js';
import { develop, exposure, regret, returnOn } from './developing.js';
import { rivalsIn, type Study } from './outlook.js';
import { WEIGHTS } from './weights.js';
import { yieldsOf } from './yields.js';

/** A scarce building is worth its price, or half the rents that it should bring if that is more. */
function buildingLimit(view: ClassicView, street: Place, study: Study): Money {
  const rents = returnOn(view, street, study) * WEIGHTS.horizon * rivalsIn(view);
  return street.houseCost * Math.max(rents / 2, 1);
}

function tacticsFor(desk: Desk): Tactics {
  const study = { ...desk, yields: yieldsOf(desk.book.rules) };
  const offers = new Offers(desk);
  return {
    buys: (view, lot) => lotLimit(view, lot, study) >= WEIGHTS.bargain * lot.price,
    lotLimit: (view, lot) => lotLimit(view, lot, study),
    buildingLimit: (view, street) => buildingLimit(view, street, study),
    invest: (view) => propose(view, offers, study) ?? develop(view, study),
    accepts: (view, offer) => accepts(view, offer, study),
    leavesJail: (view) => exposure(view, study) < WEIGHTS.shelter * desk.layout.unit,
    regret: (view, lot) => regret(view, lot, study),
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
