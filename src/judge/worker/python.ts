import type { loadPyodide } from 'pyodide';
import { HARNESS } from './python-harness.js';
import { isStackOverflow, pagesIn, type Runtime } from './interpreter.js';

const MAX_PAGES = pagesIn(512);

/** Pyodide makes its own memory, which may grow to gigabytes. Nothing else runs in this worker. */
function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages) {
    if (pagesIn(this.buffer.byteLength / 2 ** 20) + pages > MAX_PAGES)
      throw new RangeError('The memory is full.');
    return grow.call(this, pages);
  };
}

export async function loadPython(pyodide: { loadPyodide: typeof loadPyodide }): Promise<Runtime> {
  capMemory();
  const python = await pyodide.loadPyodide({ jsglobals: {}, stdout() {}, stderr() {} });
  const run = python.runPython(HARNESS, { globals: python.toPy({}) });
  return async ({ source, name, calls }, { started, printed, returned }) => {
    started();
    try {
      const failure = run(source, name, JSON.stringify(calls), printed, returned);
      return failure && JSON.parse(failure);
    } catch (error) {
      if (isStackOverflow(error)) return { fault: 'stack' };
      throw error;
    }
  };
}
