import type { JudgeLanguage } from './types.js';

/** How a program can fail to return a result. */
export type Fault =
  | 'syntax'
  | 'no-function'
  | 'exception'
  | 'not-json'
  | 'time'
  | 'memory'
  | 'stack'
  | 'large-result'
  // The program may be right, and have met a limit that a pupil's own computer does not have.
  | 'host-stack'
  | 'word-size'
  | 'unavailable';

export interface Failure {
  readonly fault: Fault;
  /** The runtime's own words, which may quote the program or its arguments. */
  readonly detail?: string;
  /** For `unavailable`: the global or the module that the program asked for. */
  readonly feature?: string;
}

/** What went wrong that was not the program's fault. */
export interface Breakdown {
  readonly reason: string;
  /** Whether the worker itself ran, and could not load its runtime. */
  readonly noRuntime?: boolean;
}

/** What Python's first worker prepared before any program ran. Later workers start faster with it. */
export interface Prepared {
  readonly module: WebAssembly.Module;
  readonly snapshot: Uint8Array;
}

export interface LoadRequest {
  readonly type: 'load';
  readonly language: JudgeLanguage;
  readonly runtimeUrl?: string;
  readonly prepared?: Prepared;
}

export interface Call {
  /** The arguments, as JSON. */
  readonly args: string;
  /** The call's own limit. Without one, the call uses what is left of the request's. */
  readonly timeLimit?: number;
}

/** No expected value is ever sent to the worker. */
export interface RunRequest {
  readonly type: 'run';
  readonly source: string;
  readonly name: string;
  readonly calls: readonly Call[];
  readonly timeLimit: number;
  /** How many characters of output to send back. The rest is dropped. */
  readonly outputLimit: number;
}

export type Request = LoadRequest | RunRequest;

/** What the worker says. Each request ends in `loaded`, `done` or `broken`. */
export type Reply =
  | { readonly type: 'loaded'; readonly prepared?: Prepared }
  | { readonly type: 'printed'; readonly text: string }
  | { readonly type: 'returned'; readonly json: string }
  | { readonly type: 'done'; readonly failure?: Failure }
  | ({ readonly type: 'broken' } & Breakdown);

/** In a result, an object with this key holds the digits of an integer that a number would round. */
export const EXACT_INTEGER = '$integer';

/** A worker, as the judge sees it on any platform. */
export interface Channel {
  send(request: Request): void;
  stop(): unknown;
}

/** Starts a worker. Its crash comes to `onReply` as `broken`. */
export type OpenChannel = (onReply: (reply: Reply) => void) => Channel;

export const reasonOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
