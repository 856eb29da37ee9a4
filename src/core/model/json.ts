import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { problem } from '../words/problems.js';
import type { ErrorParams } from './errors.js';
import { type Problem, type RuleError, refuseField } from './errors.js';

/** A value that JSON can hold. */
export type Json = null | boolean | number | string | JsonList | { readonly [key: string]: Json };

/**
 * A list of JSON values. It is an interface so that immer's and Vue's recursive types do not expand
 * it without end.
 */
export interface JsonList extends ReadonlyArray<Json> {}

/** The deepest nesting that the library accepts in any input. */
const MAX_DEPTH = 32;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Makes a deep copy of trusted JSON. It is much quicker than `structuredClone`. */
export function clone<Value>(value: Value): Value;
export function clone(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(clone);
  if (!isRecord(value)) return value;
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = clone(copy[key]);
  }
  return copy;
}

/**
 * Copies a caller's value into plain JSON, so that the library never freezes it, shares it or reads
 * it twice. Keys that hold `undefined` are dropped. An input that has more than `maxValues` values
 * is refused.
 */
export function copyIn<const Code extends string>(
  input: unknown,
  code: Code,
  root: string,
  maxValues: number,
): Either<RuleError<Code>, Json> {
  const path: (string | number)[] = [root];
  let budget = maxValues;
  let found = problem('unreadable');
  let facts: ErrorParams | undefined;

  function fail(reason: Problem, about?: ErrorParams): never {
    facts = about;
    found = reason;
    throw reason;
  }

  function copyAt(key: string | number, value: unknown): Json {
    if (path.push(key) > MAX_DEPTH) fail(problem('too-deep'), { limit: MAX_DEPTH });
    const copied = copy(value);
    path.pop();
    return copied;
  }

  function copy(value: unknown): Json {
    if (--budget < 0) fail(problem('too-many-values'), { limit: maxValues });
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    if (typeof value === 'number') {
      return Number.isFinite(value)
        ? value + 0
        : fail(problem('not-finite'), { received: String(value) });
    }
    if (Array.isArray(value)) return Array.from(value, (item, index) => copyAt(index, item));
    if (!isRecord(value)) fail(problem('not-json-type'), { received: typeof value });
    if (Symbol.toStringTag in value || value instanceof Date) fail(problem('not-json'));
    const copied: Record<string, Json> = {};
    for (const key of Object.keys(value)) {
      if (key === '__proto__') fail(problem('proto-key'));
      const item = value[key];
      if (item !== undefined) copied[key] = copyAt(key, item);
    }
    return copied;
  }

  try {
    return right(copy(input));
  } catch {
    // A getter or a proxy may have thrown, too.
    return left(refuseField(code, path.join('.'), found, facts));
  }
}

/**
 * Merges objects at every depth. Any other value in `over`, including a list, replaces the value in
 * `under`.
 */
export function layOver(under: object, over: object): Record<string, unknown> {
  const merged: Record<string, unknown> = { ...under };
  for (const [key, value] of Object.entries(over)) {
    const below = merged[key];
    if (value !== undefined)
      merged[key] = isRecord(value) && isRecord(below) ? layOver(below, value) : value;
  }
  return merged;
}
