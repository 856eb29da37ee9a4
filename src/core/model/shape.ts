import { type Either, left, right } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import { type ProblemCode, problem } from '../words/problems.js';
import type { ErrorParams, Problem } from './errors.js';
import { fillIn, type RuleError, refuseField } from './errors.js';
import type { Json } from './json.js';

/** One fault that a {@link Shape} found. */
export interface ShapeIssue {
  /** What is wrong. */
  readonly message: string;
  /** The keys that lead to it. */
  readonly path?: readonly (PropertyKey | Readonly<Record<'key', PropertyKey>>)[];
}

/** A synchronous Standard Schema, such as one from valibot, zod or arktype. */
export interface Shape<Output> {
  /** @hidden */
  readonly '~standard': {
    readonly validate: (
      value: unknown,
    ) =>
      | { readonly value: Output; readonly issues?: undefined }
      | { readonly issues: readonly ShapeIssue[] }
      | Promise<unknown>;
  };
}

const MAX_NAME_LENGTH = 100;

export const wholeNumber = (min = 0, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const text = (maxLength = MAX_NAME_LENGTH) =>
  v.pipe(v.string(), v.minLength(1), v.maxLength(maxLength));

export const listOf = <Item extends v.GenericSchema>(item: Item, min: number, max: number) =>
  v.pipe(v.array(item), v.minLength(min), v.maxLength(max));

type Finding = [problem: Problem | string, params?: ErrorParams];

/** The problem behind each issue whose message `asMessage` wrote. */
const findings = /* @__PURE__ */ new WeakMap<object, Finding>();

/** The message for a valibot check of our own. The error then keeps the problem's code and params. */
export function asMessage(found: Problem, params: ErrorParams = {}) {
  return (issue: object): string => {
    findings.set(issue, [found, params]);
    return fillIn(found.text, params);
  };
}

/** Small enough that a game with this much on every square and card can still be saved. */
const MAX_META = 4000;

/** An app's own data, in a value that is already known to be JSON. */
export const metaField = () => ({
  meta: v.optional(
    v.custom<Json>(
      (meta) => JSON.stringify(meta).length <= MAX_META,
      asMessage(problem('meta-too-long')),
    ),
  ),
});

export const seedShape = () => v.union([v.pipe(v.number(), v.finite()), v.string()]);

/** A position's entries by square number. `createGame` refuses the numbers off the board. */
export const bySquare = <Entry extends v.GenericSchema>(entry: Entry) =>
  v.record(v.string(), entry);

const isValibot = <Output>(shape: Shape<Output>): shape is v.GenericSchema<unknown, Output> =>
  '~run' in shape;

const finding = (...found: Finding) => found;

const CONFIG = {
  // Each fault that valibot lists takes hundreds of bytes, and a damaged file may have millions.
  abortEarly: true,
  // An app can set valibot's messages for a language. No app sets any for this private tag.
  lang: 'x-board-rules',
  // So an issue has a message only if its own schema gives one.
  message: '',
};

/** Gives the shape's result, or the reason why the shape could not be run. */
function validate<Output>(shape: Shape<Output>, value: unknown) {
  const configured = isValibot(shape) ? v.config(shape, CONFIG) : shape;
  try {
    const result = configured['~standard'].validate(value);
    if (!(result instanceof Promise)) return result;
    result.catch(() => {});
    // zod answers with a promise when a transform throws, too. Its own `parse` throws the cause.
    if ('parse' in shape && typeof shape.parse === 'function') shape.parse(value);
    return finding(problem('async-schema'));
  } catch (error) {
    return finding(problem('schema-threw'), { cause: String(error) });
  }
}

/** Checks `value`, and reports its first fault as an error about a field under `root`. */
export function parseShape<Output, const Code extends string>(
  shape: Shape<Output>,
  value: unknown,
  code: Code,
  root: string,
): Either<RuleError<Code>, Output> {
  const result = validate(shape, value);
  if (Array.isArray(result)) return left(refuseField(code, root, ...result));
  if (!result.issues) return right(result.value);
  const [issue] = result.issues;
  const keys = (issue.path ?? []).map((step) => (typeof step === 'object' ? step.key : step));
  const path = [root, ...keys.map((key) => brief(String(key)))].join('.');
  return left(refuseField(code, path, ...findingOf(issue)));
}

/** Shortens a piece of input that a message repeats. */
export function brief(echo: string): string {
  return echo.length > 60 ? `${echo.slice(0, 60)}…` : echo;
}

const BOUNDS = /* @__PURE__ */ new Map<unknown, ProblemCode>([
  ['min_value', 'too-small'],
  ['max_value', 'too-big'],
  ['min_length', 'too-short'],
  ['max_length', 'too-long'],
]);

/** An issue from valibot is read by its fields. Other libraries agree only on `message`. */
function findingOf(issue: ShapeIssue & Partial<Omit<v.GenericIssue, 'path'>>): Finding {
  const { message, type, expected, input, requirement, lang } = issue;
  if (!('received' in issue && 'expected' in issue)) {
    return [problem('schema-refused'), { cause: message }];
  }
  const known = findings.get(issue);
  if (known) return known;
  // A valibot schema inside another Standard Schema has run without `CONFIG`. Its message may then be
  // valibot's or the app's, so it is used only where the fields say nothing.
  const isOwnMessage = lang === CONFIG.lang || type === 'check' || type === 'custom';
  if (message && isOwnMessage) return [message];
  if (expected === 'never') return [problem('unknown-field')];
  if (input === undefined) return [problem('missing')];
  const echo = brief(String(issue.received));
  const received = Number.isFinite(Number(echo)) ? Number(echo) : echo;
  if (type === 'integer') return [problem('not-integer'), { received }];
  const bound = BOUNDS.get(type);
  if (bound) {
    const limit = typeof requirement === 'number' ? requirement : String(requirement);
    return [problem(bound), { limit, received }];
  }
  return expected
    ? [problem('wrong-type'), { expected, received }]
    : [problem('not-allowed'), { received }];
}
