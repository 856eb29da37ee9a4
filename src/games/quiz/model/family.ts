import { assertFamily, familyOf } from '../../../core/model/family.js';
import type { QuizView } from './types.js';

/** Whether a view is of the quiz, or of a game that extends it. */
export function isQuiz(view: unknown): view is QuizView {
  return familyOf(view) === 'quiz';
}

export function assertQuiz(view: unknown): asserts view is QuizView {
  assertFamily('quiz', view);
}
