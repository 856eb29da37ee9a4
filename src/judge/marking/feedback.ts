import type { CodeProblem } from '../../games/quiz/model/question.js';
import { matches } from './compare.js';
import type { Failure, Fault } from '../protocol.js';
import type { Execution } from '../runner.js';
import type { ExampleResult, Judgement } from '../types.js';

/** Feedback is made of these alone. A result or an error's text could carry a test or the code. */
const COMPLAINTS: Record<Fault, string> = {
  syntax: 'The code has a syntax error',
  'no-function': 'The code does not define the function that was asked for',
  exception: 'The program stopped with an error',
  'not-json': 'The function returned no value that JSON can hold',
  time: 'The program ran out of time',
  memory: 'The program ran out of memory',
  stack: 'The program’s recursion went too deep',
  output: 'The program printed or returned too much',
};

export const voided = (reason: string): Judgement => ({ result: 'void', feedback: reason });

/** The index of the first test that the program did not pass, or -1. */
function firstMiss(code: CodeProblem, { returned }: Execution): number {
  return code.tests.findIndex(
    ({ expected }, at) => at >= returned.length || !matches(code, expected, returned[at]),
  );
}

/** The problem's shown tests must come before its hidden ones. */
export function judgementOf(code: CodeProblem, execution: Execution): Judgement {
  const { returned, failure, broken } = execution;
  const at = firstMiss(code, execution);
  const { length } = code.tests;
  if (at < 0 && !failure && !broken) {
    const feedback = length === 1 ? 'The test passes.' : `All ${length} tests pass.`;
    return { result: 'right', feedback };
  }
  const where = code.tests[at]?.hidden ? ' on a hidden test' : ` on example ${at + 1}`;
  const wrong = (feedback: string): Judgement => ({ result: 'wrong', feedback });
  if (at >= 0 && at < returned.length) return wrong(`The result is wrong${where}.`);
  if (!failure) return voided('The judge failed, so the answer does not count.');
  const inCall = at >= 0 && failure.fault !== 'syntax' && failure.fault !== 'no-function';
  return wrong(`${COMPLAINTS[failure.fault]}${inCall ? where : ''}.`);
}

const errorOf = ({ fault, detail }: Failure) =>
  `${COMPLAINTS[fault]}.${detail ? `\n${detail}` : ''}`;

export function examplesOf(code: CodeProblem, execution: Execution): ExampleResult[] {
  const { returned, outputs, failure } = execution;
  const reached = code.tests.slice(0, returned.length + (failure ? 1 : 0));
  return reached.map(({ args, expected }, at) => ({
    args,
    expected,
    output: outputs[at] ?? '',
    ...(failure && at === returned.length
      ? { passed: false, error: errorOf(failure) }
      : { passed: matches(code, expected, returned[at]), returned: returned[at] }),
  }));
}
