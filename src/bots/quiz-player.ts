import { BoardRulesError, refuse, refuseField } from '../core/model/errors.js';
import { HOST } from '../core/model/state.js';
import type { QuizState, QuizTypes, QuizView } from '../games/quiz/model/types.js';
import { sampleAnswers } from '../games/quiz/operations/answers.js';
import { type Bot, defineBot } from './bot.js';
import { throwByHand } from './chance.js';

function isState(view: QuizView): view is QuizState {
  return 'hidden' in view;
}

function withKey(view: QuizView): QuizState {
  if (isState(view)) return view;
  const message = 'quizPlayer reads the key, so it must be shown the state and not a view.';
  throw new BoardRulesError(refuse('invalid-options', message));
}

/**
 * A quiz player who attempts every open level, and is right with the chance given. It spends no
 * tokens. It is the one bot that reads the key, so in a live game show it the state.
 *
 * @param accuracy - From 0 to 1.
 * @example
 * ```ts
 * import { quizPlayer } from 'board-rules/bots';
 * import { simulate } from 'board-rules/sim';
 *
 * const bots = [quizPlayer(0.8), quizPlayer(0.6)];
 * const { turns, games } = simulate({ variant: 'quiz', bots, games: 20, seed: 1 });
 * console.log(`A game lasts about ${Math.round(turns / games)} turns.`);
 * ```
 */
export function quizPlayer(accuracy: number): Bot<QuizTypes> {
  if (!(typeof accuracy === 'number' && accuracy >= 0 && accuracy <= 1)) {
    throw new BoardRulesError(refuseField('invalid-options', 'accuracy', 'must be from 0 to 1'));
  }
  const traits = {
    displayName: `quizPlayer(${accuracy})`,
    trusted: true,
    adapts: true,
    plays: 'quiz',
    hosts: true,
  };
  return defineBot<QuizTypes>(traits, ({ player, rules, random }) => (view) => {
    const { phase } = view;
    if (phase.type === 'choose') return { type: 'attempt', player };
    if (phase.type === 'answer') {
      const { right, wrong = right } = sampleAnswers(withKey(view));
      return { type: 'answer', player, answer: random() < accuracy ? right : wrong };
    }
    if (phase.type === 'verdict') {
      const state = withKey(view);
      const meant =
        JSON.stringify(state.hidden.answer) === JSON.stringify(sampleAnswers(state).right);
      return { type: 'verdict', player: HOST, id: phase.id, result: meant ? 'right' : 'wrong' };
    }
    return rules.manualDice
      ? { type: 'roll', player, dice: throwByHand(rules.dice, random) }
      : { type: 'roll', player };
  });
}
