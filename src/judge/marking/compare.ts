import { isRecord } from '../../core/model/json.js';
import type { CodeProblem, CodeTest } from '../../games/quiz/model/code-problem.js';
import { canPairUp } from './any-order.js';
import { exactIntegerIn, numbersIn } from './numbers.js';

/** Rounding noise, as a share of the expected number. It allows for millions of operations. */
const NOISE = 1e-9;

/** Noise around a whole number ends here, so that a count which is off by a half stays wrong. */
const MAX_NOISE_ON_WHOLE = 1e-3;

/** The noise of a few operations, as a share of the numbers that went into them. */
const LAST_DIGITS = 16 * Number.EPSILON;

/** How far a result may be from an expected number through rounding alone. */
function noiseAround(expected: number, isCount: boolean, largestArgument: number): number {
  const size = Math.abs(expected);
  // A result of 0 comes from numbers that cancel, and keeps the noise of those numbers.
  if (size === 0) return Math.min(NOISE + LAST_DIGITS * largestArgument, MAX_NOISE_ON_WHOLE);
  if (!isCount) return NOISE * size;
  return Math.max(Math.min(NOISE * size, MAX_NOISE_ON_WHOLE), LAST_DIGITS * size);
}

/** Whether an integer is the one that the number holds, or the one that it is written as, like 1e23. */
function isExactly(expected: number, given: bigint): boolean {
  if (!Number.isInteger(expected)) return false;
  const [digits, exponent = '0'] = String(expected).split('e+');
  const [whole, fraction = ''] = digits.split('.');
  const written = BigInt(whole + fraction) * 10n ** BigInt(Number(exponent) - fraction.length);
  return given === BigInt(expected) || given === written;
}

/** From here on a number is a float in both languages. Below it, Python gets an integer. */
const isRoundedInteger = (number: number) =>
  Math.abs(number) > Number.MAX_SAFE_INTEGER && Math.abs(number) < 1e21;

/** Arguments as JSON. `JSON.stringify` alone would give Python 18446744073709552000 for 2⁶⁴. */
export function argsAsJson(args: CodeTest['args']): string {
  return JSON.stringify(args).replace(/"(?:[^"\\]|\\.)*"|[\d.]{16,}(?:e.\d+)?/g, (token) =>
    isRoundedInteger(Number(token)) ? BigInt(Number(token)).toString() : token,
  );
}

/**
 * Whether a function's result is the one that a test expects. It is `unsure` when the test holds an
 * integer that JSON may have rounded, and the result may be right for the integer that was written.
 */
export function compare(
  { anyOrder, tolerance = 0 }: CodeProblem,
  { args, expected }: CodeTest,
  returned: unknown,
): 'same' | 'different' | 'unsure' {
  const argumentNumbers = numbersIn(args);
  const largest = argumentNumbers.reduce((max, number) => Math.max(max, Math.abs(number)), 0);
  // In a test that has fractions, a large float may be whole by chance, and is not a count.
  const allWhole = [...argumentNumbers, ...numbersIn(expected)].every(Number.isInteger);
  const isCount = (wanted: number) => allWhole && Number.isSafeInteger(wanted);
  const margin = (wanted: number) =>
    tolerance * (1 + LAST_DIGITS) + noiseAround(wanted, isCount(wanted), largest);

  function numberMatches(wanted: number, given: unknown, rounding: boolean): boolean {
    const integer = exactIntegerIn(given);
    if (integer !== undefined && tolerance === 0) {
      return rounding ? Number(integer) === wanted : isExactly(wanted, integer);
    }
    const number = integer === undefined ? given : Number(integer);
    if (typeof number !== 'number') return false;
    const bothWhole = isCount(wanted) && Number.isInteger(number);
    return Math.abs(number - wanted) <= (bothWhole ? tolerance : margin(wanted));
  }

  function matches(rounding: boolean): boolean {
    function equals(wanted: unknown, given: unknown): boolean {
      if (typeof wanted === 'number') return numberMatches(wanted, given, rounding);
      if (Array.isArray(wanted)) {
        const alike = Array.isArray(given) && given.length === wanted.length;
        return alike && wanted.every((item, at) => equals(item, given[at]));
      }
      if (!isRecord(wanted) || !isRecord(given)) return wanted === given;
      const keys = Object.keys(wanted);
      const alike = keys.length === Object.keys(given).length;
      return alike && keys.every((key) => equals(wanted[key], given[key]));
    }
    return anyOrder && Array.isArray(expected) && Array.isArray(returned)
      ? canPairUp(expected, returned, { equals, margin })
      : equals(expected, returned);
  }

  if (matches(false)) return 'same';
  return argumentNumbers.some(isRoundedInteger) || matches(true) ? 'unsure' : 'different';
}
