import { HOST, type Viewer } from '../../core/model/state.js';
import { defineVariant, type Variant } from '../../core/model/variant.js';
import { attemptOf } from './model/context.js';
import type { QuizState, QuizTypes, QuizView } from './model/types.js';
import { openQuestion } from './play/answers.js';
import { attemptRules } from './play/attempts.js';
import { blockRules } from './play/blocks.js';
import { standings, voteRules } from './play/ending.js';
import { hostRules } from './play/host.js';
import { landingRules } from './play/landing.js';
import { candidateMoves } from './play/legal-moves.js';
import { rentOn } from './play/stakes.js';
import { eventFields } from './setup/event-shapes.js';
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

function defineQuiz(): Variant<QuizTypes> {
  return defineVariant<QuizTypes>({
    name: 'quiz',
    family: 'quiz',
    version: 1,
    parseRules: rulesParser(),
    positionShape: positionShape(),
    stateShape: stateShape(),
    savedRules: SAVED_RULES,
    eventFields,
    seats: ({ maxPlayers }) => ({ min: 1, max: maxPlayers, setBy: 'rules.maxPlayers' }),
    setup,
    moves: {
      ...landingRules(),
      ...attemptRules(),
      ...blockRules(),
      ...voteRules(),
      ...hostRules(),
    },
    awaiting: ({ phase, current }) => [phase.type === 'verdict' ? HOST : current],
    legalMoves: candidateMoves,
    standings,
    view,
    rentFor: ({ squares }, square, { rules }) => rentOn(squares[square], rules),
    validate,
    reshuffle,
  });
}

/** The classroom quiz, as a value for `createEngine`, the simulator and the adapter. */
export const quiz: Variant<QuizTypes> = /* @__PURE__ */ defineQuiz();
