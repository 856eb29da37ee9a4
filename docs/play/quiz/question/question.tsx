import { type AskedQuestion, type QuizAttempt, stakesFor } from 'board-rules/quiz';
import { MoveButton, type Playing } from '../game/move-button.js';
import { Passage } from '../passage.js';
import { letterOf } from '../words.js';
import { useDraft } from './draft.js';
import { Prompt } from './prompt.js';

const HINTS: Record<AskedQuestion['kind'], string> = {
  choice: 'Choose one.',
  multi: 'Choose all that are right.',
  text: 'Type the answer.',
  number: 'Type a number.',
  open: 'Write it or say it. The teacher marks it.',
};

interface FieldProps {
  question: AskedQuestion;
  /** The options picked, or the one text typed. */
  given: readonly string[];
  onChange(given: readonly string[]): void;
}

function Options({ question: { kind, options }, given, onChange }: FieldProps) {
  const control =
    kind === 'choice' ? ({ type: 'radio' } as const) : ({ type: 'checkbox' } as const);
  const toggle = (option: string) => {
    if (kind === 'choice') onChange([option]);
    else onChange(options.filter((other) => given.includes(other) !== (other === option)));
  };
  return (
    <fieldset class={`options ${kind}`} aria-labelledby="prompt hint">
      {options.map((option, at) => (
        <label key={option} class="option">
          <input
            {...control}
            name="option"
            checked={given.includes(option)}
            onChange={() => toggle(option)}
          />
          <span class="letter">{letterOf(at)}</span>
          <Passage text={option} />
        </label>
      ))}
    </fieldset>
  );
}

function Typing({ question, given: [value = ''], onChange }: FieldProps) {
  // No suggestions: the browser would offer the class an earlier team's answer.
  const field = { class: 'typed', 'aria-labelledby': 'prompt hint', autocomplete: 'off', value };
  return question.kind === 'open' ? (
    <textarea {...field} rows={3} onInput={(e) => onChange([e.currentTarget.value])} />
  ) : (
    <input {...field} spellcheck={false} onInput={(e) => onChange([e.currentTarget.value])} />
  );
}

type Attempting = Playing & { attempt: QuizAttempt };

export function RetryNotice({ view, attempt }: Omit<Attempting, 'play'>) {
  if (!attempt.retry) return null;
  const feedback = view.events.find((event) => event.type === 'marked')?.feedback;
  return <p class="notice">Not right, but the extra try made it free. {feedback}</p>;
}

/** The ways to leave a question unanswered. */
export function Declining({ view, play, attempt }: Attempting) {
  const { current: player } = view;
  const { rent } = stakesFor(view, attempt.square);
  return (
    <>
      <MoveButton view={view} play={play} move={{ type: 'pass', player }}>
        {rent > 0 ? `Pass, and pay ${rent} rent` : 'Pass'}
      </MoveButton>
      <MoveButton view={view} play={play} move={{ type: 'giveUp', player }}>
        Give up
      </MoveButton>
    </>
  );
}

export function Asking({ view, play, attempt, turn }: Attempting & { turn: string }) {
  const { current: player } = view;
  const { question } = attempt;
  const [given, setGiven] = useDraft(`${turn} ${attempt.retry} ${question.prompt}`);
  const Field = question.options.length > 0 ? Options : Typing;
  const submit = (event: Event) => {
    event.preventDefault();
    play({ type: 'answer', player, answer: question.kind === 'multi' ? given : given[0] });
  };
  return (
    <form class="question" onSubmit={submit}>
      <Prompt view={view} attempt={attempt} />
      <RetryNotice view={view} attempt={attempt} />
      <Field question={question} given={given} onChange={setGiven} />
      <div class="row actions">
        <button type="submit" class="primary" disabled={!given.some(Boolean)}>
          Answer
        </button>
        {question.kind === 'open' && (
          <MoveButton view={view} play={play} move={{ type: 'answer', player, answer: '(aloud)' }}>
            Answered aloud
          </MoveButton>
        )}
        <Declining view={view} play={play} attempt={attempt} />
        <span id="hint" class="muted">
          {HINTS[question.kind]}
        </span>
      </div>
    </form>
  );
}
