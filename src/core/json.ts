import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { BoardRulesError, type RuleError, refuse, refuseField } from './errors.js';

/** A value that JSON can hold. */
export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** The deepest nesting accepted in anything from outside. */
const MAX_DEPTH = 32;

/** A save wraps what came from outside in levels of its own. */
const MAX_SAVE_DEPTH = 64;

/** The longest saved text accepted. */
export const MAX_SAVE_LENGTH = 16_000_000;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * As `items.map`. That gives one kind of array before V8 has compiled its caller and another after,
 * and every rule that then meets both is slower for it.
 */
export function mapAlike<Item, Made>(items: readonly Item[], make: (item: Item) => Made): Made[] {
  const made: Made[] = [];
  for (const item of items) made.push(make(item));
  return made;
}

/** A deep copy of JSON that is already trusted. Far quicker than `structuredClone`. */
export function clone<Value>(value: Value): Value;
export function clone(value: unknown): unknown {
  if (Array.isArray(value)) return mapAlike(value, clone);
  if (!isRecord(value)) return value;
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = clone(copy[key]);
  }
  return copy;
}

/**
 * Copies a value from outside into plain JSON, so that nothing of the caller's is frozen, shared
 * or read twice. Keys that hold `undefined` are dropped. `maxValues` bounds the work.
 */
export function copyIn<const Code extends string>(
  input: unknown,
  code: Code,
  root: string,
  maxValues: number,
): Either<RuleError<Code>, Json> {
  const path: (string | number)[] = [root];
  let budget = maxValues;
  let complaint = 'cannot be read';

  function fail(reason: string): never {
    complaint = reason;
    throw reason;
  }

  function copyAt(key: string | number, value: unknown): Json {
    if (path.push(key) > MAX_DEPTH) fail(`is nested more than ${MAX_DEPTH} deep`);
    const copied = copy(value);
    path.pop();
    return copied;
  }

  function copy(value: unknown): Json {
    if (--budget < 0) fail(`is past the limit of ${maxValues} values`);
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    if (typeof value === 'number') {
      return Number.isFinite(value) ? value + 0 : fail(`must be a finite number, not ${value}`);
    }
    if (Array.isArray(value)) return Array.from(value, (item, index) => copyAt(index, item));
    if (!isRecord(value)) fail(`must be plain JSON, not ${typeof value}`);
    if (Symbol.toStringTag in value || value instanceof Date) fail('must be plain JSON');
    const copied: Record<string, Json> = {};
    for (const key of Object.keys(value)) {
      if (key === '__proto__') fail('may not have a key named __proto__');
      const item = value[key];
      if (item !== undefined) copied[key] = copyAt(key, item);
    }
    return copied;
  }

  try {
    return right(copy(input));
  } catch {
    // A getter or a proxy may have thrown, too.
    return left(refuseField(code, path.join('.'), complaint));
  }
}

/** Parses stored text. Size and depth are refused before any of it is built. */
export function parseJson<const Code extends string>(
  text: unknown,
  code: Code,
  subject: string,
): Either<RuleError<Code | 'too-large' | 'too-deep'>, unknown> {
  if (typeof text !== 'string') return left(refuse(code, `${subject} must be text.`));
  const excess = excessOf(text, subject);
  if (excess) return left(excess);
  try {
    return right(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch (error) {
    return left(refuse(code, `${subject} is not complete JSON (${error}).`));
  }
}

/** Writes text for {@link parseJson}. It throws now, while the game is in hand, not at loading. */
export function writeJson(value: object, subject: string): string {
  const text = JSON.stringify(value);
  const excess = excessOf(text, subject);
  if (excess) throw new BoardRulesError(excess);
  return text;
}

function excessOf(text: string, subject: string): RuleError<'too-large' | 'too-deep'> | undefined {
  if (text.length > MAX_SAVE_LENGTH) {
    return refuse('too-large', `${subject} has more than ${MAX_SAVE_LENGTH} characters.`);
  }
  if (!nestsDeeperThan(text, MAX_SAVE_DEPTH)) return undefined;
  return refuse('too-deep', `${subject} is nested more than ${MAX_SAVE_DEPTH} deep.`);
}

function nestsDeeperThan(text: string, limit: number): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length && depth <= limit; at++) {
    const char = text[at];
    if (char === '"') quoted = !quoted;
    else if (quoted) at += char === '\\' ? 1 : 0;
    else if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
  }
  return depth > limit;
}
