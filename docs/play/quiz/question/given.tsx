import type { AskedQuestion, QuizAnswer } from 'board-rules/quiz';
import { Passage } from '../passage.js';

/** What a player answered. */
export function Given({ question, answer }: { question: AskedQuestion; answer: QuizAnswer }) {
  if (question.code) return <pre class="source">{answer}</pre>;
  return (
    <p class="given">
      <span class="muted">Their answer: </span>
      <Passage text={[answer].flat().join(', ')} />
    </p>
  );
}
