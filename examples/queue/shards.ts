import type { ClassicRulesInput } from 'board-rules';
import type { BotName } from 'board-rules/bots';
import { mergeReports, type Shard, type SimulationReport } from 'board-rules/sim';
import { simulateParallel } from 'board-rules/sim/node';
import { Queue, QueueEvents, Worker } from 'bullmq';

/** The options of a simulation, as JSON. Every worker must have the same release of the library. */
export interface Study {
  readonly variant: 'classic';
  readonly bots: readonly BotName[];
  readonly games: number;
  readonly seed: string;
  readonly rules?: ClassicRulesInput;
  readonly rotateSeats?: boolean;
}

const QUEUE = 'board-rules-shards';

/** Plays on another thread, so that this thread is free to renew the shard's lock. */
const play = (shard: Study & Shard) => simulateParallel({ ...shard, workers: 1 });

/** Plays shards until it is closed. `lockMs` is how long a dead worker's shard waits for another. */
export function startWorker(url: string, lockMs: number) {
  return new Worker<Study & Shard, SimulationReport>(QUEUE, ({ data }) => play(data), {
    connection: { url },
    // When a worker dies, its lock lapses, and another worker takes its shard.
    lockDuration: lockMs,
    stalledInterval: lockMs,
    maxStalledCount: 5,
  });
}

/** Queues a study in shards, and merges their reports into that of a single run. */
export async function runOnQueue(url: string, study: Study, shardGames: number) {
  const queue = new Queue<Study & Shard, SimulationReport>(QUEUE, { connection: { url } });
  const events = new QueueEvents(QUEUE, { connection: { url } });
  events.setMaxListeners(0);
  queue.setMaxListeners(0);
  try {
    await events.waitUntilReady();
    const shards = Array.from({ length: Math.ceil(study.games / shardGames) }, (_, at) => {
      const firstGame = at * shardGames;
      const games = Math.min(shardGames, study.games - firstGame);
      return { name: `game ${firstGame}`, data: { ...study, firstGame, games } };
    });
    const jobs = await queue.addBulk(shards);
    const reports = await Promise.all(jobs.map((job) => job.waitUntilFinished(events)));
    await Promise.allSettled(jobs.map((job) => job.remove()));
    return mergeReports(reports);
  } finally {
    await Promise.all([events.close(), queue.close()]);
  }
}
