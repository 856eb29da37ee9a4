import { availableParallelism } from 'node:os';
import * as v from 'valibot';
import type { BotName } from '../../bots/names.js';
import type { BuiltInTypes } from '../../built-in.js';
import { BoardRulesError, unwrap } from '../../core/model/errors.js';
import type { Named, NameOf } from '../../core/model/narrowing.js';
import { parseShape, wholeNumber } from '../../core/model/shape.js';
import type { GameTypes } from '../../core/model/variant.js';
import { failure } from '../errors.js';
import { addReports } from '../report/merge.js';
import type { Shard, SimulationReport } from '../report/report.js';
import type { SimulationOptions } from '../run/options.js';
import { type Change, type CompareOptions, parseChange } from '../study/compare.js';
import { addPairs, type Comparison, comparisonOf } from '../study/comparison.js';
import { type Job, loadPairedPlans, loadPlan, type Task } from './job.js';
import { addressesOf, addressOf, type ModuleExport } from './modules.js';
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
  extends Omit<SimulationOptions<Types, Game, BotName | ModuleExport>, 'onEvent'> {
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
    onEvent: v.optional(v.never('cannot be called from a worker: use simulate')),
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

/** Checks what is particular to threads, and gives the job and a way to run it. */
function parseParallel(input: unknown) {
  const checked = unwrap(parseShape(optionsShape(), input, 'invalid-options', 'options'));
  const { variant, bots, workers, signal, onProgress, onGame, onEvent: _, ...options } = checked;
  const job: Job = {
    variant: addressOf(variant, 'options.variant'),
    bots: addressesOf(bots, 'options.bots'),
    options,
    sendsResults: onGame !== undefined,
  };

  async function gather<Counts>(
    task: Task,
    sent: Job,
    { firstGame, games }: Shard,
    add: (a: Counts, b: Counts) => Counts,
  ): Promise<Counts> {
    let total: Counts | undefined;
    let played = 0;
    for await (const delivery of deliveries<Counts>(
      task,
      sent,
      { firstGame, games },
      workers,
      signal,
    )) {
      for (const result of delivery.results) onGame?.(result);
      if ('error' in delivery) throw new BoardRulesError(delivery.error);
      total = total ? add(total, delivery.counts) : delivery.counts;
      played += delivery.games;
      onProgress?.({ played, games });
    }
    if (!total) throw failure('worker-failed', 'The workers played no games.');
    return total;
  }

  return { job, signal, gather };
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
  const { job, signal, gather } = parseParallel(input);
  // Checked here first, so that a mistake costs no threads.
  const plan = await unlessAborted(() => loadPlan(job), signal);
  return gather('playShard', job, plan, addReports);
}

/**
 * Runs `compare` on worker threads. The result is exactly the same, on any number of them.
 *
 * @example
 * ```ts
 * import { compareParallel } from 'board-rules/sim/node';
 *
 * const { rounds } = await compareParallel(
 *   { variant: 'classic', bots: ['trader', 'trader'], games: 200, seed: 1 },
 *   { rules: { auctions: false } },
 * );
 * ```
 */
export function compareParallel<Name extends NameOf<BuiltInTypes>>(
  options: ParallelOptions<Named<BuiltInTypes, NoInfer<Name>>, Name> &
    Pick<CompareOptions<GameTypes>, 'confidence'>,
  change: Change<Named<BuiltInTypes, NoInfer<Name>>, ModuleExport, BotName | ModuleExport>,
): Promise<Comparison>;
/** Compares games of a variant of your own. Give `Types` to have its rules checked. */
export function compareParallel<Types extends GameTypes = GameTypes & Record<'position', object>>(
  options: ParallelOptions<NoInfer<Types>, ModuleExport> &
    Pick<CompareOptions<GameTypes>, 'confidence'>,
  change: Change<NoInfer<Types>, NameOf<BuiltInTypes> | ModuleExport, BotName | ModuleExport>,
): Promise<Comparison>;
export async function compareParallel(input: unknown, given: unknown): Promise<Comparison> {
  const { job: baseline, signal, gather } = parseParallel(input);
  const { rules, variant, bots } = parseChange(given);
  const change = {
    rules,
    variant: variant === undefined ? baseline.variant : addressOf(variant, 'change.variant'),
    bots: bots ? addressesOf(bots, 'change.bots') : baseline.bots,
  };
  const job = { ...baseline, change };
  const plans = await unlessAborted(() => loadPairedPlans(job), signal);
  return comparisonOf(await gather('playPairs', job, plans.baseline, addPairs));
}
