/**
 * Runs and marks answers to code problems, under Node and in browsers.
 *
 * @module board-rules/judge
 */
import { existsSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { BoardRulesError, refuse } from '../core/model/errors.js';
import { checkOptions, startJudge } from './judge.js';
import { type OpenChannel, reasonOf } from './protocol.js';
import type { Judge, JudgeOptions } from './types.js';

export * from './exports.js';

/** Each call in a program takes room on the thread's own stack too. */
const STACK_MEGABYTES = 64;

/** The worker is a sibling of the built entry. Node cannot start one from TypeScript source. */
function workerFile(): URL {
  const here = import.meta.url;
  const file = new URL(`${here.endsWith('.ts') ? '../../dist' : '.'}/judge-thread.js`, here);
  if (existsSync(file)) return file;
  throw new Error(`${file} is missing. In a bundle for Node, leave board-rules external.`);
}

const openThread: OpenChannel = (onReply) => {
  const worker = new Worker(workerFile(), {
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
    // A worker dies of some flags that it would inherit, such as --input-type.
    execArgv: [],
  });
  worker.on('message', onReply);
  worker.on('error', (error) => onReply({ type: 'broken', reason: reasonOf(error) }));
  worker.on('exit', () => onReply({ type: 'broken', reason: 'The worker has stopped.' }));
  // An idle judge lets the process end. While it works, its timer keeps the process alive.
  worker.unref();
  return { send: (request) => worker.postMessage(request), stop: () => worker.terminate() };
};

/**
 * Starts a judge for one language, in a worker of its own.
 *
 * @throws `invalid-options`, `untrusted-code`, `missing-runtime` or `worker-failed`, as a rejection.
 * @example
 * ```ts
 * import { algorithmProblems, createJudge } from 'board-rules/judge';
 *
 * const judge = await createJudge({ language: 'javascript' });
 * const { result, feedback } = await judge.mark(algorithmProblems[0], 'function (');
 * await judge.close();
 * ```
 */
export async function createJudge(options: JudgeOptions): Promise<Judge> {
  const { language, timeLimit, trusted, onRestart } = checkOptions(options);
  if (language === 'python' && !trusted) {
    const message =
      'Python is no sandbox: under Node, a program can reach your files and your network. Run it in a browser, or pass trusted: true for code that you trust.';
    throw new BoardRulesError(refuse('untrusted-code', message, 'options.trusted'));
  }
  return startJudge({ language, timeLimit, onRestart }, openThread);
}
