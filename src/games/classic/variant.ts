import { firstFlaw } from '../../core/kit/flaws.js';
import { BoardRulesError } from '../../core/model/errors.js';
import type { Move, PlayerId } from '../../core/model/state.js';
import { HOST } from '../../core/model/state.js';
import type { MoveRule as CoreMoveRule, MoveRules, Variant } from '../../core/model/variant.js';
import { defineVariant } from '../../core/model/variant.js';
import { checkIn } from './operations/checks.js';
import { standings } from './operations/worth.js';
import { playersFrom } from './operations/holdings.js';
import { candidates } from './legal-moves.js';
import type { Money } from './model/board.js';
import type { Lookup, MoveRule } from './model/game.js';
import type { Rulebook } from './model/house-rule.js';
import type { ClassicView } from './model/state.js';
import type { ClassicTypes } from './model/types.js';
import { checkDiceTotal, rentOn } from './operations/rent.js';
import { CLASSIC_RULEBOOK } from './rulebook.js';
import { eventFields } from './setup/event-shapes.js';
import { classicRulesParser } from './setup/parse-rules.js';
import { endlessChoiceFlaw } from './setup/rules-flaws.js';
import { businessFlaw, countFlaw, holdingsFlaw, recounted } from './setup/save-flaws.js';
import { layOut, reshuffle } from './setup/start.js';
import { stateFlaw } from './setup/state-flaws.js';
import { positionShape, SAVED_RULES, stateShape } from './setup/state-shape.js';
import { lookupUnder } from './tables.js';
import { carryOn } from './turn/agenda.js';
import { ruleOf } from './turn/phase.js';

/** Adds what holds for every move: the bankrupt make none, and the agenda goes on after it. */
function inPlay({ shape, by, check, play }: MoveRule): CoreMoveRule<ClassicTypes, Move> {
  return {
    shape,
    by,
    check(view, move, lookup) {
      const { player } = move;
      return (player === HOST ? undefined : checkIn(view, player)) ?? check(view, move, lookup);
    },
    play: (game, move, context) => carryOn(game, play(game, move, context), context),
  };
}

/** The rulebook's own types see to it that every move has a rule. */
function moveRulesOf(rulebook: Rulebook): MoveRules<ClassicTypes>;
function moveRulesOf({ moves }: Rulebook): object {
  return Object.fromEntries(Object.entries(moves).map(([type, rule]) => [type, inPlay(rule)]));
}

/** With nobody named, the visitor is the next to move who does not own the square. */
function rentFor(
  view: ClassicView,
  square: number,
  lookup: Lookup,
  diceTotal?: number,
  visitor?: PlayerId,
): Money {
  const refusal = checkDiceTotal(square, diceTotal, lookup);
  if (refusal) throw new BoardRulesError(refusal);
  const { owner } = view.squares[square];
  const next = playersFrom(view, view.current).find((id) => id !== owner) ?? view.current;
  return rentOn(view, square, visitor ?? next, diceTotal ?? 0, lookup);
}

/** The game that a rulebook describes. */
export function variantBy(rulebook: Rulebook): Variant<ClassicTypes> {
  return defineVariant<ClassicTypes>({
    name: 'classic',
    family: 'classic',
    version: 1,
    parseRules: classicRulesParser(rulebook),
    newRulesFlaw: (rules) => endlessChoiceFlaw(rules, rulebook),
    positionShape: positionShape(rulebook),
    stateShape: stateShape(rulebook),
    savedRules: SAVED_RULES,
    eventFields,
    seats: ({ maxPlayers }) => ({ min: 2, max: maxPlayers, setBy: 'rules.maxPlayers' }),
    tables: (rules) => lookupUnder(rulebook, rules).tables,
    setup: (start, position = {}) => layOut(start, position, lookupUnder(rulebook, start.rules)),
    moves: moveRulesOf(rulebook),
    awaiting: (view) => ruleOf(view.phase, rulebook).awaiting(view, view.phase),
    legalMoves: candidates,
    standings,
    rentFor,
    reshuffle,
    validate: (state, lookup) =>
      holdingsFlaw(state, lookup) ??
      stateFlaw(recounted(state), lookup) ??
      firstFlaw(rulebook.houseRules, (rule) => rule.stateFlaw?.(state, lookup)) ??
      countFlaw(state) ??
      businessFlaw(state, lookup),
  });
}

/** The whole rulebook, as a value for `createEngine`, the simulator and the adapter. */
export const classic: Variant<ClassicTypes> = /* @__PURE__ */ variantBy(CLASSIC_RULEBOOK);
