// Which bot wins? Seats rotate, so that nobody keeps the advantage of going first.
// Run: npx tsx examples/tournament.ts [games]
import { reportTable, simulate } from 'board-rules/sim';
import { gamesAskedFor, withProgress } from './simulation/with-progress.js';

const bots = ['expert', 'trader', 'passive', 'random'] as const;
const report = await withProgress('Tournament', gamesAskedFor(4000), (shard) =>
  simulate({ variant: 'classic', bots, seed: 'tournament', rotateSeats: true, ...shard }),
);

for (const part of ['summary', 'bots', 'seats'] as const) {
  console.log(`${reportTable(report, part)}\n`);
}
