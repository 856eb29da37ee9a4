// What each thread runs. It loads its job once, and then plays one shard for each call.
import { workerData } from 'piscina';
import { BoardRulesError } from '../../core/model/errors.js';
import type { Shard } from '../report/report.js';
import type { GameResult } from '../run/options.js';
import { runShard } from '../run/run.js';
import { runPairs } from '../study/compare.js';
import { type Delivery, type Job, loadPairedPlans, loadPlan } from './job.js';

function taskOf<Given extends Job, Loaded, Counts>(
  load: (job: Given) => Promise<Loaded>,
  run: (loaded: Loaded, shard: Shard, onGame?: (result: GameResult) => void) => Counts,
): (shard: Shard) => Promise<Delivery<Counts>> {
  let loaded: Loaded | undefined;
  return async (shard) => {
    const job: Given = workerData;
    const results: GameResult[] = [];
    try {
      loaded ??= await load(job);
      const keep = job.sendsResults ? (result: GameResult) => results.push(result) : undefined;
      return { results, games: shard.games, counts: run(loaded, shard, keep) };
    } catch (error) {
      if (!(error instanceof BoardRulesError)) throw error;
      const { code, message, path, params } = error;
      return { results, error: { code, message, path, params } };
    }
  };
}

export const playShard = taskOf(loadPlan, runShard);
export const playPairs = taskOf(loadPairedPlans, runPairs);
