import { type Either, flatMap, isLeft, left, map, right } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { BoardRulesError, type RuleError, refuse, unwrap } from '../core/model/errors.js';
import { isRecord } from '../core/model/json.js';
import { parseShape, wholeNumber } from '../core/model/shape.js';
import type { CodeProblem } from '../games/quiz/model/question.js';
import { withoutHiddenTests } from '../games/quiz/play/reveal.js';
import { codeShape, parseQuestion } from '../games/quiz/setup/parse-question.js';
import { examplesOf, judgementOf, voided } from './marking/feedback.js';
import type { Breakdown, OpenChannel } from './protocol.js';
import { Runner } from './runner.js';
import type { ExampleRun, Judge, JudgeErrorCode, JudgeOptions, JudgeWorker } from './types.js';

const PACKAGES = {
  javascript: 'quickjs-emscripten-core @jitl/quickjs-wasmfile-release-sync',
  python: 'pyodide',
};

export function checkOptions(options: JudgeOptions): JudgeOptions {
  const shape = v.strictObject({
    language: v.picklist(['javascript', 'python']),
    timeLimit: v.optional(wholeNumber(1, 3_600_000)),
    trusted: v.optional(v.boolean()),
    runtimeUrl: v.optional(v.string()),
    startWorker: v.optional(
      v.custom<() => JudgeWorker>((start) => typeof start === 'function', 'must be a function'),
    ),
  });
  return unwrap(parseShape(shape, options, 'invalid-options', 'options'));
}

type Tests = Either<RuleError, CodeProblem>;

function codeOf(question: unknown): Tests {
  return isRecord(question) && question.code !== undefined
    ? parseShape(codeShape(0), question.code, 'invalid-question', 'question.code')
    : left(refuse('invalid-question', 'The question is not a code problem.'));
}

/** What the players see of a question is refused, as it would be marked without its hidden tests. */
function allTests(question: unknown): Tests {
  const shownFirst = (code: CodeProblem) => ({
    ...code,
    tests: [...code.tests].sort((a, b) => Number(a.hidden ?? 0) - Number(b.hidden ?? 0)),
  });
  const whole = parseQuestion(question);
  // The refusal could quote a hidden test, so it is not passed on.
  return isLeft(whole)
    ? left(refuse('invalid-question', 'The judge needs a whole, valid question to mark.'))
    : pipe(codeOf(whole.right), map(shownFirst));
}

function shownTests(question: unknown): Tests {
  return pipe(
    codeOf(question),
    map(withoutHiddenTests),
    flatMap((code) =>
      code.tests.length > 0
        ? right(code)
        : left(refuse('invalid-question', 'The problem has no examples to run.')),
    ),
  );
}

async function runTests(runner: Runner, tests: Tests, source: unknown): Promise<ExampleRun> {
  if (isLeft(tests)) return { ...voided(tests.left.message), examples: [] };
  if (typeof source !== 'string') return { ...voided('The source must be text.'), examples: [] };
  const code = tests.right;
  const calls = code.tests.map(({ args }) => JSON.stringify(args));
  const execution = await runner.run({ type: 'run', source, name: code.name, calls });
  return { ...judgementOf(code, execution), examples: examplesOf(code, execution) };
}

function refusalOf(
  { reason, noRuntime }: Breakdown,
  { language, runtimeUrl }: JudgeOptions,
): RuleError<JudgeErrorCode> {
  if (!noRuntime) return refuse('worker-failed', `The judge's worker did not start. ${reason}`);
  const where = runtimeUrl === undefined ? '' : ', and check options.runtimeUrl';
  const advice = `Run "npm install ${PACKAGES[language]}"${where}.`;
  return refuse(
    'missing-runtime',
    `The runtime for ${language} did not load. ${advice} The cause: ${reason}`,
  );
}

/** The judge on any platform. */
export async function startJudge(options: JudgeOptions, open: OpenChannel): Promise<Judge> {
  const { language, runtimeUrl, timeLimit = 3000 } = options;
  const runner = new Runner(open, { type: 'load', language, runtimeUrl }, timeLimit);
  const broken = await runner.load();
  if (broken) throw new BoardRulesError(refusalOf(broken, options));
  return {
    async mark(question, source) {
      const { result, feedback } = await runTests(runner, allTests(question), source);
      return { result, feedback };
    },
    run: (question, source) => runTests(runner, shownTests(question), source),
    close: () => runner.close(),
  };
}
