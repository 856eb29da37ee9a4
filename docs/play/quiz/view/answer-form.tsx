import './view.css';
import type { AskedQuestion, QuizAnswer } from 'board-rules/quiz';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Matching, Options, Typing } from './answer-fields.js';

const HINTS: Record<AskedQuestion['kind'], string> = {
  choice: 'Choose one.',
  multi: 'Choose all that are right.',
  match: 'Choose one for each. All must be right.',
  text: 'Type the answer.',
  number: 'Type a number.',
  open: 'Write it or say it. The teacher marks it.',
};

interface Props {
  question: AskedQuestion;
  /** Gets the answer in the form that the `answer` move takes. */
  onAnswer(answer: QuizAnswer): void;
  /** Where to keep the unsent answer. By default the form keeps it, so give each question's form its own `key`. */
  draft?: readonly [readonly string[], (given: readonly string[]) => void];
  /** More buttons, beside Answer. */
  children?: ComponentChildren;
}

/** The controls that answer a question of any kind. Show it below a `QuestionView`, whose prompt labels them. */
export function AnswerForm({ question, onAnswer, draft, children }: Props) {
  const own = useState<readonly string[]>([]);
  const [given, setGiven] = draft ?? own;
  const { kind, options, items, caseSensitive } = question;
  const Field = items ? Matching : options.length > 0 ? Options : Typing;
  const isComplete = items ? items.every((_, at) => given[at]) : given.some(Boolean);
  const submit = (event: Event) => {
    event.preventDefault();
    onAnswer(kind === 'multi' || kind === 'match' ? given : given[0]);
  };
  return (
    <form class="answer-form" onSubmit={submit}>
      <Field question={question} given={given} onChange={setGiven} />
      <div class="row actions">
        <button type="submit" class="primary" disabled={!isComplete}>
          Answer
        </button>
        {children}
        <span id="hint" class="muted">
          {HINTS[kind]}
          {caseSensitive && ' Capital letters matter.'}
        </span>
      </div>
    </form>
  );
}
