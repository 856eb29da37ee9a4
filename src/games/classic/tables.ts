import { memoize } from '../../core/engine/lookup.js';
import type { Hooks, Lookup, Tables } from './model/game.js';
import type { HouseRule, Rulebook } from './model/house-rule.js';
import { placesOf } from './model/places.js';
import type { ClassicRules } from './model/rules.js';

/** The house rules that some rules turn on. */
export function houseRulesOn(rules: ClassicRules, { houseRules }: Rulebook): HouseRule[] {
  return houseRules.filter(({ isOn }) => isOn?.(rules) ?? true);
}

// biome-ignore format: a name on each line would hide the rest
const HOOKS = [
  'setUp', 'startingCash', 'salary', 'rent', 'collectsRent', 'mayBuy', 'rollByHand', 'freeMoves',
  'oddsFlaw', 'interceptCharge', 'interceptMove', 'onGameStarted', 'onTurnStarted', 'onLanded',
  'onPaid', 'onBankrupt',
] as const;

function hooksOf(houseRules: readonly HouseRule[]): Pick<Tables['hooks'], (typeof HOOKS)[number]>;
function hooksOf(houseRules: readonly HouseRule[]): object {
  const all = (name: keyof Hooks) => houseRules.map((rule) => rule[name]).filter(Boolean);
  return Object.fromEntries(HOOKS.map((name) => [name, all(name)]));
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
