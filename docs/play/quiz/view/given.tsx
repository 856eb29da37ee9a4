import type { AskedQuestion, QuizAnswer } from 'board-rules/quiz';
import { Passage } from '../passage.js';

/** What a player answered. What they typed is never read as Markdown. */
export function Given({ question, answer }: { question: AskedQuestion; answer: QuizAnswer }) {
  const { code, items, options, format } = question;
  if (code) return <pre class="source">{answer}</pre>;
  const texts = [answer].flat().map((text, at) => (items ? `${items[at]} → ${text}` : text));
  return (
    <p class="given">
      <span class="muted">Their answer: </span>
      <Passage text={texts.join(', ')} format={options.length > 0 ? format : undefined} />
    </p>
  );
}
