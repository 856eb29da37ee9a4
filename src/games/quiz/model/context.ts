import type { Tagged } from '../../../core/model/state.js';
import type { QuizAttempt, QuizPhase, QuizPlayer, QuizView } from './types.js';

export const NOBODY = 0;

export const isIn = (player: QuizPlayer): boolean => !player.disqualified;

/** Whether a phase has an open question, which waits for an answer or for a verdict. */
export function isAttempt(phase: Tagged): phase is QuizPhase & QuizAttempt {
  return phase.type === 'answer' || phase.type === 'verdict';
}

export function attemptOf({ phase }: Pick<QuizView, 'phase'>): QuizAttempt | undefined {
  return isAttempt(phase) ? phase : undefined;
}
