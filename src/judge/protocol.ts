import type { JudgeLanguage } from './types.js';

/** How a program can fail to return a result. */
export type Fault =
  'syntax' | 'no-function' | 'exception' | 'not-json' | 'time' | 'memory' | 'stack' | 'output';

export interface Failure {
  readonly fault: Fault;
  /** The runtime's own words, which may quote the program or its arguments. */
  readonly detail?: string;
}

/** What went wrong that was not the program's fault. */
export interface Breakdown {
  readonly reason: string;
  /** Whether the worker itself ran, and could not load its runtime. */
  readonly noRuntime?: boolean;
}

export interface LoadRequest {
  readonly type: 'load';
  readonly language: JudgeLanguage;
  readonly runtimeUrl?: string;
}

/** No expected value is ever sent to the worker. */
export interface RunRequest {
  readonly type: 'run';
  readonly source: string;
  readonly name: string;
  /** The arguments of each call, as JSON. */
  readonly calls: readonly string[];
}

export type Request = LoadRequest | RunRequest;

/** What the worker says. Each request ends in `done`, `failed` or `broken`. */
export type Reply =
  | { readonly type: 'started' | 'done' }
  | { readonly type: 'printed'; readonly text: string }
  | { readonly type: 'returned'; readonly json: string }
  | ({ readonly type: 'failed' } & Failure)
  | ({ readonly type: 'broken' } & Breakdown);

/** A worker, as the judge sees it on any platform. */
export interface Channel {
  send(request: Request): void;
  stop(): unknown;
}

/** Starts a worker. Its crash comes to `onReply` as `broken`. */
export type OpenChannel = (onReply: (reply: Reply) => void) => Channel;

/** After these a runtime cannot be relied on, or may still be running, so its worker is replaced. */
export const FATAL_FAULTS: readonly Fault[] = ['time', 'memory', 'stack', 'output'];

export const reasonOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
