// Feedback goes to the whole table, so it is made of this file's words alone. A result, an error's
// text or a name that the program chose could carry a hidden test or a part of the program.
import type { Json } from '../../core/model/json.js';
import type { CodeProblem, CodeTest } from '../../games/quiz/model/code-problem.js';
import type { Failure, Fault } from '../protocol.js';
import type { Execution } from '../runner.js';
import type { ExampleResult, Judgement } from '../types.js';
import { compare } from './compare.js';
import { exactIntegerIn } from './numbers.js';

const FAULTS: Record<Fault, string> = {
  syntax: 'The code has a syntax error',
  'no-function': 'The code does not define the function that was asked for',
  exception: 'The program stopped with an error',
  'not-json': 'The function returned no value that JSON can hold',
  time: 'The program ran out of time',
  memory: 'The program ran out of memory',
  stack: 'The program’s recursion went too deep',
  'large-result': 'The function returned too much',
  'host-stack': 'The program’s recursion went deeper than the judge can follow here',
  'word-size': 'The program needs a 64-bit Python, and the judge has a 32-bit one',
  unavailable: 'The program uses something that the judge does not have',
};

/** After these faults the program may still be right. */
const UNDECIDED: readonly Fault[] = ['host-stack', 'word-size', 'unavailable'];

/** What a program lacks if it has the right results, but fails a large test in one of these ways. */
const WEAK_METHODS: Partial<Record<Fault, string>> = {
  time: 'is too slow',
  memory: 'needs too much memory',
  stack: 'recurses too deeply',
};

/** The features that feedback may name. */
// biome-ignore format: one language after the other
const FEATURES = [
  'Intl', 'fetch', 'process', 'require', 'Buffer', 'TextEncoder', 'TextDecoder', 'URL',
  'URLSearchParams', 'atob', 'btoa', 'crypto', 'setTimeout', 'setInterval', 'setImmediate',
  'document', 'window', 'alert', 'prompt', 'WebAssembly', 'Temporal', 'Atomics',
  'numpy', 'pandas', 'scipy', 'sympy', 'networkx', 'matplotlib', 'sortedcontainers', 'pytest',
  'more_itertools', 'threading', 'multiprocessing', 'resource', 'tkinter', 'turtle', 'asyncio',
];

/** A test that is ready to be compared with a result. */
export interface Check extends CodeTest {
  readonly generated?: boolean;
}

export const voided = (feedback: string): Judgement => ({ result: 'void', feedback });
const wrong = (feedback: string): Judgement => ({ result: 'wrong', feedback });
const undecided = (reason: string) => voided(`${reason}, so the answer does not count.`);

/** A misspelt name is the program's own mistake. Only a known feature is missing from the judge. */
const faultOf = ({ fault, feature = '' }: Failure): Fault =>
  fault === 'unavailable' && !FEATURES.includes(feature) ? 'exception' : fault;

function describe(failure: Failure): string {
  const fault = faultOf(failure);
  if (fault !== 'unavailable') return FAULTS[fault];
  const name = failure.feature === 'require' ? 'import or require' : failure.feature;
  return `The program uses ${name}, which the judge does not have`;
}

function placeOf({ generated, hidden }: Check, at: number): string {
  if (generated) return 'a large hidden test';
  return hidden ? 'a hidden test' : `example ${at + 1}`;
}

function judgementOfFailure(failure: Failure, check: Check, at: number): Judgement {
  const fault = faultOf(failure);
  if (UNDECIDED.includes(fault)) return undecided(describe(failure));
  if (fault === 'syntax' || fault === 'no-function') return wrong(`${FAULTS[fault]}.`);
  const weakness = check.generated && WEAK_METHODS[fault];
  if (weakness) {
    return wrong(`The program is right on the small tests, but it ${weakness} on a large one.`);
  }
  const credit = fault === 'time' && at > 0 ? ' Its results were right until then.' : '';
  return wrong(`${FAULTS[fault]} on ${placeOf(check, at)}.${credit}`);
}

/** `checks` has the tests in the order of the calls, with the shown tests first. */
export function judgementOf(
  code: CodeProblem,
  checks: readonly Check[],
  { returned, failure }: Execution,
): Judgement {
  const outcomes = checks
    .slice(0, returned.length)
    .map((check, at) => compare(code, check, returned[at]));
  const missed = outcomes.indexOf('different');
  if (missed >= 0) return wrong(`The result is wrong on ${placeOf(checks[missed], missed)}.`);
  const { length: done } = outcomes;
  if (done < checks.length) {
    return failure
      ? judgementOfFailure(failure, checks[done], done)
      : undecided('The judge failed');
  }
  if (outcomes.includes('unsure')) {
    return undecided('A test has an integer that is too large for JSON to hold exactly');
  }
  return { result: 'right', feedback: done === 1 ? 'The test passes.' : `All ${done} tests pass.` };
}

const errorOf = (failure: Failure) =>
  `${describe(failure)}.${failure.detail ? `\n${failure.detail}` : ''}`;

/** JSON has no place for a very large integer, so its author sees it as a text of digits. */
const readable = (result: Json): Json =>
  JSON.parse(JSON.stringify(result, (_, value) => exactIntegerIn(value)?.toString() ?? value));

export function examplesOf(code: CodeProblem, execution: Execution): ExampleResult[] {
  const { returned, outputs, failure } = execution;
  const reached = code.tests.slice(0, returned.length + (failure ? 1 : 0));
  return reached.map((test, at) => ({
    args: test.args,
    expected: test.expected,
    output: outputs[at] ?? '',
    ...(failure && at === returned.length
      ? { passed: false, error: errorOf(failure) }
      : { passed: compare(code, test, returned[at]) === 'same', returned: readable(returned[at]) }),
  }));
}
