import { playerOf } from '../../core/kit/players.js';
import type { Money } from '../../games/classic/model/board.js';
import type { Place } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import type { ClassicTypes } from '../../games/classic/model/types.js';
import { type Bot, defineBot } from '../bot.js';
import { playBy } from '../classic/play.js';
import { creditOf } from '../classic/raising.js';
import type { BotContext, Tactics } from '../classic/tactics.js';
import { accepts, gainBy, lotLimit, Negotiator } from './bargaining.js';
import { develop, exposure, regret, returnOn } from './developing.js';
import { type ExpertContext, rollsAhead } from './outlook.js';
import { WEIGHTS } from './weights.js';
import { yieldsOf } from './yields.js';

/** A scarce building is worth its price, or half the rents that it should bring if that is more. */
function buildingLimit(view: ClassicView, street: Place, bot: ExpertContext): Money {
  const rents = returnOn(view, street, bot) * rollsAhead(view);
  return street.houseCost * Math.max(rents / 2, 1);
}

function canPay(view: ClassicView, { price }: Place, bot: ExpertContext): boolean {
  return playerOf(view, bot.player).cash + creditOf(view, bot) >= price;
}

function tacticsFor(context: BotContext): Tactics {
  const bot = { ...context, yields: yieldsOf(context.lookup) };
  const negotiator = new Negotiator(bot);
  return {
    buys: (view, lot) =>
      gainBy(view, lot, bot)(WEIGHTS.bargain * lot.price) > 0 && canPay(view, lot, bot),
    lotLimit: (view, lot) => lotLimit(view, lot, bot),
    buildingLimit: (view, street) => buildingLimit(view, street, bot),
    invest: (view) => develop(view, bot) ?? negotiator.propose(view),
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
