// Extensions' settings and data, in rules, positions and saves.

import type { Either } from 'fp-ts/lib/Either.js';
import {
  bindTo,
  bindW,
  filterOrElseW,
  flatMap,
  left,
  map,
  right,
  sequenceArray,
} from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { flawUnless } from '../../core/kit/flaws.js';
import type { RuleError } from '../../core/model/errors.js';
import { refuseField, refuseWith, unwrap } from '../../core/model/errors.js';
import { clone, isRecord } from '../../core/model/json.js';
import { parseShape, wholeNumber } from '../../core/model/shape.js';
import type { Game as ClassicGame } from '../../games/classic/model/game.js';
import type { HouseRule } from '../../games/classic/model/house-rule.js';
import type { Kept } from '../model/parts.js';
import type { Loaded } from './loaded.js';
import { extended } from './loaded.js';

type Fields = Record<string, unknown>;

const recordIn = (value: unknown): Fields => (isRecord(value) ? value : {});

/** Makes a value for each extension that has a `part`, under its name, as far as the first error. */
export function byName<Part, Fault>(
  extensions: readonly Loaded[],
  partOf: (extension: Loaded) => Part | undefined,
  make: (part: Part, extension: Loaded) => Either<Fault, unknown>,
): Either<Fault, Fields> {
  const entries = extensions.flatMap((extension) => {
    const part = partOf(extension);
    return part
      ? [
          pipe(
            make(part, extension),
            map((value) => [extension.name, value] as const),
          ),
        ]
      : [];
  });
  return pipe(
    sequenceArray(entries),
    map((made) => Object.fromEntries(made)),
  );
}

export function parseOptions(
  { name, options }: Loaded,
  given: unknown = {},
): Either<RuleError<'invalid-rules'>, object> {
  return parseShape(
    options ?? v.strictObject({}),
    given,
    'invalid-rules',
    `rules.extensions.${name}`,
  );
}

/** Each extension's own schema checks what lies under its name. Here any other name is refused. */
function namesShape(extensions: readonly Loaded[]) {
  return v.strictObject(
    Object.fromEntries(extensions.map(({ name }) => [name, v.optional(v.unknown())])),
  );
}

export function extensionFields(extensions: readonly Loaded[]): HouseRule {
  const having = (part: 'data' | 'hidden') =>
    namesShape(extensions.filter((extension) => extension[part]));
  return {
    ruleFields: () => ({ extensions: namesShape(extensions) }),
    positionFields: () => ({ extensions: having('data') }),
    stateFields: () => ({
      extensions: having('data'),
      extensionVersions: namesShape(extensions),
      turnsToMiss: v.array(wholeNumber(1)),
      firstPlayer: v.optional(wholeNumber(1)),
    }),
    hiddenFields: () => ({ extensions: having('hidden'), queued: v.strictTuple([]) }),
    stateFlaw: ({ players, firstPlayer = 1 }) =>
      flawUnless(firstPlayer <= players.length, 'firstPlayer', 'is not a player'),
  };
}

const versionsOf = (extensions: readonly Loaded[]) =>
  Object.fromEntries(extensions.map(({ name, version }) => [name, version]));

/** Throws if the position gives data that its extension refuses. */
export function addExtensionState(
  game: ClassicGame,
  extensions: readonly Loaded[],
  position: object,
): void {
  const given = recordIn(recordIn(position).extensions);
  const first = (part: Kept<unknown>, { name }: Loaded) =>
    Object.hasOwn(given, name)
      ? parseShape(part.shape, given[name], 'invalid-position', `position.extensions.${name}`)
      : right(part.initial());
  const state = extended(game);
  state.extensions = clone(unwrap(byName(extensions, ({ data }) => data, first)));
  state.extensionVersions = versionsOf(extensions);
  state.turnsToMiss = [];
  state.hidden.extensions = clone(
    unwrap(
      byName(
        extensions,
        ({ hidden }) => hidden,
        (part) => right(part.initial()),
      ),
    ),
  );
  state.hidden.queued = [];
}

function checkVersion(
  { name, version }: Loaded,
  saved: unknown = version,
): Either<RuleError, number> {
  const path = `state.extensionVersions.${name}`;
  const message = `The save has version ${saved} of the ${name} extension, and this one reads up to ${version}.`;
  return pipe(
    parseShape(wholeNumber(1), saved, 'invalid-save', path),
    filterOrElseW(
      (from) => from <= version,
      () =>
        refuseWith(
          'newer-format',
          { extension: name, format: saved, newest: version },
          message,
          path,
        ),
    ),
  );
}

/** Brings what an extension kept up to its version. If it kept nothing then, it starts afresh. */
function restore(
  part: Kept<unknown>,
  extension: Loaded,
  from: number,
  store: Fields,
  path: string,
): Either<RuleError, unknown> {
  const { name, version } = extension;
  if (!Object.hasOwn(store, name)) {
    const isLost = from === version;
    return isLost
      ? left(refuseField('invalid-save', `${path}.${name}`, 'is missing'))
      : right(clone(part.initial()));
  }
  let kept = store[name];
  for (let at = from; part.migrate && at < version; at++) kept = part.migrate(kept, at);
  return pipe(parseShape(part.shape, kept, 'invalid-save', `${path}.${name}`), map(clone));
}

/** Migrates and checks each extension's part of a save. One that has been added since starts afresh. */
export function upgrade(extensions: readonly Loaded[], state: Fields): Either<RuleError, Fields> {
  const hidden = recordIn(state.hidden);
  const versions = recordIn(state.extensionVersions);
  const restored = (part: 'data' | 'hidden', saved: unknown, path: string) =>
    pipe(
      byName(
        extensions,
        (extension) => extension[part],
        (kept, extension) =>
          restore(kept, extension, Number(versions[extension.name] ?? 0), recordIn(saved), path),
      ),
      map((made) => ({ ...recordIn(saved), ...made })),
    );
  return pipe(
    byName(
      extensions,
      (extension) => extension,
      (extension) => checkVersion(extension, versions[extension.name]),
    ),
    flatMap(() => restored('data', state.extensions, 'state.extensions')),
    bindTo('data'),
    bindW('secrets', () => restored('hidden', hidden.extensions, 'state.hidden.extensions')),
    map(({ data, secrets }) => ({
      ...state,
      extensions: data,
      extensionVersions: { ...versions, ...versionsOf(extensions) },
      hidden: { ...hidden, extensions: secrets },
    })),
  );
}
