import type { GradeScale, PlayerGrade } from 'board-rules/quiz';

/** How grades are given, with the scale of points where the score decides. */
export function Grades({ scale, basis }: { scale: GradeScale; basis: PlayerGrade['basis'] }) {
  if (basis === 'answers') {
    return (
      <p class="muted hint">
        Grades go by each player’s own answers. Rent, corners and the other players do not count,
        and a pass counts as a question that was not solved.
      </p>
    );
  }
  return (
    <>
      <ul class="grades" aria-label="Grade scale">
        {scale.bands.map(({ grade, from, exclusive }) => (
          <li key={grade}>
            <strong>{grade}</strong> {exclusive ? 'over' : 'from'} {from}
          </li>
        ))}
        <li>
          <strong>{scale.otherwise}</strong> the rest
        </li>
      </ul>
      <p class="muted hint">
        These grades go by the score, which suits a long game. If the teacher ends the game, grades
        go by each player’s own answers.
      </p>
    </>
  );
}
