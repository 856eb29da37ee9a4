import { workerData } from 'piscina';
import { BoardRulesError } from '../../core/model/errors.js';
import type { Shard } from '../report/report.js';
import type { GameResult } from '../run/options.js';
import type { Plan } from '../run/plan.js';
import { runShard } from '../run/run.js';
import { type Delivery, type Job, loadPlan } from './job.js';

let plan: Plan | undefined;

/** What each thread of `simulateParallel` runs. */
export async function playShard(shard: Shard): Promise<Delivery> {
  const job: Job = workerData;
  const results: GameResult[] = [];
  try {
    plan ??= await loadPlan(job);
    const keep = job.sendsResults ? (result: GameResult) => results.push(result) : undefined;
    return { results, report: runShard(plan, shard, keep) };
  } catch (error) {
    if (!(error instanceof BoardRulesError)) throw error;
    const { code, message, path, params } = error;
    return { results, error: { code, message, path, params } };
  }
}
