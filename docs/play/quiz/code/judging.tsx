import type { Judge } from 'board-rules/judge';
import { type QuizState, type QuizVerdictPhase, viewFor } from 'board-rules/quiz';
import { useLayoutEffect } from 'preact/hooks';
import type { Play } from '../game/move-button.js';
import { Prompt } from '../question/prompt.js';

interface Props {
  game: QuizState;
  attempt: QuizVerdictPhase;
  judge?: Judge;
  play: Play;
}

/** Sends the waiting answer to the judge, and plays its verdict unless the game has moved on. */
export function Judging({ game, attempt, judge, play }: Props) {
  const view = viewFor(game, 'host');
  useLayoutEffect(() => {
    if (!judge || !view.marking) return;
    let wanted = true;
    void judge.mark(view.marking.question, `${view.marking.answer}`).then((judgement) => {
      if (wanted) play({ type: 'verdict', player: 0, id: attempt.id, ...judgement });
    });
    return () => {
      wanted = false;
    };
  }, [game, judge]);
  return (
    <div class="question coding">
      <Prompt view={view} attempt={attempt} />
      <p class="mark" role="status">
        {judge ? 'Running the tests…' : 'Waiting for the judge to load…'}
      </p>
    </div>
  );
}
