import type { Failure, Prepared } from '../protocol.js';
import type { Machine } from './steps/meter.js';

/** Takes what a program prints, and says whether any more is wanted. */
export type Print = (text: string) => boolean;

/** A new interpreter of one language, for one program. Each method may throw a `ProgramError`. */
export interface Interpreter {
  readonly machine: Machine;
  /** Runs the program's top level, and finds its function. */
  load(source: string, name: string): void;
  /** Reads the arguments of the next call from JSON. */
  setArguments(json: string): void;
  call(): void;
  /** The result of the last call, as JSON. */
  result(): string;
}

/** A language that has been loaded in a worker. */
export interface Runtime {
  readonly prepared?: Prepared;
  start(print: Print): Promise<Interpreter>;
}

/** A failure of the program, as opposed to one of the judge. */
export class ProgramError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.fault);
  }
}

const WASM_PAGE = 65_536;

export const pagesIn = (megabytes: number) => (megabytes * 2 ** 20) / WASM_PAGE;
