// Prices, stakes and allowed moves come from the game's own rules, which an extension may change.

import { lookupFor } from '../core/engine/lookup.js';
import { BoardRulesError, refuseWith } from '../core/model/errors.js';
import type { GameView, Move } from '../core/model/state.js';
import type { AnyVariant } from '../core/model/variant.js';
import type { RuleView } from '../core/rules/state.js';
import type { ClassicQueries } from '../games/classic/model/queries.js';
import type { ClassicView } from '../games/classic/model/state.js';
import { classic } from '../games/classic/variant.js';
import type { QuizQueries } from '../games/quiz/model/queries.js';
import type { QuizView } from '../games/quiz/model/types.js';
import { quiz } from '../games/quiz/variant.js';

/** The changes to the rules that each function's answer depends on, and how to give it the variant. */
const CALLERS = {
  createNarrator: {
    classic: ['price', 'checkMove', 'without'],
    usage: 'createNarrator(locale, [variant])',
  },
  boardSvg: { classic: ['price'], usage: 'boardSvg(view, { variant })' },
};

/** A picture of the quiz shows no stakes, so only the narrator depends on these. */
const QUIZ_HOOKS = ['worth', 'rent', 'checkMove'];

type Caller = keyof typeof CALLERS;

/** A game's queries, and a way to ask why it would refuse a move. */
export type GameRules<Queries> = Queries & {
  refusalCode<Tried extends Move>(move: Tried): string | undefined;
};

function assertPlain({ ruleChanges = [] }: RuleView, query: Caller, hooks: readonly string[]) {
  const hook = ruleChanges.find((name) => hooks.includes(name));
  if (hook === undefined) return;
  const message = `This game’s rules use "${hook}", which changes what is shown. Give the game’s variant, as in ${CALLERS[query].usage}.`;
  throw new BoardRulesError(refuseWith('extended-game', { query, hook }, message));
}

function rulesOf<Queries extends object>(
  view: RuleView,
  variant: AnyVariant,
  hasQueries: (queries: object) => queries is Queries,
): GameRules<Queries> {
  const { queries = {}, moves, name } = variant;
  if (!hasQueries(queries)) {
    const message = `The variant "${name}" is not the game that this view belongs to.`;
    throw new BoardRulesError(refuseWith('unknown-variant', { variant: name }, message));
  }
  const refusalCode = (move: Move) =>
    moves[move.type]?.check(view, move, lookupFor(variant, view))?.code;
  return { ...queries, refusalCode };
}

export function classicRules(view: ClassicView, caller: Caller, variant?: AnyVariant) {
  if (!variant) assertPlain(view, caller, CALLERS[caller].classic);
  return rulesOf(view, variant ?? classic, (it): it is ClassicQueries => 'deedOf' in it);
}

export function quizRules(view: QuizView, variant?: AnyVariant) {
  if (!variant) assertPlain(view, 'createNarrator', QUIZ_HOOKS);
  return rulesOf(view, variant ?? quiz, (it): it is QuizQueries<GameView> => 'stakesFor' in it);
}
