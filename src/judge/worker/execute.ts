import { type Failure, type RunRequest, reasonOf } from '../protocol.js';
import { type Interpreter, ProgramError } from './interpreter.js';

/** In characters: one result as JSON, and an error's text. */
const [MAX_RESULT, MAX_DETAIL] = [10_000_000, 2000];

/** Reading arguments and writing a result are the judge's work, with milliseconds of their own. */
const JSON_TIME_LIMIT = 10_000;

/** All of an interpreter's state is in its memory, so a copy of the memory can bring it back. */
function checkpoint(memory: WebAssembly.Memory): () => void {
  const saved = new Uint8Array(memory.buffer).slice();
  return () => new Uint8Array(memory.buffer).set(saved);
}

/** The thread's own stack can run out before the interpreter's. Firefox has its own words for that. */
function isHostStackOverflow(error: unknown): boolean {
  // If the stack runs out while the program prints, the program gets the error as one of its own.
  const words = error instanceof ProgramError ? error.failure.detail : reasonOf(error);
  return /call stack size|too much recursion/i.test(words ?? '');
}

function runCalls(
  interpreter: Interpreter,
  { source, name, calls, timeLimit }: RunRequest,
  onResult: (json: string) => void,
): void {
  const { meter, memory } = interpreter.machine;
  /** Gives the milliseconds that are left afterwards. */
  function within(milliseconds: number, work: () => void): number {
    meter.millisecondsLeft = milliseconds;
    work();
    if (meter.millisecondsLeft < 0) throw new ProgramError({ fault: 'time' });
    return meter.millisecondsLeft;
  }

  let shared = within(timeLimit, () => interpreter.load(source, name));
  // Each call finds the program as it was just after loading, with nothing left by an earlier call.
  const restore = checkpoint(memory);
  for (const call of calls) {
    restore();
    within(JSON_TIME_LIMIT, () => interpreter.setArguments(call.args));
    const left = within(call.timeLimit ?? shared, () => interpreter.call());
    if (call.timeLimit === undefined) shared = left;
    within(JSON_TIME_LIMIT, () => {
      const json = interpreter.result();
      if (json.length > MAX_RESULT) throw new ProgramError({ fault: 'large-result' });
      onResult(json);
    });
  }
}

/** Runs a program's calls as far as the first that fails. It throws for a fault of the judge. */
export function execute(
  interpreter: Interpreter,
  request: RunRequest,
  onResult: (json: string) => void,
): Failure | undefined {
  try {
    runCalls(interpreter, request, onResult);
    return undefined;
  } catch (error) {
    if (interpreter.machine.meter.millisecondsLeft < 0) return { fault: 'time' };
    if (isHostStackOverflow(error)) return { fault: 'host-stack' };
    if (!(error instanceof ProgramError)) throw error;
    return { ...error.failure, detail: error.failure.detail?.slice(0, MAX_DETAIL) };
  }
}
