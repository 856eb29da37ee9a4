import type { GradeScale } from 'board-rules/quiz';

export function Grades({ scale }: { scale: GradeScale }) {
  return (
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
  );
}
