import type { ClassicTypes, ClassicView } from '../../games/classic/index.js';
import type { Bot } from '../bot.js';
import { playBy, type Seat, seatOf, type Tactics } from './classic-adapter.js';
import { isSamePosition, type Lot } from './model/position.js';
import { Scenario } from './model/scenario.js';
import { bidLimit, buys } from './play/bidding.js';
import { buildingLimit, develop, leavesJail, returnOnKeeping } from './play/building.js';
import { accepts, Negotiator } from './play/trading.js';
import { Baseline, type Model } from './play/valuation.js';

function tacticsFor(seat: Seat, model: Model): Tactics {
  const { player, board } = seat;
  const lotAt: Lot[] = [];
  for (const lot of board.lots) lotAt[lot.square] = lot;

  // Bids and refused offers leave the position as it was, so what was worked out for it is kept.
  let known: { baseline: Baseline; limits: Map<number, number> } | undefined;
  function knownIn(view: ClassicView) {
    const position = seat.positionIn(view);
    if (!known || !isSamePosition(known.baseline.position, position)) {
      known = { baseline: new Baseline(position, model), limits: new Map() };
    }
    return known;
  }

  function lotLimit(view: ClassicView, square: number): number {
    const { baseline, limits } = knownIn(view);
    const limit =
      limits.get(square) ?? bidLimit(lotAt[square], baseline.scenario, player, model.network);
    limits.set(square, limit);
    return limit;
  }

  const negotiator = new Negotiator(seat, model);
  function invest(view: ClassicView) {
    const position = seat.positionIn(view);
    // Offers come first, while the cash for them is not yet spent on buildings.
    return negotiator.propose(view, position) ?? develop(view, position, seat);
  }

  return {
    buys: (view, { square }) =>
      buys(lotAt[square], new Scenario(seat.positionIn(view)), player, model.network),
    lotLimit: (view, { square }) => lotLimit(view, square),
    buildingLimit: (view, { square }) => buildingLimit(view, lotAt[square], seat),
    invest,
    accepts: (view, offer) => accepts(view, offer, knownIn(view).baseline),
    leavesJail: (view) => leavesJail(view, seat),
    regret: (view, { square }) => returnOnKeeping(view, lotAt[square], seat),
  };
}

/** A player of classic that judges by a model. Training seats it with models that are not shipped. */
export function playWith(model: Model): Bot<ClassicTypes> {
  return playBy((bot) => tacticsFor(seatOf(bot), model));
}
