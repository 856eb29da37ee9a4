import type { Json } from '../core/model/json.js';
import type { QuizVerdict } from '../games/quiz/model/moves.js';
import type { AskedQuestion, Question } from '../games/quiz/model/question.js';

/** What the judge can run. */
export type JudgeLanguage = 'javascript' | 'python';

/** Why `createJudge` rejects, beside `invalid-options`. */
export type JudgeErrorCode = 'missing-runtime' | 'untrusted-code' | 'worker-failed';

/** What the judge needs of a browser's `Worker`. */
export interface JudgeWorker {
  /** Sends the worker a message. */
  postMessage(message: unknown): void;
  /** Listens for its messages and errors. */
  addEventListener(type: 'message' | 'error', listener: (event: object) => void): void;
  /** Stops it at once. */
  terminate(): void;
}

/** What `createJudge` takes. */
export interface JudgeOptions {
  /** The language of the answers. */
  readonly language: JudgeLanguage;
  /**
   * The milliseconds that one answer has for all the tests that a problem lists. The default is
   * 3,000. The judge counts steps instead of reading a clock, so a busy machine needs no more.
   */
  readonly timeLimit?: number;
  /** Python is no sandbox. Under Node it runs only if this says that you trust the code. */
  readonly trusted?: boolean;
  /**
   * In a browser, where the runtime is served. Python needs the folder of the `pyodide` package.
   * JavaScript takes QuickJS's `.wasm` file, which most bundlers find by themselves.
   */
  readonly runtimeUrl?: string;
  /** In a browser, starts `board-rules/judge/worker`, for a bundler that does not find workers. */
  readonly startWorker?: () => JudgeWorker;
  /** Called with `true` when the judge starts to replace its worker, and with `false` when it has. */
  readonly onRestart?: (restarting: boolean) => void;
}

/** The fields of a `verdict` move. */
export interface Judgement {
  /** `void` if the judge failed, or cannot tell whether the program is right. */
  readonly result: QuizVerdict;
  /** Safe for the whole table: it holds no hidden test, and nothing that the program wrote. */
  readonly feedback: string;
}

/** How a program did on one shown test. */
export interface ExampleResult {
  /** What the function was given. */
  readonly args: readonly Json[];
  /** What it should return. */
  readonly expected: Json;
  /** Whether it did. */
  readonly passed: boolean;
  /** What it returned. Absent if it failed, or was never called. */
  readonly returned?: Json;
  /** Why it returned nothing, with the runtime's own message. */
  readonly error?: string;
  /** What it printed, up to 10,000 characters for the whole run. */
  readonly output: string;
}

/** A run of the shown tests. It may quote the program, so it is for its author. */
export interface ExampleRun extends Judgement {
  /** One for each shown test, as far as the first that returned nothing. */
  readonly examples: readonly ExampleResult[];
}

/** Runs answers to code problems, one at a time. Its methods never reject. */
export interface Judge {
  /** Runs all the tests of a whole question, such as `marking.question` in the host's view. */
  mark(question: Question, source: string): Promise<Judgement>;
  /** Runs the shown tests alone. It is no move, so it costs the player nothing. */
  run(question: Question | AskedQuestion, source: string): Promise<ExampleRun>;
  /** Stops the worker. Answers that are still waiting, and any later ones, are `void`. */
  close(): Promise<void>;
}
