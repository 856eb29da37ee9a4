import { type QuizVerdict, revealQuestion } from 'board-rules';
import type { MemberAnswer } from 'board-rules/extensions';
import { useState } from 'preact/hooks';
import { Solution } from '../../../docs/play/quiz/solution.js';
import { Given } from '../../../docs/play/quiz/view/given.js';
import type { Playing } from './parts.js';

const VERDICTS: readonly (readonly [QuizVerdict, string])[] = [
  ['right', 'Right'],
  ['wrong', 'Wrong'],
  ['void', 'Does not count'],
];

function Answer({ lesson, play, given }: Playing & { given: MemberAnswer }) {
  const { phase, members } = lesson.update.view;
  const [feedback, setFeedback] = useState('');
  if (phase.type !== 'verdict') return null;
  const { member } = given;
  const name = members?.find((it) => it.member === member)?.name ?? 'A pupil who has left';
  const give = (result: QuizVerdict) =>
    play({
      type: 'verdict',
      player: 0,
      id: phase.id,
      member,
      result,
      ...(feedback && { feedback }),
    });
  return (
    <fieldset class="stack">
      <legend>{name}</legend>
      <Given question={phase.question} answer={given.answer} />
      <div class="row">
        <input
          aria-label="Feedback"
          placeholder="Feedback, if any"
          value={feedback}
          onInput={(e) => setFeedback(e.currentTarget.value)}
        />
        {VERDICTS.map(([result, label]) => (
          <button
            key={result}
            type="button"
            class={`verdict ${result}`}
            aria-pressed={given.result === result}
            onClick={() => give(result)}
          >
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** It starts closed, in case the class can see the teacher's screen. */
export function Marking({ lesson, play }: Playing) {
  const { phase, marking, extensions } = lesson.update.view;
  const { answers = [] } = extensions.wholeClass;
  if (phase.type !== 'verdict' || !marking) return null;
  const unmarked = answers.filter(({ result }) => result === null);
  return (
    <details key={phase.id} class="card marking">
      <summary>Mark the answers ({unmarked.length} left). This shows names and the key.</summary>
      <Solution question={revealQuestion(marking.question)} />
      {answers.map((given) => (
        <Answer key={given.member} lesson={lesson} play={play} given={given} />
      ))}
      <div class="row">
        <strong>All that are left:</strong>
        {VERDICTS.map(([result, label]) => (
          <button
            key={result}
            type="button"
            onClick={() => play({ type: 'verdict', player: 0, id: phase.id, result })}
          >
            {label}
          </button>
        ))}
      </div>
    </details>
  );
}
