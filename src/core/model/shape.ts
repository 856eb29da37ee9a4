import { type Either, left, right } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import type { ErrorParams } from './errors.js';
import { type RuleError, refuseField } from './errors.js';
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

/** Small enough that a game with this much on every square and card can still be saved. */
const MAX_META = 4000;

/** An app's own data, in a value that is already known to be JSON. */
export const metaField = () => ({
  meta: v.optional(
    v.custom<Json>(
      (meta) => JSON.stringify(meta).length <= MAX_META,
      'must be at most 4,000 characters of JSON',
    ),
  ),
});

export const seedShape = () => v.union([v.pipe(v.number(), v.finite()), v.string()]);

/** A position's entries by square number. `createGame` refuses the numbers off the board. */
export const bySquare = <Entry extends v.GenericSchema>(entry: Entry) =>
  v.record(v.string(), entry);

const isValibot = <Output>(shape: Shape<Output>): shape is v.GenericSchema<unknown, Output> =>
  '~run' in shape;

type Complaint = [text: string, facts?: ErrorParams];

const complaint = (...said: Complaint) => said;

/** What a shape finds, or why it could not look. */
function validate<Output>(shape: Shape<Output>, value: unknown) {
  // Each fault that valibot lists takes hundreds of bytes, and a damaged file may have millions.
  const hasty = isValibot(shape) ? v.config(shape, { abortEarly: true }) : shape;
  try {
    const result = hasty['~standard'].validate(value);
    if (!(result instanceof Promise)) return result;
    result.catch(() => {});
    // zod answers with a promise when a transform throws, too. Its own `parse` throws the cause.
    if ('parse' in shape && typeof shape.parse === 'function') shape.parse(value);
    return complaint('has an asynchronous schema');
  } catch (error) {
    return complaint('made its schema throw ({cause})', { cause: String(error) });
  }
}

/** Checks `value`, and words its first fault as a sentence about a field under `root`. */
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
  return left(refuseField(code, path, ...complaintOf(issue)));
}

/** Keeps an echo of someone's input to a length that a message can carry. */
export function brief(echo: string): string {
  return echo.length > 60 ? `${echo.slice(0, 60)}…` : echo;
}

const BOUNDS: Readonly<Record<string, string>> = {
  min_value: 'must be at least {limit}, not {received}',
  max_value: 'must be at most {limit}, not {received}',
  min_length: 'must have a length of at least {limit}, not {received}',
  max_length: 'must have a length of at most {limit}, not {received}',
};

function complaintOf(issue: ShapeIssue): Complaint {
  const { message } = issue;
  if (!('received' in issue && 'expected' in issue && 'type' in issue))
    return ['is invalid: {cause}', { cause: message }];
  const { type, expected } = issue;
  const echo = brief(String(issue.received));
  const received = Number.isFinite(Number(echo)) ? Number(echo) : echo;
  const bound = BOUNDS[String(type)];
  if (!message.startsWith('Invalid ')) return [message];
  if (expected === 'never') return ['is not a known field'];
  if (received === 'undefined') return ['is missing'];
  if (type === 'integer') return ['must be a whole number, not {received}', { received }];
  if (bound) return [bound, { limit: Number(String(expected).slice(2)), received }];
  return expected
    ? ['must be {expected}, not {received}', { expected, received }]
    : ['cannot be {received}', { received }];
}
