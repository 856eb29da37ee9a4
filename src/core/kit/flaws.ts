import type { Either } from 'fp-ts/lib/Either.js';
import { left, right } from 'fp-ts/lib/Either.js';
import { lookupFor } from '../engine/lookup.js';
import type { ErrorParams, Problem, RuleError } from '../model/errors.js';
import { refuseField, reportAs } from '../model/errors.js';
import type { GameState } from '../model/state.js';
import type { AnyVariant } from '../model/variant.js';
import { problem } from '../words/problems.js';

/** What a `validate` function returns for a field. Its caller gives the final code, by `reportAs`. */
export function flawAt(path: string, problem: Problem | string, params?: ErrorParams): RuleError {
  return refuseField('impossible-state', path, problem, params);
}

/** An error about the field at `path`, unless it is valid. Chain calls with `??` to find the first. */
export function flawUnless(
  isValid: boolean,
  path: string,
  problem: Problem | string,
  params?: ErrorParams,
): RuleError | undefined {
  return isValid ? undefined : flawAt(path, problem, params);
}

/** The first error that `flawOf` finds among `items`. */
export function firstFlaw<Item>(
  items: readonly Item[],
  flawOf: (item: Item, index: number) => RuleError | undefined,
): RuleError | undefined {
  for (const [index, item] of items.entries()) {
    const flaw = flawOf(item, index);
    if (flaw) return flaw;
  }
  return undefined;
}

/** Finds why a well-formed state is impossible. The checks of every game come before the variant's. */
export function flawOf(variant: AnyVariant, state: GameState): RuleError | undefined {
  const { players, squares } = state;
  const seated = (id: number) => id >= 1 && id <= players.length;
  const onBoard = (square: number) => square < Math.max(squares.length, 1);
  return (
    flawUnless(seated(state.current), 'current', problem('not-a-player')) ??
    firstFlaw(players, ({ square }, at) =>
      flawUnless(onBoard(square), `players.${at}.square`, problem('off-board')),
    ) ??
    firstFlaw(squares, ({ owner }, at) =>
      flawUnless(owner <= players.length, `squares.${at}.owner`, problem('not-a-player')),
    ) ??
    variant.validate?.(state, lookupFor(variant, state))
  );
}

/** Gives the value, or else the error under `code`, with `root` before its path. */
export function unlessFlawed<Value, const Code extends string>(
  value: Value,
  flaw: RuleError | undefined,
  code: Code,
  root = '',
): Either<RuleError<Code>, Value> {
  if (!flaw) return right(value);
  return left(reportAs(code, flaw.path ? root + flaw.path : root.slice(0, -1), flaw));
}
