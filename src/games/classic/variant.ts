import { flatMap } from 'fp-ts/lib/Either.js';
import { memoize } from '../../core/engine/lookup.js';
import { begin, seatsOf } from '../../core/engine/setup.js';
import { BoardRulesError } from '../../core/model/errors.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import type { Variant } from '../../core/model/variant.js';
import { plainRecipe, type Recipe } from '../../core/rules/recipe.js';
import { runtimeFor } from '../../core/rules/runtime.js';
import { variantFrom } from '../../core/rules/variant.js';
import type { Money } from './model/board.js';
import { assertClassic } from './model/family.js';
import type { ClassicRule, Lookup, Reader } from './model/game.js';
import type { ClassicRules } from './model/rules.js';
import type { ClassicView } from './model/state.js';
import type { ClassicTypes } from './model/types.js';
import { playersFrom } from './operations/holdings.js';
import { checkDiceTotal, rentOn } from './operations/rent.js';
import { CLASSIC_RULES } from './rules/index.js';
import { queriesBy } from './runtime/answers.js';
import { type ClassicRuntime, classicFamily } from './runtime/base.js';
import { eventFields } from './setup/event-shapes.js';
import { migrate } from './setup/migrate.js';
import { classicRulesParser } from './setup/parse-rules.js';
import { endlessChoiceFlaw } from './setup/rules-flaws.js';
import { layOut, payStartingCash, reshuffle } from './setup/start.js';
import { stateFlaw } from './setup/state-flaws.js';
import { positionShape, SAVED_RULES, stateShape } from './setup/state-shape.js';

/** If no visitor is named, the visitor is the next player to move who is not on the owner's side. */
function rentFor(game: Reader, square: number, diceTotal?: number, visitor?: PlayerId): Money {
  const refusal = checkDiceTotal(game, square, diceTotal);
  if (refusal) throw new BoardRulesError(refusal);
  const { view } = game;
  const { owner } = view.squares[square];
  const isRival = (id: PlayerId) => owner === BANK || game.sideOf(id) !== game.sideOf(owner);
  const next = playersFrom(view, view.current).find(isRival) ?? view.current;
  return rentOn(game, square, visitor ?? next, diceTotal ?? 0);
}

function sampleGame(variant: Variant<ClassicTypes>, rules: ClassicRules): ClassicView {
  const { min } = seatsOf(variant, rules);
  const players = Array.from({ length: min }, (_, at) => ({ name: `Player ${at + 1}` }));
  const state = begin({ variant, rules, players, position: { current: 1, squares: {} } }, 0);
  assertClassic(state);
  return state;
}

function lookupOf(
  variant: Variant<ClassicTypes>,
  runtime: ClassicRuntime,
  rules: ClassicRules,
): Lookup {
  const tables = { ...runtime.setupOf(rules), sampleGame: () => sampleGame(variant, rules) };
  return { rules, tables };
}

/** Classic, or a game that extends it. */
export function classicVariant(
  recipe: Recipe<ClassicRule>,
  runtime: ClassicRuntime = runtimeFor(classicFamily, recipe),
): Variant<ClassicTypes> {
  const { complete, gameOf, setupOf } = runtime;
  const parseRules = classicRulesParser(complete, recipe.added);
  const variant: Variant<ClassicTypes> = variantFrom<ClassicTypes>(recipe, runtime, {
    parseRules: (input) => flatMap(recipe.withDefaults(input), parseRules),
    newRulesFlaw: (rules) => endlessChoiceFlaw(rules, complete),
    positionShape: positionShape(recipe.added),
    stateShape: stateShape(complete, recipe.added),
    savedRules: SAVED_RULES,
    eventFields,
    migrate,
    seats(rules) {
      const usual = { min: 2, max: rules.maxPlayers, setBy: 'rules.maxPlayers' };
      return setupOf(rules).rulebook.hooks.seats?.(usual, rules) ?? usual;
    },
    tables: (rules) => lookupOf(variant, runtime, rules).tables,
    setup(start, position = {}) {
      const state = layOut(start, position, setupOf(start.rules));
      recipe.addState(state, position);
      payStartingCash(state, position, gameOf(state));
      return state;
    },
    rentFor: (view, square, _, diceTotal, visitor) =>
      rentFor(gameOf(view), square, diceTotal, visitor),
    queries: { ...queriesBy(gameOf) },
    reshuffle,
    validate: (state) => stateFlaw(gameOf(state), state),
  });
  return variant;
}

const plain = /* @__PURE__ */ plainRecipe('classic', CLASSIC_RULES);

export const plainRuntime: ClassicRuntime = /* @__PURE__ */ runtimeFor(classicFamily, plain);

/** The whole rulebook, as a value for `createEngine`, the simulator and the adapter. */
export const classic: Variant<ClassicTypes> = /* @__PURE__ */ classicVariant(plain, plainRuntime);

/** Plain classic's lookup, for a bot that is seated by hand. */
export const classicLookup = /* @__PURE__ */ memoize((rules: ClassicRules) =>
  lookupOf(classic, plainRuntime, rules),
);
