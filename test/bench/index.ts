// The benchmark: `npm run bench`, or `npm run bench -- traders peer` for some of it.
// docs/performance.md has the method.
import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { ROUNDS, spread } from './method.js';

const LINES = {
  traders: 'simulate, four traders, a turn (at most 130)',
  tradersMixed: 'the same, after applyMove has run in the thread',
  tradersSpread: 'the same, in a variant that is spread from classic',
  hooks: 'three empty hooks against plain classic (at most 1.5)',
  mega: 'a turn of Mega against a turn of classic (at most 2)',
  passive: 'simulate, four passive bots, a turn',
  untrusted: 'four untrusted bots against traders (at most 20)',
  listing: 'bots that call legalMoves, likewise (at most 10)',
  experts: 'four experts, likewise (at most 30)',
  quickChances: 'quickWinChances, a call (well under 1,000)',
  onEvent: 'traders with onEvent, likewise',
  playout: 'a playout against applyMove (at least 20)',
  applyMove: 'applyMove, a move',
  applyMoveMixed: 'the same, after simulate has run in the thread',
  history: 'recordMove against applyMove, 40,000 moves (under 3)',
  denseTexts: 'texts of 15 MB, in a heap of 192 MB',
  peer: 'applyMove against boardgame.io',
  odds: 'landingOdds, first call (under 50 ms)',
  leaderboard: 'recordGame, 10,000 games against 1,000 (linear is 10)',
  memory: 'live heap during simulate',
  endings: 'four traders end in 500 rounds (at least 98%)',
  strength: 'expert against three of each (traders: at least 60%)',
  megaStrength: 'expert against three traders in Mega (at least 40%)',
  duels: 'two experts end in 500 rounds (at least 90%)',
  sparring: 'each sparring bot against three traders',
  leaps: 'endTurns that move a chance 25 points (under 1%)',
  calibration: 'winChances against what then happened',
  quickCalibration: 'quickWinChances against what then happened',
  workers: 'two workers against one, 240,000 games (at least 1.7)',
  workersBrief: 'the same, 60,000 games',
};

/** What one path teaches the compiler slows the other, so no two measures share a process. */
function measure(name, input = null) {
  const script = fileURLToPath(new URL('./measure.ts', import.meta.url));
  const output = execFileSync(process.execPath, ['--expose-gc', '--import', 'tsx', script, name], {
    input: JSON.stringify(input),
    env: { ...process.env, NODE_ENV: 'production' },
    maxBuffer: 2 ** 26,
  });
  return JSON.parse(String(output));
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(LINES);
const unknown = names.find((name) => !Object.hasOwn(LINES, name));
if (unknown)
  throw new Error(`No measure "${unknown}". Choose from ${Object.keys(LINES).join(', ')}.`);

console.log(`Node ${process.version}, ${cpus()[0]?.model}, ${availableParallelism()} cores`);
console.log(`Medians of ${ROUNDS}, with the range. A step is the yardstick's.\n`);
const records = measure('records');
const coldOdds = () => `${spread(Array.from({ length: ROUNDS }, () => measure('odds')))} ms`;
for (const name of names) {
  console.log(LINES[name].padEnd(54), name === 'odds' ? coldOdds() : measure(name, records));
}
