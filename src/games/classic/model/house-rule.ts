import type * as v from 'valibot';
import type { Flaw } from '../../../core/model/variant.js';
import type { Hooks, Lookup, MoveRule, RuleTables } from './game.js';
import type { ClassicRules } from './rules.js';
import type { ClassicState } from './state.js';

/** What a house rule or an extension adds to the rulebook. */
export interface HouseRule extends Partial<RuleTables>, Partial<Hooks> {
  /** Its hooks are attached only to the games in which it is on. Without this, it is on in all. */
  isOn?(rules: ClassicRules): boolean;
  /** A move that has the name of one of the rulebook's replaces it. */
  readonly moves?: Readonly<Record<string, MoveRule>>;
  // The shapes of the fields that it adds to the rules, a position, the state and its secrets.
  ruleFields?(): v.ObjectEntries;
  positionFields?(): v.ObjectEntries;
  stateFields?(): v.ObjectEntries;
  hiddenFields?(): v.ObjectEntries;
  /** Why the rest of the rules do not fit it. */
  rulesFlaw?(rules: ClassicRules): Flaw | undefined;
  /** What is impossible in its part of a state, whether it is on or off. */
  stateFlaw?(state: ClassicState, lookup: Lookup): Flaw | undefined;
}

/** The rulebook's chapters, with some house rules laid over them. */
export interface Rulebook extends RuleTables {
  readonly moves: Readonly<Record<string, MoveRule>>;
  readonly houseRules: readonly HouseRule[];
}

export function fieldsAddedBy(
  houseRules: readonly HouseRule[],
  part: Extract<keyof HouseRule, `${string}Fields`>,
): v.ObjectEntries {
  return Object.assign({}, ...houseRules.map((rule) => rule[part]?.()));
}
