// Which colour group wins most? For each, this counts how often the first to build on it wins.
// Run: npx tsx examples/colour-groups.ts [games] [file for a CSV of the games]
import { writeFileSync } from 'node:fs';
import type { PlayerId } from 'board-rules';
import { estimateShare, type GameResult, gamesCsv, simulate } from 'board-rules/sim';
import { gamesAskedFor, percent } from './simulation/with-progress.js';

const firstBuilders = new Map<string, PlayerId>();
const counts = new Map<string, { built: number; won: number }>();
const results: Omit<GameResult, 'state'>[] = [];

const report = simulate({
  variant: 'classic',
  bots: ['expert', 'expert', 'expert', 'expert'],
  games: gamesAskedFor(2000),
  seed: 'colours',
  onEvent(event, state) {
    if (event.type !== 'buildingsChanged') return;
    const site = state.rules.board[event.square];
    if (site.kind === 'street' && !firstBuilders.has(site.group)) {
      firstBuilders.set(site.group, event.player);
    }
  },
  onGame({ state: _, ...result }) {
    results.push(result);
    for (const [group, builder] of firstBuilders) {
      const { built, won } = counts.get(group) ?? { built: 0, won: 0 };
      const hasWon = result.outcome?.winners.includes(builder);
      counts.set(group, { built: built + 1, won: hasWon ? won + 1 : won });
    }
    firstBuilders.clear();
  },
});

const groups = [...counts]
  .map(([group, { built, won }]) => ({ group, built, ...estimateShare(won, built) }))
  .sort((a, b) => b.value - a.value);
console.log(`In ${report.games} games of four experts, the first to build on a group won:`);
for (const row of groups) {
  console.log(`${row.group.padEnd(12)} ${percent(row)} of ${row.built} games`);
}
console.log('A player who is ahead can afford more groups, so this is not all the group’s doing.');

if (process.argv[3]) writeFileSync(process.argv[3], gamesCsv(report, results));
