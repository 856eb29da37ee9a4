import { gradePlayer, type QuizView } from 'board-rules/quiz';
import { Fragment } from 'preact';
import { Grades } from '../grade-scale.js';
import { count } from '../words.js';

/** The scale that the players were graded on, or one for each number of turns that they had. */
export function Scales({ game }: { game: QuizView }) {
  const graded = game.players.map(({ id, name }) => ({ name, ...gradePlayer(game, id) }));
  const played = graded.filter(({ turns }) => turns > 0);
  const scales = new Map(played.map(({ rounds, scale }) => [rounds, scale]));
  const whose = (rounds: number) =>
    played.flatMap((player) => (player.rounds === rounds ? [player.name] : [])).join(', ');
  return (
    <section class="card stack scale">
      {Array.from(scales, ([rounds, scale]) => (
        <Fragment key={rounds}>
          <Grades scale={scale} />
          {rounds !== null && (
            <p class="muted hint">
              The scale is fitted to {count(rounds, 'round')}
              {scales.size > 1 && `, for ${whose(rounds)}`}.
            </p>
          )}
        </Fragment>
      ))}
      <p class="muted hint">
        {graded.map(({ name, turns }) => turns === 0 && `${name} had no turn to be graded on. `)}
        The dice play a part in a score, so read each grade beside the share of right answers.
      </p>
    </section>
  );
}
