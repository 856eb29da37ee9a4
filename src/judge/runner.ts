import { type Either, flatMap, isLeft, left, right, tryCatch } from 'fp-ts/lib/Either.js';
import type { Json } from '../core/model/json.js';
import {
  type Breakdown,
  type Channel,
  type Failure,
  type OpenChannel,
  type Prepared,
  type Reply,
  type Request,
  type RunRequest,
  reasonOf,
} from './protocol.js';
import type { JudgeOptions } from './types.js';

/** How long a worker may take to load its runtime, over a school's slow connection too. */
const LOAD_PATIENCE = 180_000;

/**
 * Counted steps decide whether a program is too slow. The clock only finds a worker that is stuck,
 * which voids the answer, so it allows for a machine that is very slow or very busy.
 */
function patienceFor({ timeLimit, calls }: RunRequest): number {
  const total = calls.reduce((sum, call) => sum + (call.timeLimit ?? 0), timeLimit);
  return 30_000 + 30 * total;
}

/** What came of a request. */
export interface Execution {
  /** The result of each call that returned. */
  readonly returned: Json[];
  /** What each call printed. The first has whatever the program printed as it loaded. */
  readonly outputs: string[];
  /** Why the next call did not return. */
  readonly failure?: Failure;
  readonly broken?: Breakdown;
}

const CLOSED = { type: 'broken', reason: 'The judge is closed.' } as const;
const SILENT = { type: 'broken', reason: 'The worker did not answer.' } as const;

/** A deeper result could overflow the stack of this thread while it is compared. */
const MAX_RESULT_DEPTH = 1000;

function readResult(text: string): Either<Failure, Json> {
  // A program can tamper with whatever writes its result.
  const result = tryCatch(
    (): Json => JSON.parse(text),
    (): Failure => ({ fault: 'not-json' }),
  );
  return flatMap(result, (json) =>
    isDeeperThan(MAX_RESULT_DEPTH, json) ? left({ fault: 'large-result' }) : right(json),
  );
}

function isDeeperThan(depth: number, value: Json): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((item) => isDeeperThan(depth - 1, item));
}

/** Keeps one worker ready for the next program. */
export class Runner {
  #channel?: Channel;
  #prepared?: Prepared;
  #onReply?: (reply: Reply) => void;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(
    private readonly open: OpenChannel,
    private readonly options: JudgeOptions,
  ) {}

  /** Starts a worker, and waits until it has loaded its runtime. */
  async start(): Promise<Breakdown | undefined> {
    try {
      const channel = this.open((reply) => {
        if (channel !== this.#channel) return;
        if (reply.type === 'broken') this.#stop();
        this.#onReply?.(reply);
      });
      this.#channel = channel;
    } catch (error) {
      return { reason: reasonOf(error) };
    }
    const { language, runtimeUrl } = this.options;
    const request = { type: 'load', language, runtimeUrl, prepared: this.#prepared } as const;
    return (await this.#ask(request, LOAD_PATIENCE)).broken;
  }

  /** Runs a program once those before it are done. */
  run(request: RunRequest): Promise<Execution> {
    const execution = this.#queue.then(async () => {
      const broken = await this.#restartIfStopped();
      return broken
        ? { returned: [], outputs: [], broken }
        : this.#ask(request, patienceFor(request));
    });
    // A replacement loads while the table reads the verdict. If it cannot, the next run says so.
    this.#queue = execution.then(() => this.#restartIfStopped());
    return execution;
  }

  async close(): Promise<void> {
    this.#closed = true;
    const stopping = this.#stop();
    this.#onReply?.(CLOSED);
    await stopping;
  }

  async #restartIfStopped(): Promise<Breakdown | undefined> {
    if (this.#closed) return CLOSED;
    if (this.#channel) return undefined;
    // In a task of its own, an error in the app's callback cannot stop the queue.
    const report = (restarting: boolean) =>
      queueMicrotask(() => this.options.onRestart?.(restarting));
    report(true);
    const broken = await this.start();
    report(false);
    return broken;
  }

  #stop(): unknown {
    const stopping = this.#channel?.stop();
    this.#channel = undefined;
    return stopping;
  }

  #ask(request: Request, patience: number): Promise<Execution> {
    const execution: Execution = { returned: [], outputs: [] };
    const { returned, outputs } = execution;
    const channel = this.#channel;
    if (!channel) return Promise.resolve({ ...execution, broken: CLOSED });
    return new Promise((resolve) => {
      const finish = (keepWorker: boolean, ending?: Partial<Execution>) => {
        clearTimeout(timer);
        this.#onReply = undefined;
        if (!keepWorker) this.#stop();
        resolve({ ...execution, ...ending });
      };
      const onReply = (reply: Reply): unknown => {
        switch (reply.type) {
          case 'loaded':
            this.#prepared ??= reply.prepared;
            return finish(true);
          case 'printed':
            outputs[returned.length] = (outputs[returned.length] ?? '') + reply.text;
            return;
          case 'returned': {
            const json = readResult(reply.json);
            return isLeft(json) ? finish(false, { failure: json.left }) : returned.push(json.right);
          }
          case 'done':
            // A Python program can change anything in its worker, so no other program may run there.
            return finish(this.options.language !== 'python', { failure: reply.failure });
          case 'broken':
            return finish(false, { broken: reply });
        }
      };
      const timer = setTimeout(onReply, patience, SILENT);
      this.#onReply = onReply;
      try {
        channel.send(request);
      } catch (error) {
        onReply({ type: 'broken', reason: reasonOf(error) });
      }
    });
  }
}
