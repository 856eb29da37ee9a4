import { type Leaderboard, type LeaderboardResult, rankLeaderboard } from 'board-rules/quiz';
import { DataTable } from '../data-table.js';
import { startOf } from '../lesson.js';

const graded = ({ score, grade, disqualified }: LeaderboardResult) =>
  `${score} (${grade}${disqualified ? ', out' : ''})`;

const dateOf = (id: string) =>
  startOf(id)?.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function Ranking({ of }: { of: Leaderboard }) {
  const rows = rankLeaderboard(of).map(({ rank, name, best, games, wins, average }) => [
    rank,
    name,
    graded(best),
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
export function Games({ of }: { of: Leaderboard }) {
  const rows = of.games.map(({ id, rounds, results }) => [
    dateOf(id),
    results.map((result, seat) => (
      <div key={seat}>
        {result.name}: {graded(result)}
      </div>
    )),
    rounds,
  ]);
  const columns = [['Game'], ['Scores and grades', 'name'], ['Rounds', 'number']] as const;
  return <DataTable label="Games" columns={columns} rows={rows.reverse()} />;
}
