import { type ClassReport, type QuizState, revealedQuestions } from 'board-rules/quiz';
import { DataTable } from '../data-table.js';
import { Solutions } from '../solution.js';
import { percent } from '../words.js';

export function Topics({ report: { topics } }: { report: ClassReport }) {
  if (topics.length === 0) return null;
  const rows = topics.map(({ topic, right, wrong, accuracy }) => [
    topic ?? 'No topic',
    `${right} of ${right + wrong}`,
    percent(accuracy),
  ]);
  return (
    <section class="card stack">
      <h2>Topics, the weakest first</h2>
      <DataTable
        label="Topics"
        columns={[
          ['Topic', 'name'],
          ['Right', 'number'],
          ['Share', 'number'],
        ]}
        rows={rows}
      />
    </section>
  );
}

export function Review({ game, report: { missed } }: { game: QuizState; report: ClassReport }) {
  const asked = revealedQuestions(game);
  return (
    <section class="card stack review">
      <h2>Questions to go over</h2>
      {missed.length === 0 ? (
        <p>No question was missed.</p>
      ) : (
        <Solutions
          questions={missed}
          note={({ topic, right, wrong }) =>
            [topic, `missed ${wrong} of ${right + wrong}`].filter(Boolean).join(' · ')
          }
        />
      )}
      {asked.length > 0 && (
        <details>
          <summary>Every question that was asked ({asked.length})</summary>
          <Solutions questions={asked} />
        </details>
      )}
    </section>
  );
}
