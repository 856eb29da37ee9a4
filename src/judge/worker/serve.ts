import { type LoadRequest, type Reply, type Request, reasonOf } from '../protocol.js';
import type { Listener, Runtime } from './interpreter.js';

/** In characters: what a program may print, how much of it is kept, and one result as JSON. */
const [MAX_OUTPUT, KEPT_OUTPUT, MAX_RESULT] = [200_000, 10_000, 1_000_000];
const MAX_DETAIL = 2000;

/** The judge stops the worker at an `output` fault, so a program cannot catch it and go on. */
function listenerFor(reply: (reply: Reply) => void): Listener {
  let printed = 0;
  return {
    started: () => reply({ type: 'started' }),
    printed(text) {
      if (printed > MAX_OUTPUT || text === '') return;
      if (printed < KEPT_OUTPUT)
        reply({ type: 'printed', text: text.slice(0, KEPT_OUTPUT - printed) });
      printed += text.length;
      if (printed > MAX_OUTPUT) reply({ type: 'failed', fault: 'output' });
    },
    returned: (json) =>
      reply(
        json.length > MAX_RESULT ? { type: 'failed', fault: 'output' } : { type: 'returned', json },
      ),
  };
}

/** The worker's side of the protocol: gives the handler of the judge's messages. */
export function serve(
  load: (request: LoadRequest) => Promise<Runtime>,
  reply: (reply: Reply) => void,
): (request: Request) => void {
  let runtime: Runtime;
  async function answer(request: Request): Promise<Reply> {
    if (request.type === 'load') {
      runtime = await load(request);
      return { type: 'done' };
    }
    const failure = await runtime(request, listenerFor(reply));
    if (!failure) return { type: 'done' };
    return { type: 'failed', fault: failure.fault, detail: failure.detail?.slice(0, MAX_DETAIL) };
  }
  return (request) => {
    const noRuntime = request.type === 'load';
    answer(request).then(reply, (error) =>
      reply({ type: 'broken', reason: reasonOf(error), noRuntime }),
    );
  };
}
