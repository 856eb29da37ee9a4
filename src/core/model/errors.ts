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

/** Why something was refused. */
export interface RuleError<Code extends string = string> {
  /** Stable and kebab-case, for programs. */
  readonly code: Code;
  /** A sentence that a UI can show. */
  readonly message: string;
  /** The field at fault, such as `rules.board.3.price`. */
  readonly path?: string;
}

/** Thrown for a mistake in what the programmer supplies, and by `unwrap`. */
export class BoardRulesError extends Error implements RuleError {
  /** The class's name, which survives minifying. */
  override readonly name = 'BoardRulesError';
  /** Stable and kebab-case, for programs. */
  readonly code: string;
  /** The field at fault, such as `rules.board.3.price`. */
  readonly path?: string;

  constructor({ code, message, path }: RuleError, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.path = path;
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
): RuleError<Code> {
  return path === undefined ? { code, message } : { code, message, path };
}

/** An error whose sentence starts with the field at fault: `refuseField(code, 'rules.salary', 'is negative')`. */
export function refuseField<const Code extends string>(
  code: Code,
  path: string,
  complaint: string,
): RuleError<Code> {
  return { code, message: `${path} ${complaint}.`, path };
}

/** The same error, for a caller who knows its field by another name. */
export function renameField({ code, message, path: old = '' }: RuleError, path: string): RuleError {
  return { code, message: message.replace(old, path), path };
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
