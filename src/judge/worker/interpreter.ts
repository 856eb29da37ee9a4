import type { Failure, RunRequest } from '../protocol.js';

/** What a runtime tells of a program as it runs. */
export interface Listener {
  /** The runtime is ready, and the program's time begins. */
  started(): void;
  printed(text: string): void;
  returned(json: string): void;
}

/** Runs a program's calls as far as the first that fails. It throws for a fault of its own. */
export type Runtime = (request: RunRequest, listener: Listener) => Promise<Failure | undefined>;

const WASM_PAGE = 65_536;

export const pagesIn = (megabytes: number) => (megabytes * 2 ** 20) / WASM_PAGE;

/** The thread's own stack can run out before the runtime's. Firefox has its own name for that. */
export const isStackOverflow = (error: unknown) =>
  error instanceof Error && /call stack size|too much recursion/i.test(error.message);
