import { createGame, scaleFor } from 'board-rules/quiz';
import { useMemo } from 'preact/hooks';
import { Grades } from '../grade-scale.js';
import { count } from '../words.js';
import { type Choosing, MAX_ROUNDS, roundsOf } from './choices.js';

function FittedGrades({ players, rounds }: { players: number; rounds: number | null }) {
  const game = useMemo(() => createGame({ variant: 'quiz', players }), [players]);
  return (
    <>
      <Grades scale={scaleFor(game, rounds)} />
      <p class="muted hint">
        Everyone starts on {game.rules.startingScore}.{' '}
        {rounds === null
          ? 'This scale is for a cleared board, which takes longer than a lesson.'
          : `The scale is fitted to ${count(players, 'player')} and ${count(rounds, 'round')}: the top grade is the mean score of those who get everything right.`}
      </p>
    </>
  );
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
        <FittedGrades players={choices.names.length} rounds={rounds} />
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
