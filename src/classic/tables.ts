import { memoize } from '../core/engine/lookup.js';
import type { Hooks, Lookup, Tables } from './model/context.js';
import type { HouseRule, Rulebook } from './model/house-rule.js';
import { placesOf } from './model/places.js';
import type { ClassicRules } from './model/rules.js';

/** The house rules that some rules turn on. */
export function houseRulesOn(rules: ClassicRules, { houseRules }: Rulebook): HouseRule[] {
  return houseRules.filter(({ isOn }) => isOn?.(rules) ?? true);
}

function hooksOf(houseRules: readonly Partial<Hooks>[]): Tables['hooks'] {
  const all = <Name extends keyof Hooks>(name: Name) =>
    houseRules
      .map((rule): Hooks[Name] | undefined => rule[name])
      .filter((hook) => hook !== undefined);
  return {
    setUp: all('setUp'),
    startingCash: all('startingCash'),
    salary: all('salary'),
    rent: all('rent'),
    collectsRent: all('collectsRent'),
    mayBuy: all('mayBuy'),
    rollByHand: all('rollByHand'),
    freeMoves: all('freeMoves'),
    oddsFlaw: all('oddsFlaw'),
    interceptCharge: all('interceptCharge'),
    interceptMove: all('interceptMove'),
    onGameStarted: all('onGameStarted'),
    onTurnStarted: all('onTurnStarted'),
    onLanded: all('onLanded'),
    onPaid: all('onPaid'),
    onBankrupt: all('onBankrupt'),
  };
}

const lookupsUnder = /* @__PURE__ */ memoize((rulebook: Rulebook) =>
  memoize((rules: ClassicRules): Lookup => {
    const { squares, cards, phases, steps } = rulebook;
    const hooks = hooksOf(houseRulesOn(rules, rulebook));
    return { rules, tables: { ...placesOf(rules), squares, cards, phases, steps, hooks } };
  }),
);

/** All that is derived from a game's rules, worked out once. */
export function lookupUnder(rulebook: Rulebook, rules: ClassicRules): Lookup {
  return lookupsUnder(rulebook)(rules);
}
