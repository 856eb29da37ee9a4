// Does a jackpot on Free Parking make games longer?
// Run: npx tsx examples/jackpot.ts [games]
import { compare, mergeComparisons } from 'board-rules/sim';
import { gamesAskedFor, withProgress } from './simulation/with-progress.js';

const games = gamesAskedFor(10_000);
const bots = ['trader', 'trader', 'trader', 'trader'] as const;

const shards = await withProgress('Jackpot', games, (shard) =>
  compare(
    { variant: 'classic', bots, seed: 'jackpot', ...shard },
    { rules: { freeParkingJackpot: true } },
  ),
);
const { rounds, finished } = mergeComparisons(shards);

console.log(`Four traders played ${games} seeds without a jackpot, and then with one.`);
console.log(rounds.sentence);
console.log(finished.sentence);
console.log('A game stopped at 4,000 turns counts only as long as it had lasted.');
