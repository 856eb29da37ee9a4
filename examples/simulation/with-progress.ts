// Shards merge into exactly the whole run's report, so a long run can stop to draw between them.
import { setImmediate } from 'node:timers/promises';
import { progress } from '@clack/prompts';
import type { Estimate, Shard } from 'board-rules/sim';

const STEPS = 100;

/** The full number of games, or the script's first argument in its place. */
export function gamesAskedFor(full: number): number {
  const games = Number(process.argv[2] ?? full);
  if (Number.isInteger(games) && games > 1) return games;
  console.error(`The number of games must be a whole number from 2, not "${process.argv[2]}".`);
  process.exit(2);
}

/** A share with its 95% interval. */
export function percent({ value, low, high }: Estimate): string {
  const [share, from, to] = [value, low, high].map((end) => (100 * end).toFixed(1));
  return `${share}% (${from} to ${to})`;
}

export async function withProgress<Result>(
  title: string,
  games: number,
  play: (shard: Shard) => Result,
): Promise<Result[]> {
  const bar = process.stdout.isTTY ? progress({ max: games }) : undefined;
  const size = Math.ceil(games / STEPS);
  const results = [];
  bar?.start(title);
  for (let firstGame = 0; firstGame < games; firstGame += size) {
    const shard = { firstGame, games: Math.min(size, games - firstGame) };
    results.push(play(shard));
    bar?.advance(shard.games);
    await setImmediate();
  }
  bar?.stop(title);
  return results;
}
