// Extensions' settings and data, in rules, positions and saves.

import { type Either, isLeft, left, map, right } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import type { Draft } from 'immer';
import * as v from 'valibot';
import { type RuleError, refuseField, refuseWith, unwrap } from '../model/errors.js';
import { clone, isRecord } from '../model/json.js';
import { parseShape, wholeNumber } from '../model/shape.js';
import type { ExtensionData } from '../rules/extension.js';
import type { Rule } from '../rules/game.js';
import type { RuleState } from '../rules/state.js';
import type { AddedFields } from '../rules/stored.js';
import type { Saved } from '../storage/saves.js';
import { problem } from '../words/problems.js';

export const recordIn = (value: unknown): Saved => (isRecord(value) ? value : {});

/** Makes a value for each extension that gives one, under its name. It stops at the first error. */
export function byName<Fault>(
  extensions: readonly Rule[],
  make: (extension: Rule) => Either<Fault, unknown> | undefined,
): Either<Fault, Saved> {
  const values: Saved = {};
  for (const extension of extensions) {
    const made = make(extension);
    if (made && isLeft(made)) return made;
    if (made) values[extension.name] = clone(made.right);
  }
  return right(values);
}

export function parseOptions({ name, options }: Rule, given: unknown = {}) {
  const shape = options ?? v.strictObject({});
  return parseShape(shape, given, 'invalid-rules', `rules.extensions.${name}`);
}

/** Each extension's own schema checks what is under its name. This shape refuses any other name. */
function namesShape(extensions: readonly Rule[]) {
  return v.strictObject(
    Object.fromEntries(extensions.map(({ name }) => [name, v.optional(v.unknown())])),
  );
}

export function fieldsAddedBy(extensions: readonly Rule[]): AddedFields {
  const withData = namesShape(extensions.filter(({ data }) => data));
  return {
    rules: { extensions: namesShape(extensions) },
    position: { extensions: withData },
    state: {
      extensions: withData,
      extensionVersions: namesShape(extensions),
      ruleChanges: v.array(v.string()),
      turnsToMiss: v.array(wholeNumber(1)),
    },
    hidden: { extensions: namesShape(extensions.filter(({ hidden }) => hidden)) },
  };
}

const versionsOf = (extensions: readonly Rule[]) =>
  Object.fromEntries(extensions.map(({ name, version }) => [name, version]));

/** It throws if the position gives data that its extension refuses. */
export function addExtensionState(
  state: Draft<RuleState>,
  extensions: readonly Rule[],
  ruleChanges: readonly string[],
  position: object,
): void {
  const given = recordIn(recordIn(position).extensions);
  const firstData = ({ name, data }: Rule) =>
    data && Object.hasOwn(given, name)
      ? parseShape(data.shape, given[name], 'invalid-position', `position.extensions.${name}`)
      : data && right(data.initial());
  state.extensions = unwrap(byName(extensions, firstData));
  state.extensionVersions = versionsOf(extensions);
  state.ruleChanges = [...ruleChanges];
  state.turnsToMiss = [];
  state.hidden.extensions = unwrap(
    byName(extensions, ({ hidden }) => hidden && right(hidden.initial())),
  );
}

function checkVersion(
  { name, version }: Rule,
  saved: unknown = version,
): Either<RuleError, number> {
  const path = `state.extensionVersions.${name}`;
  const from = parseShape(wholeNumber(1), saved, 'invalid-save', path);
  if (isLeft(from) || from.right <= version) return from;
  const message = `The save has version ${saved} of the ${name} extension, and this one reads up to ${version}.`;
  const params = { extension: name, format: saved, newest: version };
  return left(refuseWith('newer-format', params, message, path));
}

/** Brings stored data up to its extension's version. If none was stored then, it starts afresh. */
function migrateData(
  part: ExtensionData<unknown>,
  { name, version }: Rule,
  from: number,
  store: Saved,
  path: string,
): Either<RuleError, unknown> {
  if (!Object.hasOwn(store, name)) {
    const isLost = from === version;
    return isLost
      ? left(refuseField('invalid-save', `${path}.${name}`, problem('missing')))
      : right(part.initial());
  }
  let stored = clone(store[name]);
  for (let at = from; part.migrate && at < version; at++) stored = part.migrate(stored, at);
  return parseShape(part.shape, stored, 'invalid-save', `${path}.${name}`);
}

/** Migrates and checks each extension's part of a state. */
export function migrateExtensions(
  extensions: readonly Rule[],
  ruleChanges: readonly string[],
  state: Saved,
): Either<RuleError, Saved> {
  const versions = recordIn(state.extensionVersions);
  const migrated = (key: 'data' | 'hidden', store: Saved, path: string) =>
    pipe(
      byName(extensions, (extension) => {
        const [part, from] = [extension[key], Number(versions[extension.name] ?? 0)];
        return part && migrateData(part, extension, from, store, path);
      }),
      map((made) => ({ ...store, ...made })),
    );
  for (const field of ['extensions', 'extensionVersions']) {
    const names = parseShape(
      namesShape(extensions),
      state[field],
      'invalid-save',
      `state.${field}`,
    );
    if (isLeft(names)) return names;
  }
  const known = byName(extensions, (it) => checkVersion(it, versions[it.name]));
  if (isLeft(known)) return known;
  const data = migrated('data', recordIn(state.extensions), 'state.extensions');
  if (isLeft(data)) return data;
  const open = {
    ...state,
    extensions: data.right,
    extensionVersions: { ...versions, ...versionsOf(extensions) },
    ruleChanges: [...ruleChanges],
  };
  // A view has no secrets to migrate.
  const { hidden } = state;
  if (!isRecord(hidden)) return right(open);
  return pipe(
    migrated('hidden', recordIn(hidden.extensions), 'state.hidden.extensions'),
    map((secrets) => ({ ...open, hidden: { ...hidden, extensions: secrets } })),
  );
}
