import { compare, mergeComparisons, mergeReports, simulate } from 'board-rules/sim';
import type { Experiment } from '../setup/choices.js';
import { variantOf } from '../setup/variant.js';
import { isComparison, type Result, reportOf } from './result.js';

export interface Order {
  readonly experiment: Experiment;
  readonly baseline?: Experiment;
  /** Its first games, where a run is taken up again. */
  readonly played?: Result;
}

export type News = { readonly result: Result } | { readonly error: string };

/** How long a shard should take: the page hears once for each. */
const SHARD_MS = 250;

const tell = (news: News) => postMessage(news);
const gamesIn = (result?: Result) => (result ? reportOf(result).games : 0);

/** Shards merge exactly, so neither their sizes nor a stop between them changes the result. */
function withShard({ experiment, baseline, played }: Order, games: number): Result {
  const { kind, ...options } = experiment;
  const shard = {
    ...options,
    variant: variantOf(kind),
    firstGame: gamesIn(played),
    games,
  } as const;
  if (!baseline) {
    return mergeReports([...(played && !isComparison(played) ? [played] : []), simulate(shard)]);
  }
  const change = { rules: experiment.rules, bots: experiment.bots };
  const compared = compare({ ...shard, rules: baseline.rules, bots: baseline.bots }, change);
  return mergeComparisons([...(played && isComparison(played) ? [played] : []), compared]);
}

function run(order: Order): void {
  let { played } = order;
  let size = 1;
  while (gamesIn(played) < order.experiment.games) {
    const games = Math.min(size, order.experiment.games - gamesIn(played));
    const start = performance.now();
    played = withShard({ ...order, played }, games);
    size = Math.ceil(games * Math.min(4, SHARD_MS / (performance.now() - start)));
    tell({ result: played });
  }
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  try {
    run(data);
  } catch (error) {
    tell({ error: error instanceof Error ? error.message : `${error}` });
  }
});
