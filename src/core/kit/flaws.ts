import type { Either } from 'fp-ts/lib/Either.js';
import { left, right } from 'fp-ts/lib/Either.js';
import { lookupFor } from '../engine/lookup.js';
import type { ErrorParams, RuleError } from '../model/errors.js';
import { refuseField } from '../model/errors.js';
import type { GameState } from '../model/state.js';
import type { AnyVariant, Flaw } from '../model/variant.js';

/** A flaw at `path`, unless `sound` holds. Chain them with `??` to find the first. */
export function flawUnless(
  sound: boolean,
  path: string,
  complaint: string,
  facts?: ErrorParams,
): Flaw | undefined {
  return sound ? undefined : { path, complaint, facts };
}

/** The first flaw among `items`. */
export function firstFlaw<Item>(
  items: readonly Item[],
  flawOf: (item: Item, index: number) => Flaw | undefined,
): Flaw | undefined {
  for (const [index, item] of items.entries()) {
    const flaw = flawOf(item, index);
    if (flaw) return flaw;
  }
  return undefined;
}

/** What makes a well-formed state impossible: first in any game, then in its own. */
export function flawOf(variant: AnyVariant, state: GameState): Flaw | undefined {
  const { players, squares } = state;
  const seated = (id: number) => id >= 1 && id <= players.length;
  const onBoard = (square: number) => square < Math.max(squares.length, 1);
  return (
    flawUnless(seated(state.current), 'current', 'is not a player') ??
    firstFlaw(players, ({ square }, at) =>
      flawUnless(onBoard(square), `players.${at}.square`, 'is off the board'),
    ) ??
    firstFlaw(squares, ({ owner }, at) =>
      flawUnless(owner <= players.length, `squares.${at}.owner`, 'is not a player'),
    ) ??
    variant.validate?.(state, lookupFor(variant, state))
  );
}

/** A value, or the error for its flaw. `root` goes before the flaw's path. */
export function unlessFlawed<Value, const Code extends string>(
  value: Value,
  flaw: Flaw | undefined,
  code: Code,
  root = '',
): Either<RuleError<Code>, Value> {
  return flaw
    ? left(refuseField(code, root + flaw.path, flaw.complaint, flaw.facts))
    : right(value);
}
