import type { loadPyodide } from 'pyodide';
import type { Prepared } from '../protocol.js';
import { ProgramError, pagesIn, type Runtime } from './interpreter.js';
import { ENVIRONMENT } from './python-environment.js';
import { HARNESS } from './python-harness.js';
import { loadMetered } from './steps/meter.js';

const MAX_PAGES = pagesIn(512);

/** Pyodide makes its own memory, which may grow to gigabytes. */
function capMemory(memory: WebAssembly.Memory): void {
  const grow = memory.grow.bind(memory);
  memory.grow = (pages) => {
    const size = pagesIn(memory.buffer.byteLength / 2 ** 20) + pages;
    if (size > MAX_PAGES) throw new RangeError('The memory is full.');
    return grow(pages);
  };
}

/**
 * Loads the interpreter for the one program that this worker will run. Python takes seconds to
 * start, so the first worker takes a snapshot of it, from which the later workers start.
 */
export async function loadPython(
  pyodide: { loadPyodide: typeof loadPyodide },
  prepared?: Prepared,
): Promise<Runtime> {
  const [python, machine] = await loadMetered(
    () =>
      pyodide.loadPyodide({
        jsglobals: {},
        // The order of a set, and so the number of steps, must not change from one judge to the next.
        env: { PYTHONHASHSEED: '0' },
        stdout() {},
        stderr() {},
        ...(prepared ? { _loadSnapshot: prepared.snapshot } : { _makeSnapshot: true }),
      }),
    prepared?.module,
  );
  if (!prepared) python.runPython(ENVIRONMENT + HARNESS);
  const snapshot = prepared?.snapshot ?? python.makeMemorySnapshot();
  capMemory(machine.memory);
  return {
    prepared: { module: machine.module, snapshot },
    async start(print) {
      const perform = python.runPython('start')(print);
      function step(...request: string[]): string {
        const reply: string = perform(...request);
        if (reply.startsWith('!')) throw new ProgramError(JSON.parse(reply.slice(1)));
        return reply;
      }
      return {
        machine,
        load: (source, name) => step('load', source, name),
        setArguments: (json) => step('set_arguments', json),
        call: () => step('call'),
        result: () => step('result'),
      };
    },
  };
}
