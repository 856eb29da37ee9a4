import type { RuleError } from '../../core/model/errors.js';
import type { SimulationReport } from '../report/report.js';
import type { GameResult } from '../run/options.js';
import { type Plan, planOf } from '../run/plan.js';
import { type Address, load } from './modules.js';

/** A simulation in a form that can be sent to a worker. */
export interface Job {
  readonly variant: Address;
  readonly bots: readonly Address[];
  /** The other options, less the callbacks. */
  readonly options: object;
  readonly sendsResults: boolean;
}

/** A worker's answer for one shard. An error is sent as data, or it would lose its code. */
export type Delivery = { readonly results: readonly GameResult[] } & (
  | { readonly report: SimulationReport }
  | { readonly error: RuleError }
);

export async function loadPlan({ variant, bots, options }: Job): Promise<Plan> {
  return planOf({
    ...options,
    variant: await load(variant, 'options.variant'),
    bots: await Promise.all(bots.map((bot, at) => load(bot, `options.bots.${at}`))),
  });
}
