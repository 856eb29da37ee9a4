import { isRecord, type Json } from '../../core/model/json.js';
import type { CodeProblem } from '../../games/quiz/model/question.js';
import { isNear } from '../../games/quiz/play/answers.js';

type Equals = (expected: unknown, given: unknown) => boolean;

function equalsWithin(tolerance = 0): Equals {
  return function equals(expected, given): boolean {
    if (typeof expected === 'number') {
      return typeof given === 'number' && isNear({ value: expected, tolerance }, given);
    }
    if (Array.isArray(expected)) {
      const alike = Array.isArray(given) && given.length === expected.length;
      return alike && expected.every((item, at) => equals(item, given[at]));
    }
    if (!isRecord(expected) || !isRecord(given)) return expected === given;
    const keys = Object.keys(expected);
    const alike = keys.length === Object.keys(given).length;
    return alike && keys.every((key) => equals(expected[key], given[key]));
  };
}

/** Bipartite matching: with a tolerance, an item may fit a place that another needs more. */
function pairUp(expected: readonly unknown[], given: readonly unknown[], equals: Equals): boolean {
  const placed = new Map<number, unknown>();
  function place(item: unknown, tried: Set<number>): boolean {
    const fits = (at: number) => !tried.has(at) && equals(expected[at], item);
    const canBeFreed = (at: number) => place(placed.get(at), tried.add(at));
    const free = expected.findIndex((_, at) => !placed.has(at) && fits(at));
    const found = free >= 0 ? free : expected.findIndex((_, at) => fits(at) && canBeFreed(at));
    if (found >= 0) placed.set(found, item);
    return found >= 0;
  }
  return expected.length === given.length && given.every((item) => place(item, new Set()));
}

/** Whether what a function returned is what a test of that problem expects. */
export function matches(
  { anyOrder, tolerance }: CodeProblem,
  expected: Json,
  given: Json,
): boolean {
  const equals = equalsWithin(tolerance);
  return anyOrder && Array.isArray(expected) && Array.isArray(given)
    ? pairUp(expected, given, equals)
    : equals(expected, given);
}
