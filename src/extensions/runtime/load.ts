// Plain JavaScript has no checker, so `extendClassic` names what an extension gets wrong.
import * as v from 'valibot';
import { BoardRulesError, refuse, refuseField, unwrap } from '../../core/model/errors.js';
import { parseShape, text, wholeNumber } from '../../core/model/shape.js';
import { CLASSIC_RULEBOOK } from '../../games/classic/rulebook.js';
import type { Loaded } from './loaded.js';
import { isFreeMove } from './moves.js';
import { libraryEvents } from './words.js';

const TABLES = ['cards', 'squares', 'phases', 'moves'] as const;

function extensionShape() {
  const method = v.function();
  const optional = v.optional(method);
  const schema = v.custom(
    (it) => Object(it) === it && '~standard' in Object(it),
    'must be a Standard Schema',
  );
  const shape = v.optional(schema);
  const kept = { shape: schema, initial: method, migrate: optional };
  const piece = { shape, validate: optional, odds: optional };
  const table = (entries: v.ObjectEntries) =>
    v.optional(v.record(v.string(), v.strictObject({ shape, ...entries })));
  const wordings = v.optional(v.record(v.string(), v.union([v.string(), method])));
  const chapters = ['events', 'cards', 'moves', 'phases', 'reasons', 'errors', 'endings'];
  const words = v.strictObject({
    ...Object.fromEntries(chapters.map((name) => [name, wordings])),
    data: optional,
  });
  // biome-ignore format: a name on each line would hide the rest
  const hooks = [
    'startingCash', 'salary', 'rent', 'collectsRent', 'mayBuy', 'interceptCharge', 'interceptMove',
    'onGameStarted', 'onTurnStarted', 'onLanded', 'onPaid', 'onBankrupt',
  ];
  return v.strictObject({
    name: v.pipe(
      text(),
      v.check((name) => !(name in Object.prototype), 'is a name that every object has'),
    ),
    version: wholeNumber(1),
    options: shape,
    data: v.optional(v.strictObject(kept)),
    hidden: v.optional(v.strictObject({ ...kept, reshuffle: optional })),
    cards: table({ ...piece, play: method }),
    squares: table({ ...piece, land: method }),
    phases: table({ awaiting: method, answers: optional }),
    moves: table({
      during: v.string(),
      by: v.optional(v.literal('host')),
      check: optional,
      play: method,
      examples: optional,
    }),
    steps: table({ play: method }),
    words: v.optional(words),
    translations: v.optional(v.record(v.string(), words)),
    keepsOdds: v.optional(v.boolean()),
    ...Object.fromEntries(hooks.map((hook) => [hook, optional])),
  });
}

function assertExtension(value: unknown, path: string): asserts value is Loaded {
  unwrap(parseShape(extensionShape(), value, 'invalid-extension', path));
}

function assertDuring({ moves = {}, phases = {} }: Loaded, path: string): void {
  for (const [type, rule] of Object.entries(moves)) {
    if (isFreeMove(rule) || Object.hasOwn(phases, rule.during)) continue;
    const complaint = `must be "rest", "any" or one of its own phases, not "${rule.during}"`;
    throw new BoardRulesError(
      refuseField('invalid-extension', `${path}.moves.${type}.during`, complaint),
    );
  }
}

/** Every name that must mean one thing in a game, as `cards.swap`. */
function namesIn(
  part: Pick<Loaded, 'words'> & Partial<Record<(typeof TABLES)[number], object>>,
): string[] {
  const under = (table: string, entries: object = {}) =>
    Object.keys(entries).map((name) => `${table}.${name}`);
  return [
    ...TABLES.flatMap((table) => under(table, part[table])),
    ...under('words.events', part.words?.events),
  ];
}

function assertNoClash(extensions: readonly Loaded[]): void {
  const events = libraryEvents().map((type) => `words.events.${type}`);
  const taken = [...namesIn(CLASSIC_RULEBOOK), ...events, 'phases.rest', 'phases.any'];
  const owners = new Map(taken.map((name) => [name, 'classic']));
  for (const [at, extension] of extensions.entries()) {
    for (const name of [`name.${extension.name}`, ...namesIn(extension)]) {
      const owner = owners.get(name);
      if (owner) {
        const message = `Both ${owner} and the ${extension.name} extension have ${name.replace(/^name\./, 'the name ')}.`;
        throw new BoardRulesError(
          refuse('clashing-extensions', message, `options.extensions.${at}`),
        );
      }
      owners.set(name, `the ${extension.name} extension`);
    }
  }
}

export function load(extensions: readonly unknown[]): Loaded[] {
  const loaded = extensions.map((extension, at) => {
    const path = `options.extensions.${at}`;
    assertExtension(extension, path);
    assertDuring(extension, path);
    return extension;
  });
  assertNoClash(loaded);
  return loaded;
}
