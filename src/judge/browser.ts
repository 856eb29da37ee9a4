// What `board-rules/judge` is under the `browser` condition.
import { BoardRulesError, refuseField } from '../core/model/errors.js';
import { checkOptions, startJudge } from './judge.js';
import type { OpenChannel, Reply } from './protocol.js';
import type { Judge, JudgeOptions, JudgeWorker } from './types.js';

export * from './exports.js';

/** Bundlers look for exactly this expression, and bundle the file that it names. */
const startOwnWorker = () =>
  new Worker(new URL('./judge-worker.js', import.meta.url), { type: 'module' });

const isReply = (event: object): event is MessageEvent<Reply> => event instanceof MessageEvent;

const channelTo =
  (startWorker: () => JudgeWorker): OpenChannel =>
  (onReply) => {
    const worker = startWorker();
    const listener = (event: object) => {
      const reason =
        event instanceof ErrorEvent
          ? event.message
          : 'The worker did not load. Bundle board-rules/judge/worker, and pass options.startWorker.';
      onReply(isReply(event) ? event.data : { type: 'broken', reason });
    };
    worker.addEventListener('message', listener);
    worker.addEventListener('error', listener);
    return { send: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  };

export async function createJudge(options: JudgeOptions): Promise<Judge> {
  const checked = checkOptions(options);
  const { language, runtimeUrl, startWorker = startOwnWorker } = checked;
  if (language === 'python' && runtimeUrl === undefined) {
    const complaint =
      'is missing: run "npm install pyodide", and serve that package’s folder there';
    throw new BoardRulesError(refuseField('missing-runtime', 'options.runtimeUrl', complaint));
  }
  // A worker would read a relative address against its own.
  const absolute = runtimeUrl && new URL(runtimeUrl, location.href).href;
  return startJudge({ ...checked, runtimeUrl: absolute }, channelTo(startWorker));
}
