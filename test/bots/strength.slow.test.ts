import { simulate } from 'board-rules/sim';
import { expect, test } from 'vitest';
import { blocker, swapper } from '../bench/sparring/index.js';

// The banker is left to the benchmark, so that nobody tunes the expert to get past it here.
test.each(
  [swapper, blocker].flatMap((bot) => [null, 30].map((limit) => [bot.displayName, limit, bot])),
)(
  'the expert wins at least 35 games in 100 against three of %s, with maxRounds %s',
  (_, maxRounds, rival) => {
    const { wins, games } = simulate({
      variant: 'classic',
      bots: ['expert', rival, rival, rival],
      games: 600,
      seed: 'test',
      rules: { maxRounds },
      rotateSeats: true,
      maxTurns: 400,
    });
    expect(wins[0] / games).toBeGreaterThanOrEqual(0.35);
  },
);
