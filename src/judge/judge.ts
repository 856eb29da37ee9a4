import { type Either, flatMap, isLeft, left, map, right } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { BoardRulesError, type RuleError, refuse, unwrap } from '../core/model/errors.js';
import { isRecord } from '../core/model/json.js';
import { parseShape, wholeNumber } from '../core/model/shape.js';
import { type CodeProblem, withoutHiddenTests } from '../games/quiz/model/code-problem.js';
import { codeShape } from '../games/quiz/setup/code-shape.js';
import { parseQuestion } from '../games/quiz/setup/parse-question.js';
import { voided } from './marking/feedback.js';
import { Marker } from './marking/marker.js';
import type { Breakdown, OpenChannel } from './protocol.js';
import { Runner } from './runner.js';
import type { Judge, JudgeErrorCode, JudgeOptions } from './types.js';

const PACKAGES = {
  javascript: 'quickjs-emscripten-core @jitl/quickjs-wasmfile-release-sync',
  python: 'pyodide',
};

const callback = <Option extends keyof JudgeOptions>() =>
  v.optional(
    v.custom<JudgeOptions[Option]>((given) => typeof given === 'function', 'must be a function'),
  );

export function checkOptions(options: JudgeOptions): JudgeOptions {
  const shape = v.strictObject({
    language: v.picklist(['javascript', 'python']),
    timeLimit: v.optional(wholeNumber(1, 3_600_000)),
    trusted: v.optional(v.boolean()),
    runtimeUrl: v.optional(v.string()),
    startWorker: callback<'startWorker'>(),
    onRestart: callback<'onRestart'>(),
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
  const whole = parseQuestion(question);
  // The refusal could quote a hidden test, so it is not passed on.
  return isLeft(whole)
    ? left(refuse('invalid-question', 'The judge needs a whole, valid question to mark.'))
    : codeOf(whole.right);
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

const checkSource =
  (source: unknown) =>
  (code: CodeProblem): Tests =>
    typeof source === 'string'
      ? right(code)
      : left(refuse('invalid-answer', 'The source must be text.'));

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
  const runner = new Runner(open, options);
  const broken = await runner.start();
  if (broken) throw new BoardRulesError(refusalOf(broken, options));
  const marker = new Marker(runner, options);
  return {
    async mark(question, source) {
      const code = flatMap(allTests(question), checkSource(source));
      return isLeft(code) ? voided(code.left.message) : marker.mark(code.right, source);
    },
    async run(question, source) {
      const code = flatMap(shownTests(question), checkSource(source));
      return isLeft(code)
        ? { ...voided(code.left.message), examples: [] }
        : marker.runExamples(code.right, source);
    },
    close: () => runner.close(),
  };
}
