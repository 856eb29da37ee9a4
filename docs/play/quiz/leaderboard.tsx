import {
  createLeaderboard,
  isRight,
  type Leaderboard as Kept,
  loadLeaderboard,
  type QuizView,
  rankLeaderboard,
  recordGame,
  saveLeaderboard,
} from 'board-rules/quiz';
import { useRef } from 'preact/hooks';
import { ConfirmButton } from '../shared/confirm-button.js';
import { type Codec, useStored } from '../shared/storage.js';
import { StorageNotice } from '../shared/storage-notice.js';
import { DataTable } from './data-table.js';
import { count } from './words.js';

const codec: Codec<Kept> = { read: loadLeaderboard, write: saveLeaderboard };

/** Scores compare only under like rules, so each bank and length of game has its own leaderboard. */
export const leagueOf = (bank: string, rounds: number | null) =>
  `${bank}, ${rounds === null ? 'no round limit' : count(rounds, 'round')}`;

/** It loads once, so a component that changes league needs that as its `key`. */
export function useLeaderboard(league: string) {
  const stored = useStored(`quiz-leaderboard:${league}`, codec);
  const kept = stored.value ?? createLeaderboard();
  return {
    league,
    kept,
    stored,
    record(game: QuizView, id: string) {
      const recorded = recordGame(kept, game, id);
      if (isRight(recorded) && recorded.right !== kept) stored.set(recorded.right);
    },
    strike: (id: string) =>
      stored.set({ ...kept, games: kept.games.filter((game) => game.id !== id) }),
  };
}

export function Leaderboard({ of }: { of: ReturnType<typeof useLeaderboard> }) {
  const { league, kept, stored } = of;
  const card = useRef<HTMLElement>(null);
  const clear = () => {
    stored.set(undefined);
    card.current?.focus();
  };
  const rows = rankLeaderboard(kept).map(({ rank, name, best, games, wins, average }) => [
    rank,
    name,
    `${best.score}${best.disqualified ? ' (out)' : ''}`,
    games,
    wins,
    average.toFixed(1),
  ]);
  const figures = ['Best', 'Games', 'Wins', 'Mean'].map((name) => [name, 'number'] as const);
  return (
    <section class="card stack" ref={card} tabIndex={-1}>
      <header>
        <h2>Leaderboard</h2>
        <p class="muted">{league}. It is kept in this browser.</p>
      </header>
      <StorageNotice of={stored} />
      {rows.length === 0 ? (
        <p>No game has finished yet.</p>
      ) : (
        <>
          <DataTable
            label="Leaderboard"
            columns={[['#'], ['Name', 'name'], ...figures]}
            rows={rows}
          />
          <p>
            <ConfirmButton
              label="Clear the leaderboard"
              warning={`erase ${count(kept.games.length, 'game')}`}
              class="small"
              onConfirm={clear}
            />
          </p>
        </>
      )}
    </section>
  );
}
