// Finds the rules that apply to a state, and the `game` to give them.

import { castDraft, type Draft, isDraft, original } from 'immer';
import { memoize } from '../engine/lookup.js';
import type { Emitter } from '../model/events.js';
import type { Tagged } from '../model/state.js';
import type { Operations, Setup } from '../play/context.js';
import type { ExtensionWords, Game, Rule } from './game.js';
import type { Enabled } from './hooks.js';
import type { RuleState, RuleView } from './state.js';

/** The rules of one variant. */
export interface RuleList<Kind extends Rule> {
  /** The built-in rules, and then any extensions. */
  readonly rules: readonly Kind[];
  /** The names of the built-in rules that are left out. */
  readonly without: readonly string[];
  readonly words?: ExtensionWords;
  /** A rule's settings in a game. */
  optionsOf(rule: Kind, rules: object): unknown;
}

/** What a game adds to the shared mechanism. */
export interface Family<
  Kind extends Rule,
  View extends RuleView,
  State extends RuleState,
  Derived extends Setup<View['rules']>,
  Played extends Game,
> {
  compose(rules: readonly Kind[], enabled: Enabled<Kind>): Derived['rulebook'];
  derive(setup: Setup<View['rules'], Derived['rulebook']>, gameOf: (view: View) => Played): Derived;
  operate(view: View, setup: Derived): Operations<View, State, Derived, Played>;
}

export interface Runtime<
  View extends RuleView = RuleView,
  Draftable = Draft<RuleState>,
  Derived extends Setup = Setup,
  Played extends Game = Game,
> {
  /** Every rule that is not left out, whatever the switches say. Shapes are taken from it. */
  readonly complete: Derived['rulebook'];
  setupOf(rules: View['rules']): Derived;
  /** The game, for reading. */
  gameOf(view: View): Played;
  /** The game, for playing one move. */
  beginMove(state: View & Draftable, emitter: Emitter<Tagged>): Played;
}

export function runtimeFor<
  Kind extends Rule,
  View extends RuleView,
  State extends RuleState,
  Derived extends Setup<View['rules']>,
  Played extends Game,
>(
  family: Family<Kind, View, State, Derived, Played>,
  { rules: list, without, words, optionsOf }: RuleList<Kind>,
): Runtime<View, Draft<State>, Derived, Played> {
  const kept = list
    .map((rule, owner) => ({ rule, owner }))
    .filter(({ rule }) => !without.includes(rule.name));
  const rulebooks = new Map<string, Derived['rulebook']>();

  function rulebookOf(enabled: Enabled<Kind>): Derived['rulebook'] {
    const key = enabled.map(({ owner }) => owner).join();
    const rulebook = rulebooks.get(key) ?? { ...family.compose(list, enabled), words };
    rulebooks.set(key, rulebook);
    return rulebook;
  }

  const setupOf = memoize((rules: View['rules']) => {
    const rulebook = rulebookOf(kept.filter(({ rule }) => rule.enabled?.(rules) ?? true));
    const options = list.map((rule) => optionsOf(rule, rules));
    return family.derive({ rules, rulebook, options }, gameOf);
  });

  // Calls come in runs about one state, and the simulator plays a whole game on one.
  let last: Operations<View, State, Derived, Played> | undefined;

  function operationsOn(view: View) {
    return last?.view === view && last.givenRules === view.rules ? last : startOn(view);
  }

  function startOn(view: View) {
    // The `rules` of a draft are a new proxy each time, for which nothing has been derived.
    const { rules }: View = isDraft(view) ? original<View>(castDraft(view)) : view;
    last = family.operate(view, setupOf(rules));
    return last;
  }

  const gameOf = (view: View): Played => operationsOn(view).gameOf(0);

  return {
    complete: rulebookOf(kept),
    setupOf,
    gameOf,
    beginMove(state, emitter) {
      const operations = operationsOn(state);
      operations.beginMove(state, emitter);
      return operations.gameOf(0);
    },
  };
}
