import { availableParallelism } from 'node:os';
import * as v from 'valibot';
import type { BotName } from '../../bots/names.js';
import type { BuiltInTypes } from '../../built-in.js';
import { BoardRulesError, unwrap } from '../../core/model/errors.js';
import type { Named, NameOf } from '../../core/model/narrowing.js';
import { parseShape, wholeNumber } from '../../core/model/shape.js';
import type { GameTypes } from '../../core/model/variant.js';
import { addReports } from '../report/merge.js';
import type { SimulationReport } from '../report/report.js';
import type { SimulationOptions } from '../run/options.js';
import { emptyReport } from '../run/run.js';
import { type Job, loadPlan } from './job.js';
import { addressOf, type ModuleExport } from './modules.js';
import { deliveries } from './pool.js';

/** How far a run has got. */
export interface Progress {
  /** The games played so far. */
  readonly played: number;
  /** The games asked for. */
  readonly games: number;
}

/** The options of `simulate`, with your own bots and variants given by their modules. */
export interface ParallelOptions<Types extends GameTypes, Game>
  extends SimulationOptions<Types, Game, BotName | ModuleExport> {
  /** How many threads. The default is one for each core. */
  readonly workers?: number;
  /** Stops the workers at once, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Is told after each batch of games. */
  onProgress?(progress: Progress): void;
}

function optionsShape() {
  return v.looseObject({
    variant: v.unknown(),
    bots: v.array(v.unknown()),
    workers: v.optional(wholeNumber(1, 1024), availableParallelism),
    signal: v.optional(v.instance(AbortSignal)),
    onProgress: v.optional(v.function()),
    onGame: v.optional(v.function()),
  });
}

/** An import cannot be cancelled, but it need not be waited for. */
function unlessAborted<Value>(work: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    work()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', abort));
  });
}

/**
 * Runs `simulate` on worker threads. The report is exactly the same, on any number of them.
 *
 * @example
 * ```ts
 * import { simulateParallel } from 'board-rules/sim/node';
 *
 * const report = await simulateParallel({
 *   variant: 'classic',
 *   bots: ['trader', 'trader'],
 *   games: 200,
 *   seed: 1,
 *   signal: AbortSignal.timeout(60_000),
 * });
 * ```
 */
export function simulateParallel<Name extends NameOf<BuiltInTypes>>(
  options: ParallelOptions<Named<BuiltInTypes, NoInfer<Name>>, Name>,
): Promise<SimulationReport>;
/** Runs a variant of your own on worker threads. Give `Types` to have its rules checked. */
export function simulateParallel<Types extends GameTypes = GameTypes & Record<'position', object>>(
  options: ParallelOptions<NoInfer<Types>, ModuleExport>,
): Promise<SimulationReport>;
export async function simulateParallel(input: unknown): Promise<SimulationReport> {
  const checked = unwrap(parseShape(optionsShape(), input, 'invalid-options', 'options'));
  const { variant, bots, workers, signal, onProgress, onGame, ...options } = checked;
  const job: Job = {
    variant: addressOf(variant, 'options.variant'),
    bots: bots.map((bot, at) => addressOf(bot, `options.bots.${at}`)),
    options,
    sendsResults: onGame !== undefined,
  };
  // Checked here first, so that a mistake costs no threads.
  const plan = await unlessAborted(() => loadPlan(job), signal);

  let report = emptyReport(plan);
  for await (const delivery of deliveries(job, plan, workers, signal)) {
    for (const result of delivery.results) onGame?.(result);
    if ('error' in delivery) throw new BoardRulesError(delivery.error);
    report = addReports(report, delivery.report);
    onProgress?.({ played: report.games, games: plan.games });
  }
  return report;
}
