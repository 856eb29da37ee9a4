import { existsSync } from 'node:fs';
import { failure, reasonOf } from '../errors.js';
import type { Shard } from '../report/report.js';
import type { Delivery, Job, Task } from './job.js';

/** Small enough for steady progress and an even finish, and large enough to be worth a message. */
const MAX_SHARD_GAMES = 1000;
const SHARDS_A_WORKER = 16;

/** A shard that brings back each game's last state is far larger. */
const MAX_SHARD_RESULTS = 250;

/** How far a worker may get ahead of a slow shard. It bounds the memory held. */
const QUEUED_A_WORKER = 4;

const BUNDLED =
  'simulateParallel cannot find its worker file, which a bundle leaves behind. Keep board-rules ' +
  'out of the bundle (in esbuild, --external:board-rules), and install it beside the bundle.';

/** The worker is a sibling of the built entry. Node cannot start one from TypeScript source. */
function workerFile(): string {
  // A CommonJS bundle has an empty `import.meta`.
  const here: string | undefined = import.meta.url;
  const built = here?.endsWith('.cjs') ? 'sim-worker.cjs' : 'sim-worker.js';
  const file = here && new URL(here.endsWith('.ts') ? `../../../dist/${built}` : built, here);
  if (file && existsSync(file)) return file.href;
  throw failure('worker-failed', BUNDLED);
}

/** Plays some games on a pool of threads, and yields each shard in the order of the games. */
export async function* deliveries<Counts>(
  task: Task,
  job: Job,
  { firstGame, games }: Shard,
  workers: number,
  signal?: AbortSignal,
): AsyncGenerator<Delivery<Counts>> {
  const threads = Math.min(workers, games);
  const most = job.sendsResults ? MAX_SHARD_RESULTS : MAX_SHARD_GAMES;
  const size = Math.min(Math.ceil(games / (threads * SHARDS_A_WORKER)), most);
  const filename = workerFile();
  // Only now, as it would throw on being loaded from some bundles.
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Shard, Delivery<Counts>>({
    filename,
    name: task,
    workerData: job,
    minThreads: threads,
    maxThreads: threads,
    // A worker dies of some flags that it would inherit, such as --input-type.
    execArgv: [],
  });
  let broken: unknown;
  // A second `destroy()` makes piscina replace the threads that the first one is still ending.
  let destroyed: Promise<void> | undefined;
  const stop = () => {
    destroyed ??= pool.destroy();
  };
  signal?.addEventListener('abort', stop);
  // A worker that dies between shards reports here, which would otherwise end the process.
  pool.on('error', (error: unknown) => {
    broken ??= error;
    stop();
  });

  const queue: Promise<Delivery<Counts>>[] = [];
  let sent = 0;
  try {
    while (sent < games || queue.length > 0) {
      signal?.throwIfAborted();
      if (broken) throw broken;
      for (; sent < games && queue.length < threads * QUEUED_A_WORKER; sent += size) {
        const delivery = pool.run({
          firstGame: firstGame + sent,
          games: Math.min(size, games - sent),
        });
        // Those behind a failure are never awaited.
        delivery.catch(() => {});
        queue.push(delivery);
      }
      yield* queue.splice(0, 1);
    }
  } catch (error) {
    signal?.throwIfAborted();
    const cause = broken ?? error;
    throw failure('worker-failed', `A worker failed: ${reasonOf(cause)}`, cause);
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
    await destroyed;
  }
}
