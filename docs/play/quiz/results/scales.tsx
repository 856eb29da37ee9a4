import { gradePlayer, type QuizView } from 'board-rules/quiz';
import { Grades } from '../grade-scale.js';
import { NO_GRADE } from '../words.js';

/** What the grades rest on, and why a player has none. */
export function Scales({ game }: { game: QuizView }) {
  const graded = game.players.map(({ id, name }) => ({ name, ...gradePlayer(game, id) }));
  return (
    <section class="card stack scale">
      <Grades {...graded[0]} />
      {graded.map(
        ({ player, name, reason }) =>
          reason && (
            <p key={player} class="muted hint">
              {name} {NO_GRADE[reason]}, and so has no grade.
            </p>
          ),
      )}
    </section>
  );
}
