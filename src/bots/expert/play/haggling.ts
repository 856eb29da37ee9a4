// Chooses which deals to offer, and at which prices.

import { type Deal, dealsFor } from './deals.js';
import { Demand, T } from './terms.js';
import { type Baseline, type Gains, Valuation } from './valuation.js';

/** A deal at a price, which the other player pays if it is below zero. */
export interface Terms {
  readonly deal: Deal;
  readonly price: number;
}

/** The most prices at which the model is asked about one deal. */
const MAX_PROBES = 6;

/**
 * The search for the best price of one deal. The model is asked about a few prices, and the gains
 * at the others are read off straight lines between those.
 */
class PriceSearch {
  /** What offering the deal at `price` is worth, or 0 if no price is worth offering. */
  appeal = 0;
  price = 0;
  private readonly demand: Demand;
  /** The lowest price first. */
  private readonly probes: Gains[] = [];

  constructor(
    readonly valuation: Valuation,
    round: number,
    /** The highest price that the other player has refused. */
    private refused: number,
  ) {
    this.demand = new Demand(valuation, round, true);
    const { lowest, unit } = this;
    const { list, highest } = valuation.prices;
    if (lowest > highest) return;
    const first = this.probe(Math.min(Math.max(list, lowest), highest));
    const isGood = this.demand.surplus(first) > 0;
    if (!isGood && first.price === lowest) return;
    const step = Math.round(Math.max(2 * unit, (highest - lowest) / 4));
    const goesUp = isGood && first.price < highest;
    this.probe(
      goesUp ? Math.min(first.price + step, highest) : Math.max(first.price - step, lowest),
    );
    this.choosePrice();
  }

  /** Whether `appeal` rests on the model's own answer for `price`, and not on a straight line. */
  get isConfirmed(): boolean {
    return this.probes.some(({ price }) => price === this.price);
  }

  /** Asks the model about the chosen price, and chooses again if the line was far too hopeful. */
  confirm(): void {
    const hoped = this.appeal;
    this.appeal = this.appealOf(this.probe(this.price), this.ruledOut());
    if (this.appeal < hoped / 2 && this.probes.length < MAX_PROBES) this.choosePrice();
  }

  /** Supposes that the chosen price is refused, and chooses a higher one. */
  concede(): void {
    this.refused = this.price;
    this.choosePrice();
  }

  private get unit(): number {
    return this.valuation.baseline.position.board.unit;
  }

  private get lowest(): number {
    return Math.max(this.valuation.prices.lowest, Math.ceil(this.refused + T.raise * this.unit));
  }

  private probe(price: number): Gains {
    const { probes } = this;
    let at = 0;
    while (at < probes.length && probes[at].price < price) at++;
    if (probes.at(at)?.price !== price) probes.splice(at, 0, this.valuation.gainsAt(price));
    return probes[at];
  }

  private estimate(price: number): Gains {
    const { probes } = this;
    if (probes.length === 1) return probes[0];
    let at = 1;
    while (at < probes.length - 1 && probes[at].price < price) at++;
    const a = probes[at - 1];
    const b = probes[at];
    const part = (price - a.price) / (b.price - a.price);
    return {
      price,
      ours: a.ours + part * (b.ours - a.ours),
      theirs: a.theirs + part * (b.theirs - a.theirs),
    };
  }

  /** The share of typical players who would have accepted the price that was refused. */
  private ruledOut(): number {
    return this.refused > -Infinity ? this.valuation.acceptance(this.estimate(this.refused)) : 0;
  }

  private appealOf(gains: Gains, ruledOut: number): number {
    const surplus = this.demand.surplus(gains);
    const chance = (this.valuation.acceptance(gains) - ruledOut) / (1 - ruledOut);
    return surplus > 0 && chance > T.minAccept ? chance * surplus ** T.greed : 0;
  }

  private choosePrice(): void {
    const { lowest, demand } = this;
    const { highest } = this.valuation.prices;
    this.appeal = 0;
    if (lowest > highest) return;
    const most = demand.surplus(this.estimate(lowest));
    const least = demand.surplus(this.estimate(highest));
    if (most <= 0) return;
    const range = (highest - lowest) * (least < 0 ? most / (most - least) : 1);
    const ruledOut = this.ruledOut();
    for (let step = 0; step <= T.grid; step++) {
      const price = Math.round(lowest + (range * step) / T.grid);
      const appeal = this.appealOf(this.estimate(price), ruledOut);
      if (appeal <= this.appeal) continue;
      this.appeal = appeal;
      this.price = price;
    }
  }
}

/** The offers to make in one turn, each for the case that those before it are refused. */
export function planOffers(
  baseline: Baseline,
  player: number,
  round: number,
  highestRefused: (deal: Deal) => number,
): Terms[] {
  const searches = dealsFor(baseline.scenario, player).map(
    (deal) => new PriceSearch(new Valuation(deal, baseline), round, highestRefused(deal)),
  );
  const plan: Terms[] = [];
  while (searches.length > 0 && plan.length < T.offers) {
    const best = searches.reduce((a, b) => (b.appeal > a.appeal ? b : a));
    if (best.appeal === 0) break;
    if (best.isConfirmed) {
      plan.push({ deal: best.valuation.deal, price: best.price });
      best.concede();
    } else best.confirm();
  }
  return plan;
}
