import { jumpTo } from 'board-rules/quiz';
import type { QuizHistory } from '../lesson.js';

/** The rounds to grade on: those that were begun, if the table stopped early, or else the limit. */
export function gradedRounds(history: QuizHistory): number | null {
  const { present, moves, cursor } = history;
  const reason = present.outcome?.reason;
  if (reason !== 'vote' && reason !== 'host') return present.rules.maxRounds;
  const lastRoll = moves.slice(0, cursor).findLastIndex(({ type }) => type === 'roll');
  return jumpTo(history, Math.max(lastRoll, 0)).present.round;
}
