import { type QuizAttempt, stakesFor } from 'board-rules/quiz';
import { MoveButton, type Playing } from '../game/move-button.js';
import { AnswerForm } from '../view/answer-form.js';
import { useDraft } from './draft.js';
import { Prompt } from './prompt.js';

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
  const draft = useDraft(`${turn} ${attempt.retry} ${question.prompt}`);
  return (
    <div class="question">
      <Prompt view={view} attempt={attempt} />
      <RetryNotice view={view} attempt={attempt} />
      <AnswerForm
        question={question}
        draft={draft}
        onAnswer={(answer) => play({ type: 'answer', player, answer })}
      >
        {question.kind === 'open' && (
          <MoveButton view={view} play={play} move={{ type: 'answer', player, answer: '(aloud)' }}>
            Answered aloud
          </MoveButton>
        )}
        <Declining view={view} play={play} attempt={attempt} />
      </AnswerForm>
    </div>
  );
}
