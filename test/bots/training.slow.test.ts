import { defineBot, passive } from 'board-rules/bots';
import { simulate } from 'board-rules/sim';
import { expect, test } from 'vitest';
import { train } from '../../scripts/train-expert/train.js';
import { playWith } from '../../src/bots/expert/tactics.js';

const trained = (seed, generations, guests = []) => train({ seed, generations, guests, log() {} });

test('the seed and the guests decide the coefficients', () => {
  const model = trained('a', [50, 25]);
  expect(trained('a', [50, 25])).toEqual(model);
  expect(trained('b', [50, 25])).not.toEqual(model);
  expect(trained('a', [50, 25], [passive])).not.toEqual(model);
});

test('a short training without guests gives a bot that beats the trader', () => {
  const pupil = defineBot({ trusted: true }, playWith(trained('a', [1200])));
  const bots = [pupil, 'trader', 'trader', 'trader'];
  const { wins } = simulate({ variant: 'classic', bots, games: 200, seed: 1, rotateSeats: true });
  // Par is 50 wins, with a standard deviation of 6.
  expect(wins[0]).toBeGreaterThan(70);
}, 300_000);
