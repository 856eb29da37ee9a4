import { flatMap } from 'fp-ts/lib/Either.js';
import { castDraft } from 'immer';
import type { PlayerId, Viewer } from '../../core/model/state.js';
import type { Variant } from '../../core/model/variant.js';
import { plainRecipe, type Recipe } from '../../core/rules/recipe.js';
import { runtimeFor } from '../../core/rules/runtime.js';
import { variantFrom } from '../../core/rules/variant.js';
import { attemptOf, isIn } from './model/context.js';
import type { QuizRule } from './model/game.js';
import type { QuizState, QuizTypes, QuizView } from './model/types.js';
import { openQuestion } from './operations/answers.js';
import { rentOn } from './operations/stakes.js';
import { QUIZ_RULES } from './rules/index.js';
import { queriesBy } from './runtime/answers.js';
import { type QuizRuntime, quizFamily } from './runtime/base.js';
import { eventFields } from './setup/event-shapes.js';
import { migrate } from './setup/migrate.js';
import { rulesParser } from './setup/parse-rules.js';
import { positionShape, SAVED_RULES, stateShape } from './setup/shapes.js';
import { reshuffle, setup } from './setup/start.js';
import { validate } from './setup/validate.js';

function view(state: QuizState, viewer: Viewer): QuizView {
  const { hidden, ...open } = state;
  if (viewer !== 'host' || !attemptOf(state)) return open;
  const marking = Object.freeze({ question: openQuestion(state), answer: hidden.answer });
  return { ...open, marking };
}

/** The next player to move who does not own a square. With no such player, it is nobody (0). */
function nextVisitor({ players, current, squares }: QuizView, square: number): PlayerId {
  const inTurn = [...players.slice(current - 1), ...players];
  return inTurn.find((player) => isIn(player) && player.id !== squares[square].owner)?.id ?? 0;
}

/** The quiz, or a game that extends it. */
export function quizVariant(
  recipe: Recipe<QuizRule>,
  runtime: QuizRuntime = runtimeFor(quizFamily, recipe),
): Variant<QuizTypes> {
  const { complete, gameOf } = runtime;
  const parseRules = rulesParser(complete, recipe.added);
  return variantFrom<QuizTypes>(recipe, runtime, {
    parseRules: (input) => flatMap(recipe.withDefaults(input), parseRules),
    positionShape: positionShape(recipe.added),
    stateShape: stateShape(complete, recipe.added),
    savedRules: SAVED_RULES,
    setupOnlyRules: ['questions'],
    eventFields,
    migrate,
    seats: ({ maxPlayers }) => ({ min: 1, max: maxPlayers, setBy: 'rules.maxPlayers' }),
    setup(start, position = {}) {
      const state = setup(start, position);
      recipe.addState(castDraft(state), position);
      return state;
    },
    view,
    rentFor: (game, square, _lookup, _diceTotal, visitor = nextVisitor(game, square)) =>
      rentOn(gameOf(game), square, visitor),
    queries: { ...queriesBy(gameOf) },
    validate: (state) => validate(gameOf(state), state),
    reshuffle,
  });
}

const plain = /* @__PURE__ */ plainRecipe('quiz', QUIZ_RULES);

export const plainRuntime: QuizRuntime = /* @__PURE__ */ runtimeFor(quizFamily, plain);

/** The classroom quiz, as a value for `createEngine`, the simulator and the adapter. */
export const quiz: Variant<QuizTypes> = /* @__PURE__ */ quizVariant(plain, plainRuntime);
