// Fits the expert's model, and rewrites src/bots/expert/coefficients.ts.
// Run: npm run train -- [--guest path/to/bot.mjs#exportName] [--seed text] [--games n] [--out file]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Model } from '../../src/bots/expert/play/valuation.js';
import { loadGuest } from '../../test/bench/sparring/guest.js';
import { train } from './train.js';

/** Each generation's share of the games. The later ones play better, so they teach more. */
const GENERATIONS = [0.1, 0.2, 0.3, 0.4];

function sourceOf({ network, answers }: Model, origin: string): string {
  const list = (values: readonly number[]) => `[${values.join(', ')}]`;
  const units = network.map(
    ({ weights, bias, output }) =>
      `    { bias: ${bias}, output: ${output}, weights: ${list(weights)} },`,
  );
  return `// Written by \`npm run train\`, so do not edit it. ${origin}
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: these are fitted numbers

import type { Model } from './play/valuation.js';

// biome-ignore format: one unit on each line
export const COEFFICIENTS: Model = {
  network: [
${units.join('\n')}
  ],
  answers: ${list(answers)},
};
`;
}

const { values } = parseArgs({
  options: {
    guest: { type: 'string', multiple: true, default: [] },
    seed: { type: 'string', default: 'expert' },
    games: { type: 'string', default: '32000' },
    out: { type: 'string', default: 'src/bots/expert/coefficients.ts' },
  },
});
const { seed, out } = values;
const games = Number(values.games);
if (!Number.isInteger(games) || games < 100) {
  throw new Error(`--games must be a whole number from 100, not "${values.games}".`);
}
const generations = GENERATIONS.map((share) => Math.round(share * games));
const guests = await Promise.all(values.guest.map(loadGuest));
const model = train({ seed, generations, guests, log: console.log });
const names = guests.map((guest) => guest.displayName ?? guest.name).join(', ') || 'none';
writeFileSync(out, sourceOf(model, `Seed: ${seed}. Games: ${games}. Guests: ${names}.`));
