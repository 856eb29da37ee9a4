import { type Either, right } from 'fp-ts/lib/Either.js';
import type { Draft } from 'immer';
import type { RuleError } from '../model/errors.js';
import type { AnyVariant } from '../model/variant.js';
import type { Saved } from '../storage/saves.js';
import type { Rule } from './game.js';
import type { RuleList } from './runtime.js';
import type { RuleState, RuleView } from './state.js';
import { type AddedFields, FORMAT } from './stored.js';

/** What one variant of classic or of the quiz is made from. */
export interface Recipe<Kind extends Rule> extends RuleList<Kind> {
  readonly added: AddedFields;
  /** Lays a game's rules over the variant's defaults, and checks the extensions' settings. */
  withDefaults(rules: Saved): Either<RuleError<'invalid-rules'>, Saved>;
  /** Adds the extensions' fields to a new state. */
  addState(state: Draft<RuleState>, position: object): void;
  /** Deals the extensions' secrets again. It is `undefined` if one of them cannot. */
  readonly reshuffle: ((state: Draft<RuleState>) => void) | undefined;
  readonly members: Pick<AnyVariant, 'name' | 'extensions' | 'migrateExtensions' | 'isUpToDate'>;
}

/** The recipe of a built-in game, which has no extensions and so none of their fields. */
export function plainRecipe<Kind extends Rule>(name: string, rules: readonly Kind[]): Recipe<Kind> {
  return {
    rules,
    without: [],
    added: {},
    optionsOf: () => undefined,
    withDefaults: right,
    addState() {},
    reshuffle() {},
    members: { name, isUpToDate: (view: RuleView) => view.format === FORMAT },
  };
}
