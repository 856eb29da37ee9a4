import { arePartners } from '../model/position.js';
import type { Gains, Valuation } from './valuation.js';

export const T = {
  offerMargin: 0.02,
  acceptMargin: 0.04,
  rivalry: 0.3,
  offerRivalry: 0.2,
  greed: 1.5,
  lull: 0.15,
  raise: 0.1,
  minAccept: 0.02,
  patience: 40,
  slack: 0.1,
  grid: 8,
  floor: 0,
  offers: 3,
};

/** The least that the expert wants from one deal. */
export class Demand {
  private readonly least: number;
  private readonly rivalry: number;

  constructor({ deal, baseline, weComplete }: Valuation, round: number, isOffer: boolean) {
    const chance = baseline.chances[deal.player - 1];
    const impatience = Math.min(Math.max(round / T.patience - 1, 0), 1);
    const slack = weComplete > 0 ? T.slack * impatience : 0;
    const isPartner = arePartners(baseline.position, deal.player, deal.other);
    this.least =
      ((1 - impatience) * (isOffer ? T.offerMargin : T.acceptMargin) - slack) *
        chance *
        (1 - chance) +
      T.floor;
    this.rivalry = isPartner ? 0 : (1 - impatience) * (isOffer ? T.offerRivalry : T.rivalry);
  }

  /** How far some gains exceed the demand. The expert trades only when this is above zero. */
  surplus({ ours, theirs }: Gains): number {
    return ours - this.rivalry * Math.max(theirs, 0) - this.least;
  }
}
