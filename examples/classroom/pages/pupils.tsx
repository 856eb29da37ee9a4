// The teacher's two lists of pupils: to manage them, and to see their results.
import { playerOf } from 'board-rules';
import { DataTable } from '../../../docs/play/quiz/data-table.js';
import { percent } from '../../../docs/play/quiz/words.js';
import { ConfirmButton } from '../../../docs/play/shared/input/confirm.js';
import { MAX_NAME_LENGTH } from '../protocol.js';
import type { Playing, Showing } from './parts.js';

export function Pupils({ lesson, play }: Playing) {
  const { members = [], players, phase, extensions } = lesson.update.view;
  const answered = new Set(extensions.wholeClass.answered.flat().map(({ member }) => member));
  return (
    <ul class="pupils">
      {members.map(({ member, name, player: team }) => (
        <li key={`${member} ${name}`}>
          <input
            aria-label={`Name of ${name}`}
            class="small"
            defaultValue={name}
            maxLength={MAX_NAME_LENGTH}
            onChange={(e) =>
              play({ type: 'renameMember', player: 0, member, name: e.currentTarget.value })
            }
          />
          <select
            aria-label={`Team of ${name}`}
            class="small"
            value={team}
            onChange={(e) =>
              play({ type: 'moveMember', player: 0, member, target: Number(e.currentTarget.value) })
            }
          >
            {players.map(({ id, name: teamName }) => (
              <option key={id} value={id}>
                {teamName}
              </option>
            ))}
          </select>
          <ConfirmButton
            label="Remove"
            class="small danger"
            warning={`${name} will leave the lesson. Their results so far are kept.`}
            onConfirm={() => play({ type: 'removeMember', player: 0, member })}
          />
          <span class="muted">{phase.type === 'answer' && answered.has(member) && 'Answered'}</span>
        </li>
      ))}
    </ul>
  );
}

const NUMBERS = ['Right', 'Wrong', 'No answer', 'Accuracy'].map(
  (title) => [title, 'number'] as const,
);

export function Results({ lesson: { results, update } }: Showing) {
  if (!results) return null;
  return (
    <details class="card">
      <summary>Show each pupil’s grade</summary>
      <DataTable
        label="Results"
        columns={[['Name', 'name'], ['Team'], ['Grade'], ...NUMBERS]}
        rows={results.map(({ name, player, grade, right, wrong, unanswered, accuracy }) => [
          name,
          playerOf(update.view, player).name,
          grade ?? 'Too few questions',
          right,
          wrong,
          unanswered,
          percent(accuracy),
        ])}
      />
    </details>
  );
}
