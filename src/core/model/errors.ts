import { type Either, isLeft } from 'fp-ts/lib/Either.js';

/** The reasons for which any game refuses a setup, a move or a save. */
export type CoreErrorCode =
  | 'unknown-variant'
  | 'invalid-options'
  | 'invalid-rules'
  | 'invalid-players'
  | 'invalid-position'
  | 'invalid-move'
  | 'unknown-move'
  | 'unknown-player'
  | 'unknown-square'
  | 'game-over'
  | 'host-only'
  | 'players-only'
  | 'not-your-turn'
  | 'wrong-phase'
  | 'stale-move'
  | 'player-out'
  | 'dice-required'
  | 'dice-not-allowed'
  | 'invalid-dice'
  | 'invalid-save'
  | 'impossible-state'
  | 'newer-format'
  | 'too-large'
  | 'too-deep'
  | 'out-of-range';

/** The facts in an error's message, as plain JSON. Players and squares are given by number. */
export type ErrorParams = Readonly<Record<string, unknown>>;

/** Why something was refused. */
export interface RuleError<Code extends string = string> {
  /** Stable and kebab-case, for programs. */
  readonly code: Code;
  /** A sentence that a UI can show. */
  readonly message: string;
  /** The field at fault, such as `rules.board.3.price`. */
  readonly path?: string;
  /** Every fact in the message, for a sentence of your own. */
  readonly params?: ErrorParams;
}

/** Thrown for a mistake in what the programmer supplies, and by `unwrap`. */
export class BoardRulesError extends Error implements RuleError {
  /** The class's name, which survives minifying. */
  override readonly name = 'BoardRulesError';
  /** Stable and kebab-case, for programs. */
  readonly code: string;
  /** The field at fault, such as `rules.board.3.price`. */
  readonly path?: string;
  /** Every fact in the message. */
  readonly params?: ErrorParams;

  constructor({ code, message, path, params }: RuleError, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.path = path;
    this.params = params;
  }
}

/**
 * Builds the error that a move's `check` returns.
 *
 * @example
 * ```ts
 * import { refuse } from 'board-rules';
 *
 * const error = refuse('not-your-turn', 'It is Ada’s turn.');
 * ```
 */
export function refuse<const Code extends string>(
  code: Code,
  message: string,
  path?: string,
  params?: ErrorParams,
): RuleError<Code> {
  if (params) return refuseWith(code, params, message, path);
  return path === undefined ? { code, message } : { code, message, path };
}

/** Builds one of the library's own errors, which always have `params`. */
export function refuseWith<const Code extends string>(
  code: Code,
  params: ErrorParams,
  message: string,
  path?: string,
): RuleError<Code> {
  return path === undefined ? { code, message, params } : { code, message, path, params };
}

/** What is wrong with one field. */
export interface Problem {
  /** Stable and kebab-case. It becomes `params.problem`, by which a locale finds its translation. */
  readonly code: string;
  /** The English that follows the field's path, with a slot for each param: `must be at least {limit}`. */
  readonly text: string;
}

/** Writes params into the slots of a text, such as `must be at least {limit}`. */
export function fillIn(text: string, params: ErrorParams): string {
  return text.replace(/\{(\w+)\}/g, (slot, name) => String(params[name] ?? slot));
}

/**
 * An error whose message starts with the field at fault.
 *
 * @param problem - Bare text has the code `other` and is never translated. It is for a programmer's
 * mistakes, and for text that an app has written.
 */
export function refuseField<const Code extends string>(
  code: Code,
  field: string,
  problem: Problem | string,
  params: ErrorParams = {},
): RuleError<Code> {
  const known = typeof problem === 'string' ? { code: 'other', text: problem } : problem;
  const message = `${field} ${fillIn(known.text, params)}.`;
  return refuseWith(code, { ...params, field, problem: known.code }, message, field);
}

/**
 * Reports what a `validate` function has found, under the caller's code and the field's whole path.
 * The error's own code becomes `params.problem`, unless it has a problem already.
 */
export function reportAs<const Code extends string>(
  code: Code,
  field: string,
  { code: problem, path = '', message = 'It is not valid.', params }: RuleError,
): RuleError<Code> {
  const startsWithPath = message.startsWith(`${path} `) || message.startsWith(`${path}:`);
  const rest = startsWithPath ? message.slice(path.length) : `: ${message}`;
  return refuseWith(code, { problem, ...params, field }, field + rest, field);
}

/** The same error, for a caller that knows the field by another name. */
export function renameField(error: RuleError, field: string): RuleError {
  const { code, message, path = '', params = {} } = error;
  return refuseWith(
    code,
    'field' in params ? { ...params, field } : params,
    message.replace(path, () => field),
    field,
  );
}

/**
 * Gives the value of a result, or throws its error as a {@link BoardRulesError}.
 *
 * @example
 * ```ts
 * import { applyMove, createGame, unwrap } from 'board-rules';
 *
 * const game = unwrap(applyMove(createGame({ variant: 'starter' }), { type: 'advance', player: 1 }));
 * ```
 */
export function unwrap<Value>(result: Either<RuleError, Value>): Value {
  if (isLeft(result)) throw new BoardRulesError(result.left);
  return result.right;
}
