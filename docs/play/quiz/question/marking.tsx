import {
  type QuizState,
  type QuizVerdict,
  type QuizVerdictPhase,
  revealQuestion,
  viewFor,
} from 'board-rules/quiz';
import { useState } from 'preact/hooks';
import type { Play } from '../game/move-button.js';
import { Solution } from '../solution.js';
import { Given } from '../view/given.js';
import { useDraft } from './draft.js';
import { Prompt } from './prompt.js';

const VERDICTS: readonly (readonly [QuizVerdict, string])[] = [
  ['right', 'Right'],
  ['wrong', 'Wrong'],
  ['void', 'Does not count'],
];

interface Props {
  game: QuizState;
  attempt: QuizVerdictPhase;
  play: Play;
  /** Names this turn, for the draft of the feedback. */
  turn: string;
}

/**
 * The teacher's card, which the class sees too. The key is not in the page until it is asked for,
 * and focus starts on the feedback, so a stray Enter neither shows the key nor gives a mark.
 */
export function Marking({ game, attempt, play, turn }: Props) {
  const view = viewFor(game, 'host');
  const [[feedback = ''], setDraft] = useDraft(`${turn} verdict ${attempt.id}`);
  const [keyShown, setKeyShown] = useState(false);
  if (!view.marking) return null;
  const { question, answer } = view.marking;
  const give = (result: QuizVerdict) =>
    play({ type: 'verdict', player: 0, id: attempt.id, result, ...(feedback && { feedback }) });
  return (
    <div class="question">
      <Prompt view={view} attempt={attempt} />
      {answer !== null && <Given question={attempt.question} answer={answer} />}
      {keyShown && <Solution question={revealQuestion(question)} />}
      <label class="field feedback">
        <span>The teacher marks this answer. Feedback for the class, if any:</span>
        <input
          autocomplete="off"
          value={feedback}
          onInput={(e) => setDraft([e.currentTarget.value])}
        />
      </label>
      <div class="row actions">
        {VERDICTS.map(([result, label]) => (
          <button
            key={result}
            type="button"
            class={`verdict ${result}`}
            onClick={() => give(result)}
          >
            {label}
          </button>
        ))}
        <button type="button" class="peek" onClick={() => setKeyShown(!keyShown)}>
          {keyShown ? 'Hide the key' : 'Show the key to everyone watching'}
        </button>
      </div>
    </div>
  );
}
