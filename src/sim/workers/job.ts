import type { RuleError } from '../../core/model/errors.js';
import type { GameResult } from '../run/options.js';
import { type Plan, planOf } from '../run/plan.js';
import { type PairedPlans, pairedPlansOf } from '../study/compare.js';
import { type Address, load } from './modules.js';

/** The parts of the options that are code, by where a worker finds them. */
interface Addresses {
  readonly variant: Address;
  readonly bots: readonly Address[];
}

/** A simulation in a form that can be sent to a worker. */
export interface Job extends Addresses {
  /** The other options, less the callbacks. */
  readonly options: object;
  readonly sendsResults: boolean;
}

export interface ComparisonJob extends Job {
  readonly change: Addresses & Readonly<Record<'rules', unknown>>;
}

/** The worker's export that plays a job. */
export type Task = 'playShard' | 'playPairs';

/** A worker's answer for one shard. An error is sent as data, or it would lose its code. */
export type Delivery<Counts> = { readonly results: readonly GameResult[] } & (
  | { readonly games: number; readonly counts: Counts }
  | { readonly error: RuleError }
);

async function loadAll({ variant, bots }: Addresses, root: string) {
  return {
    variant: await load(variant, `${root}.variant`),
    bots: await Promise.all(bots.map((bot, at) => load(bot, `${root}.bots.${at}`))),
  };
}

export async function loadPlan(job: Job): Promise<Plan> {
  return planOf({ ...job.options, ...(await loadAll(job, 'options')) });
}

export async function loadPairedPlans(job: ComparisonJob): Promise<PairedPlans> {
  return pairedPlansOf(
    { ...job.options, ...(await loadAll(job, 'options')) },
    { ...job.change, ...(await loadAll(job.change, 'change')) },
  );
}
