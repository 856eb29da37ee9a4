// Has the workers on a queue play one study, and prints its report.
// Run: npx tsx examples/queue/run.ts <Redis URL> [games]
import { reportTable } from 'board-rules/sim';
import { runOnQueue } from './shards.js';

const [url, games = 100_000] = process.argv.slice(2);
if (!url) throw new Error('Give the URL of Redis, such as redis://127.0.0.1:6379.');

const bots = ['expert', 'trader', 'trader', 'trader'] as const;
const study = {
  variant: 'classic',
  bots,
  games: Number(games),
  seed: 'queue',
  rotateSeats: true,
} as const;
console.log(reportTable(await runOnQueue(url, study, 1000), 'bots'));
