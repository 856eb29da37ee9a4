import type { PlayerId } from '../../../core/model/state.js';
import { compress } from '../model/features.js';
import { dot, type Network } from '../model/network.js';
import type { Lot, Position } from '../model/position.js';
import { Scenario } from '../model/scenario.js';
import { type Deal, type Prices, pricesOf } from './deals.js';

/** All that is fitted by training. */
export interface Model {
  /** Gives each player's chance of winning. */
  readonly network: Network;
  /** One weight for each of `ANSWER_FEATURES`. They give the chance that an offer is accepted. */
  readonly answers: readonly number[];
}

/** What makes an offer attractive to the player who must answer it. */
export const ANSWER_FEATURES = [
  'constant',
  'theirGain',
  'ourGain',
  'listPriceGain',
  'theyComplete',
  'weComplete',
  'bothComplete',
  'shareOfTheirCash',
] as const;

/** How a deal at a price changes each side's chance of winning. */
export interface Gains {
  /** What the player pays. Below zero, the other player pays. */
  readonly price: number;
  readonly ours: number;
  readonly theirs: number;
}

/** The chances in one position, against which deals are measured. */
export class Baseline {
  readonly scenario: Scenario;
  readonly chances: readonly number[];

  constructor(
    readonly position: Position,
    readonly model: Model,
  ) {
    this.scenario = new Scenario(position);
    this.chances = this.scenario.chances(model.network);
  }
}

/** The quality of the best group that some lots let their new owner start to build on. */
function completed(
  lots: readonly Lot[],
  owner: PlayerId,
  before: Scenario,
  after: Scenario,
): number {
  let best = 0;
  for (const { group } of lots) {
    const { needed, quality } = before.position.board.groups[group];
    if (before.holdings.count(group, owner) >= needed) continue;
    if (after.holdings.count(group, owner) >= needed) best = Math.max(best, quality);
  }
  return best;
}

/** One deal, which can be valued at any price. */
export class Valuation {
  readonly prices: Prices;
  readonly weComplete: number;
  readonly theyComplete: number;
  private readonly after: Scenario;

  constructor(
    readonly deal: Deal,
    readonly baseline: Baseline,
  ) {
    const { player, other, give, take } = deal;
    const { position, scenario } = baseline;
    this.after = scenario.afterExchange(player, other, give, take);
    this.prices = pricesOf(deal, position);
    this.weComplete = completed(take, player, scenario, this.after);
    this.theyComplete = completed(give, other, scenario, this.after);
  }

  gainsAt(price: number): Gains {
    const { player, other } = this.deal;
    const { chances, model } = this.baseline;
    const after = this.after.chances(model.network, player, other, price);
    return {
      price,
      ours: after[player - 1] - chances[player - 1],
      theirs: after[other - 1] - chances[other - 1],
    };
  }

  /** The values of `ANSWER_FEATURES`. */
  answerFeatures({ price, ours, theirs }: Gains): number[] {
    const { board, cash } = this.baseline.position;
    const { theyComplete, weComplete } = this;
    return [
      1,
      compress(50 * theirs),
      compress(50 * ours),
      compress((2 * (price - this.prices.list)) / board.unit),
      25 * theyComplete,
      25 * weComplete,
      theyComplete > 0 && weComplete > 0 ? 1 : 0,
      price < 0 ? -price / (cash[this.deal.other - 1] || 1) : 0,
    ];
  }

  /** The chance that a typical player accepts. The expert does not know whom it is playing. */
  acceptance(gains: Gains): number {
    return 1 / (1 + Math.exp(-dot(this.baseline.model.answers, this.answerFeatures(gains))));
  }
}
