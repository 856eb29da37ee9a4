import { type Leaderboard, type LeaderboardResult, rankLeaderboard } from 'board-rules/quiz';
import { DataTable } from '../data-table.js';
import { startOf } from '../lesson.js';
import { NO_GRADE } from '../words.js';

interface Props {
  of: Leaderboard;
  showGrades: boolean;
}

function graded(result: LeaderboardResult, showGrade: boolean): string {
  const { score, grade, reason, disqualified } = result;
  const gradeNote = reason ? `no grade: ${NO_GRADE[reason]}` : grade;
  const notes = [showGrade && gradeNote, disqualified && 'out'].filter(Boolean);
  return notes.length > 0 ? `${score} (${notes.join(', ')})` : `${score}`;
}

const dateOf = (id: string) =>
  startOf(id)?.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function Ranking({ of, showGrades }: Props) {
  const rows = rankLeaderboard(of).map(({ rank, name, best, games, wins, average }) => [
    rank,
    name,
    graded(best, showGrades),
    games,
    wins,
    average.toFixed(1),
  ]);
  const figures = ['Best', 'Games', 'Wins', 'Mean'].map((name) => [name, 'number'] as const);
  return (
    <DataTable label="Leaderboard" columns={[['#'], ['Name', 'name'], ...figures]} rows={rows} />
  );
}

/** Each game, the newest first. */
export function Games({ of, showGrades }: Props) {
  const rows = of.games.map(({ id, rounds, results }) => [
    dateOf(id),
    results.map((result, seat) => (
      <div key={seat}>
        {result.name}: {graded(result, showGrades)}
      </div>
    )),
    rounds,
  ]);
  const columns = [
    ['Game'],
    [showGrades ? 'Scores and grades' : 'Scores', 'name'],
    ['Rounds', 'number'],
  ] as const;
  return <DataTable label="Games" columns={columns} rows={rows.reverse()} />;
}
