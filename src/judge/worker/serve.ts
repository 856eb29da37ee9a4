import { type LoadRequest, type Reply, type Request, reasonOf } from '../protocol.js';
import { execute } from './execute.js';
import type { Print, Runtime } from './interpreter.js';

function printerFor(limit: number, reply: (reply: Reply) => void): Print {
  let room = limit;
  return (text) => {
    if (room > 0 && text !== '') reply({ type: 'printed', text: text.slice(0, room) });
    room -= text.length;
    return room > 0;
  };
}

/** The worker's side of the protocol: gives the handler of the judge's messages. */
export function serve(
  load: (request: LoadRequest) => Promise<Runtime>,
  reply: (reply: Reply) => void,
): (request: Request) => void {
  // The runtimes log a program that runs out of steps or of stack as a crash of their own.
  console.error = () => {};
  let runtime: Runtime;
  async function answer(request: Request): Promise<Reply> {
    if (request.type === 'load') {
      runtime = await load(request);
      return { type: 'loaded', prepared: request.prepared ? undefined : runtime.prepared };
    }
    const interpreter = await runtime.start(printerFor(request.outputLimit, reply));
    const failure = execute(interpreter, request, (json) => reply({ type: 'returned', json }));
    return { type: 'done', failure };
  }
  return (request) => {
    const noRuntime = request.type === 'load';
    answer(request)
      .then(reply)
      .catch((error) => reply({ type: 'broken', reason: reasonOf(error), noRuntime }));
  };
}
