import { arePartners } from '../model/position.js';
import type { Gains, Valuation } from './valuation.js';

/**
 * What the expert wants beyond a better chance of winning, since waiting may bring a better deal.
 * `margin` is in log-odds, so that it also suits a player who is far ahead or far behind. `rivalry`
 * is the share of the other side's gain that its own must exceed.
 */
export interface Stance {
  readonly margin: number;
  readonly rivalry: number;
}

/** It chose the price of its own offer, and asked for as much as it hoped to get. */
export const OFFERING: Stance = { margin: 0.02, rivalry: 0.3 };
export const ANSWERING: Stance = { margin: 0.04, rivalry: 1 };

/** After this many rounds its demands begin to fall, and after twice as many they are lowest. */
const PATIENCE = 50;

/**
 * The loss in log-odds that it then takes to complete a group. Between two players, one's gain is
 * the other's loss, so without this they would never trade and the game might never end.
 */
const SACRIFICE = 0.1;

/** The least that the expert wants from one deal. */
export class Demand {
  private readonly least: number;
  private readonly rivalry: number;

  constructor({ deal, baseline, weComplete }: Valuation, round: number, stance: Stance) {
    const { position, chances } = baseline;
    const chance = chances[deal.player - 1];
    const patience = Math.min(Math.max(2 - round / PATIENCE, 0), 1);
    // A round limit ends the game without any sacrifice.
    const sacrifice = weComplete > 0 && position.roundsLeft > PATIENCE ? SACRIFICE : 0;
    this.least = (patience * stance.margin - (1 - patience) * sacrifice) * chance * (1 - chance);
    this.rivalry = arePartners(position, deal.player, deal.other) ? 0 : patience * stance.rivalry;
  }

  /** How far some gains exceed the demand. The expert trades only when this is above zero. */
  surplus({ ours, theirs }: Gains): number {
    return ours - this.rivalry * Math.max(theirs, 0) - this.least;
  }
}
