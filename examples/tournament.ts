// Which bot wins? Each sits in every seat equally often, so nobody keeps the first move.
// Run: npx tsx examples/tournament.ts [games]
import { tournament } from 'board-rules/sim';
import { gamesAskedFor, percent } from './simulation/with-progress.js';

const { ranking, games, undecided } = tournament({
  variant: 'classic',
  bots: ['expert', 'trader', 'passive', 'random'],
  players: 3,
  games: gamesAskedFor(2000),
  seed: 'tournament',
  rules: { maxRounds: 100 },
});

console.log(`${games} games at tables of three, ${undecided} of them without a winner.`);
for (const bot of ranking) {
  console.log(`${bot.rank}. ${bot.name.padEnd(8)} won ${percent(bot)} of ${bot.games} games`);
}
