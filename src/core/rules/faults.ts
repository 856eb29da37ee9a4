// An extension is a programmer's work, so a fault in it throws an error that names the extension.

import { type Either, isRight, left, map } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { BoardRulesError, type RuleError, refuseField } from '../model/errors.js';
import { brief, parseShape, type Shape, wholeNumber } from '../model/shape.js';
import type { PlayerId, Tagged } from '../model/state.js';
import { problem } from '../words/problems.js';
import type { Reader } from './game.js';

/** The reasons for which an extension is refused, or stops a move. */
export type ExtensionErrorCode =
  | 'invalid-extension'
  | 'clashing-extensions'
  | 'invalid-action'
  | 'runaway-extension'
  | 'extended-game';

interface Shaped {
  readonly shape?: Shape<object>;
}

const NO_FIELDS = /* @__PURE__ */ v.strictObject({});

/** Gives the value of a result, or throws its error as a fault of the rule that `game` belongs to. */
export function orFault<Value>({ rule }: Reader, result: Either<RuleError, Value>): Value {
  if (isRight(result)) return result.right;
  const message = `In the ${rule.name} extension, ${result.left.message}`;
  throw new BoardRulesError({ ...result.left, code: 'invalid-action', message });
}

/** Checks a value that a rule has given. */
export function checked<Value>(game: Reader, path: string, shape: Shape<Value>, value: unknown) {
  return orFault(game, parseShape(shape, value, 'invalid-action', path));
}

/** The schema runs only for an unusual amount, because hooks are called millions of times. */
export function checkedAmount(amount: number, game: Reader, path: string): number {
  if (Number.isSafeInteger(amount) && amount >= 0) return Math.abs(amount);
  return checked(game, path, game.rulebook.base.amountShape(), amount);
}

export function checkedPlayer(player: PlayerId, game: Reader, path: string): PlayerId {
  const { length } = game.view.players;
  if (Number.isInteger(player) && player >= 1 && player <= length) return player;
  return checked(game, path, wholeNumber(1, length), player);
}

/** Checks the fields of a card, a square, a phase or a step, except those that the library knows. */
export function parseOwnFields<const Code extends string>(
  { shape = NO_FIELDS }: Shaped,
  value: object,
  known: readonly string[],
  code: Code,
  path: string,
): Either<RuleError<Code>, object> {
  const shared: Record<string, unknown> = {};
  const own: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(value))
    (known.includes(key) ? shared : own)[key] = field;
  return pipe(
    parseShape(shape, own, code, path),
    map((parsed) => Object.assign(shared, parsed)),
  );
}

/** Checks a phase or a step by the rule for its type. */
export function parseTagged(
  rule: Shaped | undefined,
  value: Tagged,
  code: string,
  path: string,
): Either<RuleError, Tagged> {
  const { type } = value;
  if (!rule) {
    return left(refuseField(code, `${path}.type`, problem('no-rule'), { type: brief(type) }));
  }
  return pipe(
    parseOwnFields(rule, value, ['type'], code, path),
    map((fields) => ({ ...fields, type })),
  );
}
