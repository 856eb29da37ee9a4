import { createGame, gradePlayer } from 'board-rules/quiz';
import { useMemo } from 'preact/hooks';
import { Grades } from '../grade-scale.js';
import { type Choosing, MAX_ROUNDS, roundsOf } from './choices.js';

function ExpectedGrades({ rounds }: { rounds: number | null }) {
  const grading = useMemo(
    () => gradePlayer(createGame({ variant: 'quiz', rules: { maxRounds: rounds } }), 1),
    [rounds],
  );
  return <Grades {...grading} />;
}

export function Length({ choices, onChange }: Choosing) {
  const rounds = roundsOf(choices);
  return (
    <section class="card stack">
      <h2>Length and grades</h2>
      <label class="field">
        <span>Rounds, or empty for no limit</span>
        <input
          type="number"
          min={1}
          max={MAX_ROUNDS}
          placeholder="No limit"
          value={choices.rounds}
          onInput={(e) => onChange({ rounds: e.currentTarget.value })}
        />
      </label>
      {rounds === undefined ? (
        <p class="error" role="alert">
          Give a whole number of rounds from 1 to {MAX_ROUNDS}.
        </p>
      ) : (
        <ExpectedGrades rounds={rounds} />
      )}
      <label class="check">
        <input
          type="checkbox"
          checked={choices.teacherMarks}
          onChange={(e) => onChange({ teacherMarks: e.currentTarget.checked })}
        />
        The teacher marks every answer, not only open ones
      </label>
    </section>
  );
}
