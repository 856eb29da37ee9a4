import type { QuickJSContext, QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core';
import type { transform } from 'sucrase';
import { type Failure, type Fault, reasonOf } from '../protocol.js';
import {
  type Interpreter,
  type Print,
  ProgramError,
  pagesIn,
  type Runtime,
} from './interpreter.js';
import { GLOBALS } from './javascript-globals.js';
import { HARNESS } from './javascript-harness.js';
import { loadMetered, type Machine } from './steps/meter.js';

/** QuickJS's own limit misses about half of what it allocates, so the memory itself is capped. */
const MEMORY = { initial: pagesIn(16), maximum: pagesIn(128) };

/** Nearly all of the 5 MiB that the module sets aside. */
const STACK_BYTES = 5_100_000;

/** The step counter cannot see work outside QuickJS, so each such call costs these milliseconds. */
const LOCALE_CALL_COST = 0.005;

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

function failureOf(fault: Fault, detail = ''): Failure {
  if (/^\w+: stack overflow/.test(detail)) return { fault: 'stack', detail };
  if (/^InternalError: (out of memory|string too long)/.test(detail)) return { fault: 'memory' };
  const feature = /^ReferenceError: '?(\w+)'? is not (?:defined|available)/.exec(detail)?.[1];
  return feature && fault === 'exception'
    ? { fault: 'unavailable', feature, detail }
    : { fault, detail };
}

/** Turns a module or TypeScript into a plain script, with the same line numbers. */
function toScript(source: string, transpile: typeof transform): string {
  try {
    const { code } = transpile(source, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
    });
    // Strict mode would fail a program that never declares its loop variable.
    return code.replace(/^"use strict";/, '');
  } catch (error) {
    throw new ProgramError({ fault: 'syntax', detail: `SyntaxError: ${reasonOf(error)}` });
  }
}

/** QuickJS knows no languages, so the worker's own engine answers these. English is the default. */
function inLocale(request: string): string {
  const { method, value, other, locale = 'en', options } = JSON.parse(request);
  if (method === 'localeCompare') return `${String(value).localeCompare(other, locale, options)}`;
  return (method === 'bigint' ? BigInt(value) : Number(value)).toLocaleString(locale, options);
}

/** Nothing is disposed of, as the whole instance is dropped after the one program. */
function interpreterOn(
  vm: QuickJSContext,
  machine: Machine & { memory: CappedMemory },
  transpile: typeof transform,
  print: Print,
): Interpreter {
  const evaluate = (code: string, ...args: QuickJSHandle[]) =>
    vm.callFunction(vm.evalCode(code).unwrap(), vm.undefined, ...args).unwrap();
  const show = evaluate(
    GLOBALS,
    vm.newFunction('print', (text) => (print(vm.getString(text)) ? vm.true : vm.false)),
    vm.newFunction('inLocale', (request) => {
      machine.meter.millisecondsLeft -= LOCALE_CALL_COST;
      return vm.newString(inLocale(vm.getString(request)));
    }),
  );
  const harness = evaluate(HARNESS, show);
  const invoke = (method: string, ...args: QuickJSHandle[]) =>
    vm.callFunction(vm.getProp(harness, method), vm.undefined, ...args);

  function orFail(fault: Fault, result: VmCallResult<QuickJSHandle>): QuickJSHandle {
    if (!result.error) return result.value;
    // With no memory left, QuickJS may be unable to make the error that says so.
    if (machine.memory.exhausted) throw new ProgramError({ fault: 'memory' });
    const described = invoke('describe', result.error);
    throw new ProgramError(failureOf(fault, described.error ? '' : vm.getString(described.value)));
  }
  const run = (script: string, compileOnly = false) =>
    vm.evalCode(script, 'solution.js', { type: 'global', compileOnly });

  return {
    machine,
    load(source, name) {
      // Plain JavaScript is left alone, since TypeScript reads `a < b > (c)` in another way.
      const script = run(source, true).error ? toScript(source, transpile) : source;
      orFail('syntax', run(script, true));
      orFail('exception', run(script));
      vm.runtime.executePendingJobs();
      const declared = vm.evalCode(name);
      const candidate = declared.error ? vm.undefined : declared.value;
      orFail('no-function', invoke('find', vm.newString(name), candidate));
    },
    setArguments: (json) => orFail('exception', invoke('setArguments', vm.newString(json))),
    call() {
      orFail('exception', invoke('call'));
      vm.runtime.executePendingJobs();
      orFail('exception', invoke('throwIfRejected'));
    },
    result: () => vm.getString(orFail('not-json', invoke('result'))),
  };
}

/** Gives each program a new instance with a new memory, so nothing is kept between them. */
export async function loadJavaScript(wasmLocation?: string): Promise<Runtime> {
  const { newQuickJSWASMModuleFromVariant, newVariant } = await import('quickjs-emscripten-core');
  const { default: variant } = await import('@jitl/quickjs-wasmfile-release-sync');
  const { transform } = await import('sucrase');
  async function instantiate(compiled?: WebAssembly.Module) {
    const memory = new CappedMemory(MEMORY);
    const [quickJs, machine] = await loadMetered(
      () =>
        newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory: memory, wasmLocation })),
      compiled,
    );
    return { quickJs, machine: { ...machine, memory } };
  }
  // A runtime that cannot start fails here, and not at the first answer.
  const { module } = (await instantiate()).machine;
  return {
    async start(print) {
      const { quickJs, machine } = await instantiate(module);
      const vm = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES }).newContext();
      return interpreterOn(vm, machine, transform, print);
    },
  };
}
