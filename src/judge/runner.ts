import { isLeft, tryCatch } from 'fp-ts/lib/Either.js';
import type { Json } from '../core/model/json.js';
import {
  type Breakdown,
  type Channel,
  FATAL_FAULTS,
  type Failure,
  type LoadRequest,
  type OpenChannel,
  type Reply,
  type Request,
  type RunRequest,
  reasonOf,
} from './protocol.js';

/** How long a worker may take to load its runtime, over a school's slow connection too. */
const LOAD_LIMIT = 180_000;

/** A busy thread's timers fire before its messages, which may say that the program was in time. */
const GRACE = 50;

/** What came of a request. */
export interface Execution {
  /** The result of each call that returned. */
  readonly returned: Json[];
  /** What each call printed. The first has whatever the program printed as it loaded. */
  readonly outputs: string[];
  /** Why the next call did not return. */
  failure?: Failure;
  broken?: Breakdown;
}

const CLOSED = { type: 'broken', reason: 'The judge is closed.' } as const;

const readJson = (text: string) => tryCatch((): Json => JSON.parse(text), reasonOf);

/** Keeps one worker with its runtime loaded, and replaces it when a program has spoiled it. */
export class Runner {
  #channel?: Channel;
  #onReply?: (reply: Reply) => void;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(
    private readonly open: OpenChannel,
    private readonly loadRequest: LoadRequest,
    private readonly timeLimit: number,
  ) {}

  /** Starts a worker unless one is ready. */
  async load(): Promise<Breakdown | undefined> {
    if (this.#closed) return CLOSED;
    if (this.#channel) return undefined;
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
    return (await this.#ask(this.loadRequest)).broken;
  }

  /** Runs a program once those before it are done, so that its time is its own. */
  run(request: RunRequest): Promise<Execution> {
    const execution = this.#queue.then(async () => {
      const broken = await this.load();
      return broken ? { returned: [], outputs: [], broken } : this.#ask(request);
    });
    // A replacement loads while the table reads the verdict. If it cannot, the next run says so.
    this.#queue = execution.then(() => this.load());
    return execution;
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#onReply?.(CLOSED);
    await this.#stop();
  }

  #stop(): unknown {
    const stopping = this.#channel?.stop();
    this.#channel = undefined;
    return stopping;
  }

  #ask(request: Request): Promise<Execution> {
    const execution: Execution = { returned: [], outputs: [] };
    const { returned, outputs } = execution;
    const channel = this.#channel;
    if (!channel) return Promise.resolve({ ...execution, broken: CLOSED });
    return new Promise((resolve) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const allow = (milliseconds: number, otherwise: Reply) => {
        clearTimeout(timer);
        timer = setTimeout(() => {
          timer = setTimeout(onReply, GRACE, otherwise);
        }, milliseconds);
      };
      const finish = (spoiled: boolean, ending?: Partial<Execution>) => {
        clearTimeout(timer);
        this.#onReply = undefined;
        if (spoiled) this.#stop();
        resolve({ ...execution, ...ending });
      };
      const onReply = (reply: Reply): unknown => {
        switch (reply.type) {
          case 'started':
            return allow(this.timeLimit, { type: 'failed', fault: 'time' });
          case 'printed':
            outputs[returned.length] = (outputs[returned.length] ?? '') + reply.text;
            return;
          case 'returned': {
            // A program can tamper with whatever writes its result.
            const json = readJson(reply.json);
            return isLeft(json)
              ? finish(true, { failure: { fault: 'not-json' } })
              : returned.push(json.right);
          }
          case 'done':
            return finish(false);
          case 'failed':
            return finish(FATAL_FAULTS.includes(reply.fault), { failure: reply });
          case 'broken':
            return finish(true, { broken: reply });
        }
      };
      this.#onReply = onReply;
      allow(LOAD_LIMIT, { type: 'broken', reason: 'The worker did not answer.' });
      channel.send(request);
    });
  }
}
