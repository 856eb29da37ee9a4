// Chooses which deals to offer, and at which prices.

import type { Deal } from './deals.js';
import { Demand, OFFERING } from './demand.js';
import { type Baseline, type Gains, Valuation } from './valuation.js';

/** A deal at a price, which the other player pays if it is below zero. */
export interface Terms {
  readonly deal: Deal;
  readonly price: number;
}

/** It makes no more offers than this from one position, even if the rules allow them. */
const OFFERS_IN_A_TURN = 3;

/** The least, in mean lot prices, by which it betters a refused offer. */
const LEAST_RAISE = 0.15;

/** It does not pester a player with an offer that is less likely than this to be accepted. */
const LEAST_HOPE = 0.04;

/** The surpluses, as chances of winning, that it considers asking for. */
const ASKS = [0.002, 0.005, 0.01, 0.017, 0.027, 0.04, 0.06, 0.09, 0.13, 0.2, 0.3];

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
    this.demand = new Demand(valuation, round, OFFERING);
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
    return Math.max(
      this.valuation.prices.lowest,
      Math.ceil(this.refused + LEAST_RAISE * this.unit),
    );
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
    // A refusal costs little, as there are more offers to come. So the gain counts three times over.
    return surplus > 0 && chance > LEAST_HOPE ? chance * surplus * surplus * surplus : 0;
  }

  /** The price at which the surplus is `ask`. The surplus falls as the price rises. */
  private priceFor(ask: number): number {
    const { probes, demand } = this;
    if (probes.length === 1) return probes[0].price;
    let at = 1;
    while (at < probes.length - 1 && demand.surplus(probes[at]) > ask) at++;
    const a = probes[at - 1];
    const b = probes[at];
    const fall = Math.max(demand.surplus(a) - demand.surplus(b), Number.EPSILON);
    return Math.round(a.price + ((b.price - a.price) * (demand.surplus(a) - ask)) / fall);
  }

  private choosePrice(): void {
    const { lowest } = this;
    const { highest } = this.valuation.prices;
    this.appeal = 0;
    if (lowest > highest) return;
    const ruledOut = this.ruledOut();
    let tried = Infinity;
    for (const ask of ASKS) {
      const price = Math.max(Math.min(this.priceFor(ask), highest), lowest);
      if (price === tried) continue;
      tried = price;
      const appeal = this.appealOf(this.estimate(price), ruledOut);
      // The appeal rises with the ask up to a peak, and then falls.
      if (appeal <= this.appeal) return;
      this.appeal = appeal;
      this.price = price;
    }
  }
}

/** The offers to make in one turn, each for the case that those before it are refused. */
export function planOffers(
  deals: readonly Deal[],
  baseline: Baseline,
  round: number,
  highestRefused: (deal: Deal) => number,
): Terms[] {
  const searches = deals.map(
    (deal) => new PriceSearch(new Valuation(deal, baseline), round, highestRefused(deal)),
  );
  const plan: Terms[] = [];
  while (searches.length > 0 && plan.length < OFFERS_IN_A_TURN) {
    const best = searches.reduce((a, b) => (b.appeal > a.appeal ? b : a));
    if (best.appeal === 0) break;
    if (best.isConfirmed) {
      plan.push({ deal: best.valuation.deal, price: best.price });
      best.concede();
    } else best.confirm();
  }
  return plan;
}
