import {
  createLeaderboard,
  isRight,
  type Leaderboard,
  loadLeaderboard,
  type QuizView,
  recordGame,
  saveLeaderboard,
} from 'board-rules/quiz';
import { type Codec, storedNames, useStored } from '../../shared/storage.js';
import { count } from '../words.js';

const PREFIX = 'quiz-leaderboard:';

const codec: Codec<Leaderboard> = { read: loadLeaderboard, write: saveLeaderboard };

/** Scores compare only under like rules, so each bank and length of game has its own leaderboard. */
export const leagueOf = (bank: string, rounds: number | null) =>
  `${bank}, ${rounds === null ? 'no round limit' : count(rounds, 'round')}`;

export const storedLeagues = () =>
  storedNames()
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.slice(PREFIX.length))
    .sort(new Intl.Collator('en', { numeric: true }).compare);

/** It loads once, so a component that changes league needs that as its `key`. */
export function useLeaderboard(league: string) {
  const stored = useStored(PREFIX + league, codec);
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

export type League = ReturnType<typeof useLeaderboard>;
