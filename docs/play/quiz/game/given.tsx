import type { QuizAnswer } from 'board-rules/quiz';
import { Passage } from '../passage.js';

/** What a player answered. */
export function Given({ answer }: { answer: QuizAnswer }) {
  return (
    <p class="given">
      <span class="muted">Their answer: </span>
      <Passage text={[answer].flat().join(', ')} />
    </p>
  );
}
