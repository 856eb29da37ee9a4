// Where do Mega's players land, and how much is the first seat worth in Junior?
// Both editions let players choose where to move, so the exact odds refuse them and we simulate.
// Run: npx tsx examples/editions.ts [games]
import { junior, mega } from 'board-rules/editions';
import { estimateShare, rankSquares, simulate } from 'board-rules/sim';

const games = Number(process.argv[2] ?? 5000);
const traders = (players: number) => Array.from({ length: players }, () => 'trader' as const);
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

const report = simulate({
  variant: mega,
  bots: traders(4),
  games,
  seed: 1,
  rules: { maxRounds: 500 },
});
console.log(
  `Mega: where ${report.turns} turns ended, in ${games} games (${report.finished} finished)`,
);
for (const { rank, name, share } of rankSquares(report).slice(0, 10)) {
  console.log(`${String(rank).padStart(3)}. ${name.padEnd(24)} ${percent(share)}`);
}

console.log('\nJunior: how often the first seat wins');
for (const players of [2, 3, 4]) {
  const { winsBySeat, ties, finished } = simulate({
    variant: junior,
    bots: traders(players),
    games,
    seed: 1,
    rules: { maxRounds: 500 },
  });
  const { value, low, high } = estimateShare(winsBySeat[0], games - ties);
  console.log(
    `${players} players: ${percent(value)} (${percent(low)} to ${percent(high)}), against a fair ${percent(1 / players)}; ${finished} games finished`,
  );
}
