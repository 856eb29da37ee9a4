import type { QuickJSContext, QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core';
import type { Failure, Fault, RunRequest } from '../protocol.js';
import { HARNESS } from './javascript-harness.js';
import { isStackOverflow, type Listener, pagesIn, type Runtime } from './interpreter.js';

/** QuickJS's own limit misses about half of what it allocates, so the memory itself is capped. */
const MEMORY = { initial: pagesIn(16), maximum: pagesIn(128) };

/** Nearly all of the 5 MiB that the module sets aside. */
const STACK_BYTES = 5_100_000;

class ProgramError extends Error {
  constructor(
    readonly fault: Fault,
    detail?: string,
  ) {
    super(detail);
  }
}

/** Nothing is disposed of, as the whole module is dropped after the one program. */
function execute(
  vm: QuickJSContext,
  { source, name, calls }: RunRequest,
  listener: Listener,
): void {
  const print = vm.newFunction('print', (text) => listener.printed(vm.getString(text)));
  const harness = vm.callFunction(vm.evalCode(HARNESS).unwrap(), vm.undefined, print).unwrap();
  const [call, encode, describe] = ['call', 'encode', 'describe'].map((key) => {
    const method = vm.getProp(harness, key);
    return (...args: QuickJSHandle[]) => vm.callFunction(method, vm.undefined, ...args);
  });
  const orFail = (fault: Fault, result: VmCallResult<QuickJSHandle>) => {
    if (!result.error) return result.value;
    const described = describe(result.error);
    const detail = described.error ? undefined : vm.getString(described.value);
    throw new ProgramError(/^\w+: stack overflow/.test(detail ?? '') ? 'stack' : fault, detail);
  };

  listener.started();
  orFail('syntax', vm.evalCode(source, 'solution.js', { type: 'global', compileOnly: true }));
  orFail('exception', vm.evalCode(source, 'solution.js', { type: 'global' }));
  const solution = orFail('no-function', vm.evalCode(name));
  if (vm.typeof(solution) !== 'function') throw new ProgramError('no-function');
  for (const args of calls) {
    const result = orFail('exception', call(solution, vm.newString(args)));
    listener.returned(vm.getString(orFail('not-json', encode(result))));
  }
}

/** Notes whether the last request for more memory was refused. */
class CappedMemory extends WebAssembly.Memory {
  exhausted = false;

  override grow(pages: number): number {
    this.exhausted = true;
    const before = super.grow(pages);
    this.exhausted = false;
    return before;
  }
}

function failureOf(error: unknown, memory: CappedMemory): Failure {
  // With no memory left, QuickJS may be unable to make the error that says so.
  if (memory.exhausted) return { fault: 'memory' };
  if (isStackOverflow(error)) return { fault: 'stack' };
  if (!(error instanceof ProgramError)) throw error;
  const tooLarge = /^InternalError: (out of memory|string too long)/.test(error.message);
  return { fault: tooLarge ? 'memory' : error.fault, detail: error.message };
}

/** Gives each program a new module with a new memory, so nothing is kept between them. */
export async function loadJavaScript(wasmLocation?: string): Promise<Runtime> {
  const { newQuickJSWASMModuleFromVariant, newVariant } = await import('quickjs-emscripten-core');
  const { default: variant } = await import('@jitl/quickjs-wasmfile-release-sync');
  async function start() {
    const wasmMemory = new CappedMemory(MEMORY);
    const module = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmMemory, wasmLocation }),
    );
    const vm = module.newRuntime({ maxStackSizeBytes: STACK_BYTES }).newContext();
    return { vm, wasmMemory };
  }
  // A runtime that cannot start fails here, and not at the first answer.
  await start();
  return async (request, listener) => {
    const { vm, wasmMemory } = await start();
    try {
      execute(vm, request, listener);
      return undefined;
    } catch (error) {
      return failureOf(error, wasmMemory);
    }
  };
}
