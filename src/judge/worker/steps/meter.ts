import { STEPS_LEFT, withStepCounter } from './counter.js';

/** Time limits are given in milliseconds, and a millisecond stands for this many steps. */
const STEPS_PER_MILLISECOND = 300_000;

/** The time that an interpreter has left. When it runs out, the interpreter throws. */
export class Meter {
  constructor(private readonly counter: WebAssembly.Global) {}

  get millisecondsLeft(): number {
    return Number(this.counter.value) / STEPS_PER_MILLISECOND;
  }

  set millisecondsLeft(milliseconds: number) {
    this.counter.value = BigInt(Math.floor(milliseconds * STEPS_PER_MILLISECOND));
  }
}

/** An interpreter's WebAssembly instance, with a step counter. */
export interface Machine {
  /** Give this to the next `loadMetered`, which then has nothing to compile. */
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly meter: Meter;
}

type Source = ArrayBuffer | Uint8Array | Response;

const { instantiate, instantiateStreaming } = WebAssembly;

async function compile(source: Source): Promise<WebAssembly.Module> {
  const bytes = 'arrayBuffer' in source ? await source.arrayBuffer() : source;
  return WebAssembly.compile(withStepCounter(new Uint8Array(bytes)));
}

function machineOf(
  { module, instance: { exports } }: WebAssembly.WebAssemblyInstantiatedSource,
  imports: WebAssembly.Imports,
): Machine {
  const counter = exports[STEPS_LEFT];
  const memory = [exports, ...Object.values(imports)]
    .flatMap((fields): unknown[] => Object.values(fields))
    .find((field) => field instanceof WebAssembly.Memory);
  if (memory && counter instanceof WebAssembly.Global) {
    return { module, memory, meter: new Meter(counter) };
  }
  throw new Error('The runtime has no memory, or no step counter.');
}

/**
 * Runs a runtime's own loader, and adds a step counter to the module that it loads. Each loader
 * knows where its `.wasm` file is on each platform, but has no option to change the file's content.
 * So this replaces the functions that instantiate it, which is safe in the judge's own worker.
 */
export async function loadMetered<Loaded>(
  load: () => Promise<Loaded>,
  compiled?: WebAssembly.Module,
): Promise<[Loaded, Machine]> {
  // Pyodide's loader waits for ever if instantiation fails, so this promise reports the failure.
  const machine = new Promise<Machine>((resolve, reject) => {
    async function metered(pending: Source | Promise<Source>, imports: WebAssembly.Imports) {
      const source = await pending;
      if (compiled && 'body' in source) await source.body?.cancel();
      const module = compiled ?? (await compile(source));
      const instantiated = { module, instance: await instantiate(module, imports) };
      resolve(machineOf(instantiated, imports));
      return instantiated;
    }
    // A module that is already compiled is one of the loader's small helpers.
    const replacement = (source: Source | Promise<Source>, imports: WebAssembly.Imports) =>
      source instanceof WebAssembly.Module
        ? instantiate(source, imports)
        : metered(source, imports).catch(reject);
    Object.assign(WebAssembly, { instantiate: replacement, instantiateStreaming: replacement });
  });
  try {
    return await Promise.all([load(), machine]);
  } finally {
    Object.assign(WebAssembly, { instantiate, instantiateStreaming });
  }
}
