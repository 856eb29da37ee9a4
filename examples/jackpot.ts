// Does a jackpot on Free Parking make games longer?
// Run: npx tsx examples/jackpot.ts [games]
import { type Estimate, estimateRounds, estimateShare, simulate } from 'board-rules/sim';
import { gamesAskedFor, withProgress } from './simulation/with-progress.js';

const games = gamesAskedFor(10_000);
const bots = ['trader', 'trader', 'trader', 'trader'] as const;

function show({ value, low, high }: Estimate, scale = 1): string {
  const [mean, from, to] = [value, low, high].map((end) => (end * scale).toFixed(1));
  return `${mean} (${from} to ${to})`;
}

async function roundsOf(title: string, freeParkingJackpot: boolean): Promise<Estimate> {
  // Each has a seed of its own, which makes the two samples independent.
  const report = await withProgress(title, games, (shard) =>
    simulate({ variant: 'classic', bots, seed: title, rules: { freeParkingJackpot }, ...shard }),
  );
  const rounds = estimateRounds(report);
  const finished = estimateShare(report.finished, games);
  console.log(`${title}: ${show(rounds)} rounds; ${show(finished, 100)} percent finished`);
  return rounds;
}

console.log(`Four traders, ${games} games each way, with 95% intervals.`);
const plain = await roundsOf('No jackpot', false);
const jackpot = await roundsOf('Jackpot', true);

const value = jackpot.value - plain.value;
const reach = Math.hypot(jackpot.high - jackpot.value, plain.high - plain.value);
console.log(`Difference: ${show({ value, low: value - reach, high: value + reach })} rounds`);
if (Math.abs(value) <= reach) console.log('These games cannot tell the two apart.');
else console.log(`The jackpot makes games ${value > 0 ? 'longer' : 'shorter'}.`);
console.log('A game stopped at 4,000 turns counts only as long as it had lasted.');
