// Plain JavaScript has no type checker, so these checks name what an extension gets wrong.

import * as v from 'valibot';
import { BoardRulesError, type Problem, refuse, refuseField, unwrap } from '../model/errors.js';
import { parseShape, text, wholeNumber } from '../model/shape.js';
import type { ExtensionWords, Rule } from '../rules/game.js';
import { problem } from '../words/problems.js';

/** What a game lets an extension have, beside what both games do. */
export interface Vocabulary {
  readonly family: string;
  readonly words: ExtensionWords;
  readonly hooks: readonly string[];
  /** Further tables, with the fields of their entries. */
  readonly tables: () => Readonly<Record<string, v.ObjectEntries>>;
}

// biome-ignore format: a name on each line would hide the rest
export const SHARED_HOOKS = [
  'checkMove', 'nextPlayer', 'score', 'outcome', 'advise', 'validate', 'validateRules', 'enabled',
  'onGameStarted', 'onTurnStarted', 'onLanded', 'onPaid',
];

const NAMED_TABLES = ['cards', 'squares', 'phases', 'moves', 'dice'];

function extensionShape({ hooks, tables }: Vocabulary) {
  const method = v.function();
  const optional = v.optional(method);
  const schema = v.custom(
    (it) => Object(it) === it && '~standard' in Object(it),
    'must be a Standard Schema',
  );
  const stored = { shape: schema, initial: method, migrate: optional };
  const table = (entries: v.ObjectEntries) =>
    v.optional(v.record(v.string(), v.strictObject({ shape: v.optional(schema), ...entries })));
  const wordings = v.optional(v.record(v.string(), v.union([v.string(), method])));
  const chapters = ['events', 'cards', 'moves', 'phases', 'reasons', 'errors', 'endings', 'items'];
  const words = v.strictObject({
    ...Object.fromEntries(chapters.map((name) => [name, wordings])),
    buildings: v.optional(
      v.record(v.string(), v.looseObject({ one: v.string(), other: v.string() })),
    ),
    marks: v.optional(v.record(v.string(), v.string())),
    data: optional,
  });
  const isOwnName = (name: string) => !(name in Object.prototype);
  return v.strictObject({
    name: v.pipe(text(), v.check(isOwnName, 'is a name that every object has')),
    version: wholeNumber(1),
    extends: v.optional(v.unknown()),
    replaces: v.optional(v.array(v.string())),
    options: v.optional(schema),
    data: v.optional(v.strictObject(stored)),
    hidden: v.optional(v.strictObject({ ...stored, reshuffle: optional })),
    squares: table({ validate: optional, odds: optional, land: method }),
    phases: table({ awaiting: optional, answers: optional, isValid: optional, resume: optional }),
    moves: table({
      during: v.union([v.string(), v.array(v.string())]),
      by: v.optional(v.picklist(['host', 'anyone', 'member'])),
      keepsPhase: v.optional(v.boolean()),
      listOrder: v.optional(v.number()),
      check: optional,
      play: method,
      examples: optional,
    }),
    steps: table({ play: method, isValid: optional }),
    events: table({}),
    ...Object.fromEntries(Object.entries(tables()).map(([name, fields]) => [name, table(fields)])),
    words: v.optional(words),
    translations: v.optional(v.record(v.string(), words)),
    view: optional,
    keepsOdds: v.optional(v.boolean()),
    ...Object.fromEntries([...SHARED_HOOKS, ...hooks].map((hook) => [hook, optional])),
  });
}

function invalid(path: string, found: Problem | string, facts = {}): BoardRulesError {
  return new BoardRulesError(refuseField('invalid-extension', path, found, facts));
}

export function assertExtension<Kind extends Rule>(
  vocabulary: Vocabulary,
  value: unknown,
  path: string,
): asserts value is Kind {
  const named = v.object({ extends: v.optional(v.string(), 'classic') });
  const { family } = vocabulary;
  if (unwrap(parseShape(named, value, 'invalid-extension', path)).extends !== family) {
    throw invalid(`${path}.extends`, problem('wrong-value'), { value: `"${family}"` });
  }
  unwrap(parseShape(extensionShape(vocabulary), value, 'invalid-extension', path));
}

/** Every name that must mean one thing in a game, such as `cards.swap`. */
function namesIn(rule: Rule): string[] {
  const under = (table: string, entries: unknown) =>
    Object.keys(entries ?? {}).map((name) => `${table}.${name}`);
  return [
    ...NAMED_TABLES.flatMap((table) => under(table, Reflect.get(rule, table))),
    ...under('words.events', { ...rule.events, ...rule.words?.events }),
  ];
}

const bare = (name: string) => name.slice(name.lastIndexOf('.') + 1);

/** Refuses a name that is used twice without `replaces`, and a `replaces` or a `during` that names nothing. */
export function assertNames(
  { family, words }: Vocabulary,
  builtIns: readonly Rule[],
  without: readonly string[],
  extensions: readonly Rule[],
): void {
  const reserved = [
    ...builtIns.map(({ name }) => `name.${name}`),
    ...words.libraryEvents.map((type) => `words.events.${type}`),
    ...['rest', 'any', 'over'].map((name) => `phases.${name}`),
  ];
  const kept = builtIns.filter(({ name }) => !without.includes(name));
  const owners = new Map([...reserved, ...kept.flatMap(namesIn)].map((name) => [name, family]));
  for (const [at, extension] of extensions.entries()) {
    const path = `options.extensions.${at}`;
    const replaced = namesIn(extension).filter(
      (name) =>
        owners.has(name) && !reserved.includes(name) && extension.replaces?.includes(bare(name)),
    );
    for (const name of [`name.${extension.name}`, ...namesIn(extension)]) {
      const owner = owners.get(name);
      if (owner && !replaced.includes(name)) {
        const what = name.replace(/^name\./, 'the name ');
        const message = `Both ${owner} and the ${extension.name} extension have ${what}.`;
        throw new BoardRulesError(refuse('clashing-extensions', message, path));
      }
      owners.set(name, `the ${extension.name} extension`);
    }
    const stray = extension.replaces?.find((name) => !replaced.map(bare).includes(name));
    if (stray !== undefined) {
      const complaint = 'names "{name}", which this extension and an earlier rule must both define';
      throw invalid(`${path}.replaces`, complaint, { name: stray });
    }
  }
  for (const [at, { moves = {} }] of extensions.entries()) {
    for (const [type, rule] of Object.entries(moves)) {
      const unknown = [rule?.during ?? []].flat().find((phase) => !owners.has(`phases.${phase}`));
      if (unknown === undefined) continue;
      const complaint = 'must be "rest", "any" or a phase of the game, not "{name}"';
      throw invalid(`options.extensions.${at}.moves.${type}.during`, complaint, { name: unknown });
    }
  }
}
