// What `extendClassic` and `extendQuiz` have in common.

import { map, right } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { freeze } from 'immer';
import * as v from 'valibot';
import { randomInt } from '../kit/random.js';
import { unwrap } from '../model/errors.js';
import { clone, isRecord, layOver } from '../model/json.js';
import { parseShape, text } from '../model/shape.js';
import type { Rule } from '../rules/game.js';
import type { Recipe } from '../rules/recipe.js';
import type { RuleView } from '../rules/state.js';
import { FORMAT } from '../rules/stored.js';
import {
  addExtensionState,
  byName,
  fieldsAddedBy,
  migrateExtensions,
  parseOptions,
  recordIn,
} from './data.js';
import { assertExtension, assertNames, SHARED_HOOKS, type Vocabulary } from './definition.js';

function optionsShape(optional: readonly string[]) {
  const isOwn = (name: string) => !['classic', 'quiz', 'starter'].includes(name);
  return v.strictObject({
    name: v.pipe(text(), v.check(isOwn, 'must differ from the built-in games’ names')),
    extensions: v.optional(v.array(v.unknown()), []),
    without: v.optional(v.array(v.picklist(optional)), []),
    rules: v.optional(v.looseObject({}), {}),
  });
}

function changesBy(extensions: readonly Rule[], hooks: readonly string[], without: unknown[]) {
  const used = [...SHARED_HOOKS, ...hooks, 'replaces'].filter((hook) =>
    extensions.some((extension) => Reflect.get(extension, hook)),
  );
  return without.length > 0 ? [...used, 'without'] : used;
}

/** Secrets that cannot be dealt again leave the game with no way to, and `winChances` refuses it. */
function reshuffleFor(extensions: readonly Rule[]): Recipe<Rule>['reshuffle'] {
  if (extensions.some(({ hidden }) => hidden && !hidden.reshuffle)) return undefined;
  return ({ hidden: { extensions: secrets = {}, random } }) => {
    for (const { name, hidden } of extensions) {
      if (!hidden?.reshuffle) continue;
      secrets[name] = hidden.reshuffle(secrets[name], (bound) => randomInt(random, bound));
    }
  };
}

/**
 * Checks the options of an extended game, and gives its recipe.
 *
 * @param optional - The names of the built-in rules that `without` may list.
 */
export function extendedRecipe<Kind extends Rule>(
  vocabulary: Vocabulary,
  builtIns: readonly Kind[],
  optional: readonly string[],
  options: unknown,
): Recipe<Kind> {
  const given = unwrap(parseShape(optionsShape(optional), options, 'invalid-options', 'options'));
  const { name, without } = given;
  const defaults = clone(given.rules);
  const extensions = given.extensions.map((extension, at) => {
    assertExtension<Kind>(vocabulary, extension, `options.extensions.${at}`);
    return extension;
  });
  assertNames(vocabulary, builtIns, without, extensions);
  const ruleChanges = changesBy(extensions, vocabulary.hooks, without);
  const settingsIn = (rules: object) => recordIn(recordIn(rules).extensions);
  const isCurrent = (view: RuleView, { name, version }: Rule) =>
    view.extensionVersions?.[name] === version;
  return {
    rules: [...builtIns, ...extensions],
    without,
    words: vocabulary.words,
    added: fieldsAddedBy(extensions),
    // Parsed again, because a bare state may lack a setting that was added without a new version.
    optionsOf: (rule, rules) =>
      freeze(clone(unwrap(parseOptions(rule, settingsIn(rules)[rule.name]))), true),
    withDefaults(input) {
      const rules = layOver(defaults, input);
      const { extensions: settings = {} } = rules;
      if (!isRecord(settings)) return right(rules);
      return pipe(
        byName(extensions, (extension) => parseOptions(extension, settings[extension.name])),
        map((parsed) => ({ ...rules, extensions: { ...settings, ...parsed } })),
      );
    },
    addState: (state, position) => addExtensionState(state, extensions, ruleChanges, position),
    reshuffle: reshuffleFor(extensions),
    members: {
      name,
      extensions,
      migrateExtensions: (state) => migrateExtensions(extensions, ruleChanges, state),
      isUpToDate: (view: RuleView) =>
        view.format === FORMAT &&
        view.ruleChanges?.length === ruleChanges.length &&
        view.ruleChanges.every((hook, at) => hook === ruleChanges[at]) &&
        extensions.every((extension) => isCurrent(view, extension)),
    },
  };
}
