// Shards merge into exactly the whole run's report, so a long run can stop to draw between them.
import { setImmediate } from 'node:timers/promises';
import { progress } from '@clack/prompts';
import { mergeReports, type Shard, type SimulationReport } from 'board-rules/sim';

const STEPS = 100;

/** The full number of games, or the script's first argument in its place. */
export function gamesAskedFor(full: number): number {
  const games = Number(process.argv[2] ?? full);
  if (Number.isInteger(games) && games > 1) return games;
  console.error(`The number of games must be a whole number from 2, not "${process.argv[2]}".`);
  process.exit(2);
}

export async function withProgress(
  title: string,
  games: number,
  play: (shard: Shard) => SimulationReport,
): Promise<SimulationReport> {
  const bar = process.stdout.isTTY ? progress({ max: games }) : undefined;
  const size = Math.ceil(games / STEPS);
  const reports = [];
  bar?.start(title);
  for (let firstGame = 0; firstGame < games; firstGame += size) {
    const shard = { firstGame, games: Math.min(size, games - firstGame) };
    reports.push(play(shard));
    bar?.advance(shard.games);
    await setImmediate();
  }
  bar?.stop(title);
  return mergeReports(reports);
}
