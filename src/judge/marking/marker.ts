import type { Json } from '../../core/model/json.js';
import type { CodeProblem } from '../../games/quiz/model/code-problem.js';
import type { Call } from '../protocol.js';
import type { Runner } from '../runner.js';
import type { ExampleRun, Judgement, JudgeOptions } from '../types.js';
import { argsAsJson } from './compare.js';
import { type Check, examplesOf, judgementOf, voided } from './feedback.js';
import { generateArgs } from './generate.js';

/** In milliseconds: for all the listed tests together, and for each generated test. */
const [DEFAULT_TIME_LIMIT, DEFAULT_GENERATED_TIME_LIMIT] = [3000, 1000];

/** How many characters of output a run of the examples keeps. Marking keeps none. */
const OUTPUT_LIMIT = 10_000;

const callOf = (args: readonly Json[], timeLimit?: number): Call => ({
  args: argsAsJson(args),
  timeLimit,
});

/** Runs programs on the tests of valid problems. */
export class Marker {
  constructor(
    private readonly runner: Runner,
    private readonly options: JudgeOptions,
  ) {}

  async runExamples(code: CodeProblem, source: string): Promise<ExampleRun> {
    const calls = code.tests.map(({ args }) => callOf(args));
    const execution = await this.#execute(code, source, calls, OUTPUT_LIMIT);
    return { ...judgementOf(code, code.tests, execution), examples: examplesOf(code, execution) };
  }

  async mark(code: CodeProblem, source: string): Promise<Judgement> {
    const { tests = [], timeLimit = DEFAULT_GENERATED_TIME_LIMIT } = code.generated ?? {};
    const generated = tests.map((test) => ({ args: generateArgs(test), expected: test.expected }));
    const largeCalls = generated.map(({ args }) => callOf(args, timeLimit));

    const needsSolution = generated.some(({ expected }) => expected === undefined);
    const solved = needsSolution ? await this.#solve(code, largeCalls) : [];
    if (typeof solved === 'string') return voided(solved);

    const listed = [...code.tests].sort((a, b) => Number(a.hidden ?? 0) - Number(b.hidden ?? 0));
    const large = generated.map(
      ({ args, expected }, at): Check => ({
        args,
        expected: expected === undefined ? solved[at] : expected,
        generated: true,
      }),
    );
    const calls = [...listed.map(({ args }) => callOf(args)), ...largeCalls];
    return judgementOf(code, [...listed, ...large], await this.#execute(code, source, calls));
  }

  /** What the problem's own solution returns for the calls, or why it cannot be relied on. */
  async #solve(code: CodeProblem, calls: readonly Call[]): Promise<Json[] | string> {
    const { language } = this.options;
    const solution = code.generated?.solution?.[language];
    if (solution === undefined) {
      return `The problem has no solution in ${language} for its generated tests.`;
    }
    // The listed tests come first, to catch a solution that is wrong.
    const listedCalls = code.tests.map(({ args }) => callOf(args));
    const execution = await this.#execute(code, solution, [...listedCalls, ...calls]);
    if (execution.broken) return 'The judge failed, so the answer does not count.';
    if (judgementOf(code, code.tests, execution).result !== 'right') {
      return 'The problem’s own solution fails its listed tests, so the answer does not count.';
    }
    return execution.failure
      ? 'The problem’s own solution fails a generated test, so the answer does not count.'
      : execution.returned.slice(listedCalls.length);
  }

  #execute({ name }: CodeProblem, source: string, calls: readonly Call[], outputLimit = 0) {
    const { timeLimit = DEFAULT_TIME_LIMIT } = this.options;
    return this.runner.run({ type: 'run', source, name, calls, timeLimit, outputLimit });
  }
}
