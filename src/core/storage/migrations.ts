// The one chain of migrations. Saves, histories and bare states all pass through it where they enter
// the engine, so no rule ever sees an old state.

import { type Either, flatMap, left, map, right } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { frozenCopy } from '../engine/frozen.js';
import { parseKeptRules } from '../engine/setup.js';
import { type RuleError, refuseField, refuseWith, unwrap } from '../model/errors.js';
import { clone, isRecord } from '../model/json.js';
import { parseShape } from '../model/shape.js';
import type { GameView, Move } from '../model/state.js';
import type { AnyVariant } from '../model/variant.js';
import { problem } from '../words/problems.js';

type Saved = Record<string, unknown>;
type Migrated = Either<RuleError, Saved>;

function toNewestFormat(
  variant: AnyVariant,
  saved: Saved,
  format: number,
  moves: readonly Move[],
): Migrated {
  const newest = variant.version;
  if (format > newest) {
    const message = `The save has format ${format}, and this release reads up to ${newest}.`;
    return left(refuseWith('newer-format', { format, newest }, message, 'format'));
  }
  if (format === newest) return right(saved);
  const next = variant.migrate?.(saved, format, moves);
  return next
    ? toNewestFormat(variant, next, format + 1, moves)
    : left(refuseField('invalid-save', 'format', problem('no-migration')));
}

/** What was saved, and beside it whatever only `complete` has. */
function filledIn(saved: object, complete: object): object {
  const filled: Saved = { ...saved };
  for (const [key, value] of Object.entries(complete)) {
    const kept = filled[key];
    if (kept === undefined && value !== undefined) filled[key] = clone(value);
    else if (isRecord(kept) && isRecord(value)) filled[key] = filledIn(kept, value);
  }
  return filled;
}

/** A rule that the game has gained since the save was made takes its default. */
function withNewRules(variant: AnyVariant, saved: Saved): Migrated {
  const { savedRules = [], setupOnlyRules = [] } = variant;
  const needed = savedRules.map((name) => [name, v.unknown()]);
  const shape = v.looseObject(Object.fromEntries(needed));
  return pipe(
    parseShape(shape, saved.rules, 'invalid-save', 'state.rules'),
    flatMap(() => parseKeptRules(variant, saved.rules)),
    map((rules) => Object.entries(rules).filter(([name]) => !setupOnlyRules.includes(name))),
    map((kept) => ({ ...saved, rules: filledIn(Object(saved.rules), Object.fromEntries(kept)) })),
  );
}

/**
 * Upgrades the state's format, then each extension's data, and then the rules. `moves` are those of
 * the history that the state begins, if it begins one.
 */
export function migrate(
  variant: AnyVariant,
  saved: Saved,
  format: number,
  moves: readonly Move[] = [],
): Migrated {
  return pipe(
    toNewestFormat(variant, saved, format, moves),
    flatMap((state) => variant.migrateExtensions?.(state) ?? right(state)),
    flatMap((state) => withNewRules(variant, state)),
  );
}

/** A state or a view that an app has kept in its own store, in the newest format. */
export function upToDate<View extends GameView>(
  variant: AnyVariant,
  view: View,
  moves?: readonly Move[],
): View;
export function upToDate(variant: AnyVariant, view: GameView, moves?: readonly Move[]): object {
  if (variant.isUpToDate?.(view) ?? true) return view;
  const kept: Saved = Object.fromEntries(Object.entries(frozenCopy(view)));
  const format = typeof kept.format === 'number' ? kept.format : 1;
  return frozenCopy(unwrap(migrate(variant, kept, format, moves)));
}
