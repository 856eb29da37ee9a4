import { createHash } from 'node:crypto';
import { transcribeGame } from 'board-rules/sim';
import { expect, test } from 'vitest';

// A guard against change, not a proof: every other bot is measured against these decisions.
test('the trader plays as it always has', () => {
  const hash = createHash('sha256');
  for (const rules of [
    {},
    { shortGame: true, speedDie: true },
    { edition: 'uk-1996', houses: 9 },
  ]) {
    const options = { variant: 'classic', bots: Array(4).fill('trader'), games: 1, seed: 0, rules };
    for (let game = 0; game < 40; game++) {
      hash.update(JSON.stringify(transcribeGame(options, game).moves));
    }
  }
  expect(hash.digest('hex').slice(0, 16)).toMatchInlineSnapshot(`"d461b51fa2b4f035"`);
});
