// An extension is a programmer's work, so a fault in it throws, and the error names it.

import type { Either } from 'fp-ts/lib/Either.js';
import { isRight, left, map } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { memoize } from '../../core/engine/lookup.js';
import type { RuleError } from '../../core/model/errors.js';
import { BoardRulesError, refuseField, refuseWith } from '../../core/model/errors.js';
import type { Shape } from '../../core/model/shape.js';
import { brief, parseShape, wholeNumber } from '../../core/model/shape.js';
import type { Tagged } from '../../core/model/state.js';
import type { Money } from '../../games/classic/model/board.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import type { Loaded } from './loaded.js';

/** The reasons for which an extension is refused, or stops a move. */
export type ExtensionErrorCode =
  'invalid-extension' | 'clashing-extensions' | 'invalid-action' | 'runaway-extension';

const NO_FIELDS = /* @__PURE__ */ v.strictObject({});

/** What an extension has asked for or worked out, if it is sound. */
export function sound<Value>(extension: Loaded, result: Either<RuleError, Value>): Value {
  if (isRight(result)) return result.right;
  const message = `In the ${extension.name} extension, ${result.left.message}`;
  throw new BoardRulesError({ ...result.left, code: 'invalid-action', message });
}

export function soundAmount(extension: Loaded, hook: string, amount: Money): Money {
  if (Number.isSafeInteger(amount) && amount > 0) return amount;
  return Math.abs(sound(extension, parseShape(wholeNumber(), amount, 'invalid-action', hook)));
}

/** Checks the fields of a card, a square, a phase or a step, less those `known` to the library. */
export function parseOwnFields<const Code extends string>(
  { shape = NO_FIELDS }: Partial<Record<'shape', Shape<object>>>,
  value: object,
  known: readonly string[],
  code: Code,
  path: string,
): Either<RuleError<Code>, object> {
  const entries = Object.entries(value);
  const where = (isKnown: boolean) =>
    Object.fromEntries(entries.filter(([key]) => known.includes(key) === isKnown));
  return pipe(
    parseShape(shape, where(false), code, path),
    map((own) => ({ ...where(true), ...own })),
  );
}

/** Checks a phase or a step by the rule for its type. */
export function parseTagged(
  rules: Readonly<Record<string, Partial<Record<'shape', Shape<object>>>>> = {},
  value: Tagged,
  path: string,
): Either<RuleError, Tagged> {
  const { type } = value;
  if (!Object.hasOwn(rules, type)) {
    return left(refuseField('invalid-action', `${path}.type`, `has no rule: "${brief(type)}"`));
  }
  return pipe(
    parseOwnFields(rules[type], value, ['type'], 'invalid-action', path),
    map((fields) => ({ ...fields, type })),
  );
}

/** Far more than any one move sets off, unless an extension's effects call one another for ever. */
const MAX_ACTIONS = 10_000;

const countIn = /* @__PURE__ */ memoize((_: ClassicView) => ({ moveNumber: 0, actions: 0 }));

export function countAction({ name }: Loaded, game: ClassicView): void {
  const count = countIn(game);
  // The simulator plays every move on one state.
  count.actions = count.moveNumber === game.moveNumber ? count.actions + 1 : 1;
  count.moveNumber = game.moveNumber;
  if (count.actions <= MAX_ACTIONS) return;
  const message = `The ${name} extension has set off more than ${MAX_ACTIONS} actions in one move.`;
  throw new BoardRulesError(
    refuseWith('runaway-extension', { extension: name, limit: MAX_ACTIONS }, message),
  );
}
