import { groupBy, sumOf } from '../model/lists.js';
import type { Leaderboard, LeaderboardGame, LeaderboardResult } from './leaderboard.js';

/** A player's place on a leaderboard. */
export interface LeaderboardRow {
  /** From 1, by `best`. Tied players share a rank. */
  readonly rank: number;
  /** As first recorded. */
  readonly name: string;
  /** Their best game. Any that they lasted through is better than one that put them out. */
  readonly best: LeaderboardResult;
  /** How many they have played. */
  readonly games: number;
  /** How many they won or shared. */
  readonly wins: number;
  /** Their mean score. */
  readonly average: number;
}

const betterFirst = (a: LeaderboardResult, b: LeaderboardResult) =>
  Number(a.disqualified) - Number(b.disqualified) || b.score - a.score;

const spelling = ({ name }: LeaderboardResult) => name.normalize().trim();
const caseless = (result: LeaderboardResult) => spelling(result).toLowerCase();

/** Two seats at a table are two players: told apart by their spelling, or else by their order. */
function resultsByPlayer(games: readonly LeaderboardGame[]): LeaderboardResult[][] {
  const shared = new Set(
    games
      .flatMap(({ results }) => [...groupBy(results, caseless)])
      .filter(([, namesakes]) => new Set(namesakes.map(spelling)).size > 1)
      .map(([name]) => name),
  );
  const nameOf = (result: LeaderboardResult) =>
    shared.has(caseless(result)) ? spelling(result) : caseless(result);
  const seats = games.flatMap(({ results }) =>
    [...groupBy(results, nameOf)].flatMap(([name, namesakes]) =>
      namesakes.map((result, nth) => ({ player: `${nth} ${name}`, result })),
    ),
  );
  const players = groupBy(seats, ({ player }) => player);
  return Array.from(players.values(), (played) => played.map(({ result }) => result));
}

/**
 * Ranks everyone on a leaderboard by their best score. Names that differ only in case, Unicode form
 * or spaces at the ends are one player, unless they have met at a table.
 *
 * @example
 * ```ts
 * import { createLeaderboard, rankLeaderboard } from 'board-rules';
 *
 * for (const { rank, name, best } of rankLeaderboard(createLeaderboard())) {
 *   console.log(rank, name, best.score, best.grade);
 * }
 * ```
 */
export function rankLeaderboard({ games }: Leaderboard): LeaderboardRow[] {
  const rows = resultsByPlayer(games)
    .map((played) => ({
      name: played[0].name,
      best: [...played].sort(betterFirst)[0],
      games: played.length,
      wins: played.filter(({ won }) => won).length,
      average: sumOf(played, ({ score }) => score) / played.length,
    }))
    .sort((a, b) => betterFirst(a.best, b.best));
  let rank = 1;
  return rows.map((row, at) => {
    if (at > 0 && betterFirst(rows[at - 1].best, row.best) !== 0) rank = at + 1;
    return { rank, ...row };
  });
}
