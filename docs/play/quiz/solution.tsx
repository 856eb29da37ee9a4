import type { RevealedQuestion } from 'board-rules/quiz';
import { Passage } from './passage.js';
import { Pictures } from './view/pictures.js';

/** A question's key and explanation, as far as it has them. */
export function Solution({ question }: { question: RevealedQuestion }) {
  const { kind, answers, explanation, format } = question;
  const lead = kind === 'open' ? 'Model answer: ' : 'Answer: ';
  return (
    <div class="solution">
      {answers.length > 0 && (
        <p class="solution-key">
          {answers.map((answer, at) => (
            <span key={at}>
              <span class="muted">
                {at === 0 ? lead : kind === 'multi' || kind === 'match' ? ' and ' : ' or '}
              </span>
              <Passage text={answer} format={kind === 'text' ? undefined : format} />
            </span>
          ))}
        </p>
      )}
      {explanation && (
        <p>
          <Passage text={explanation} format={format} />
        </p>
      )}
      {answers.length === 0 && !explanation && (
        <p class="muted">This question has no written answer.</p>
      )}
    </div>
  );
}

interface ListProps<Shown> {
  questions: readonly Shown[];
  /** A few words over each question. The default is its topic. */
  note?(question: Shown): string;
}

export function Solutions<Shown extends RevealedQuestion>({ questions, note }: ListProps<Shown>) {
  return (
    <ol class="solutions">
      {questions.map((question, at) => (
        <li key={at}>
          <p class="eyebrow">{note?.(question) ?? question.topic}</p>
          <p>
            <Passage text={question.prompt} format={question.format} />
          </p>
          <Pictures media={question.media} />
          <Solution question={question} />
        </li>
      ))}
    </ol>
  );
}
