import { HOST, type Viewer } from '../core/model/state.js';
import { defineVariant, type Variant } from '../core/model/variant.js';
import { openQuestion } from './answers.js';
import { attemptRules } from './attempts.js';
import { blockRules } from './blocks.js';
import { standings, voteRules } from './ending.js';
import { hostRules } from './host.js';
import { landingRules } from './landing.js';
import { candidateMoves } from './legal-moves.js';
import { rulesParser } from './parse-rules.js';
import { reshuffle, setup } from './setup.js';
import { positionShape, stateShape } from './shapes.js';
import { rentOn } from './stakes.js';
import { attemptOf } from './table.js';
import type { QuizState, QuizTypes, QuizView } from './types.js';
import { validate } from './validate.js';

function view(state: QuizState, viewer: Viewer): QuizView {
  const { hidden, ...open } = state;
  if (viewer !== 'host' || !attemptOf(state)) return open;
  const marking = Object.freeze({ question: openQuestion(state), answer: hidden.answer });
  return { ...open, marking };
}

function defineQuiz(): Variant<QuizTypes> {
  return defineVariant<QuizTypes>({
    name: 'quiz',
    version: 1,
    parseRules: rulesParser(),
    positionShape: positionShape(),
    stateShape: stateShape(),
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
