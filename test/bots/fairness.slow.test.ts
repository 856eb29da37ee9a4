import { simulate } from 'board-rules/sim';
import { expect, test } from 'vitest';
import { CLASSIC_BOTS } from './table.js';

const SEATS = [1, 2, 3, 4];
const GAMES = { trader: 5000, expert: 500, passive: 300, random: 60 };

/** The 99.9th percentile of chi-squared with three degrees of freedom. */
const CRITICAL = 16.27;

// With the start shared equally, nothing but a bot's bias tells one seat from another.
test.each(CLASSIC_BOTS)('four of %s win equally often in every seat', (bot) => {
  const wins = SEATS.map(() => 0);
  for (const current of SEATS) {
    const { winsBySeat } = simulate({
      variant: 'classic',
      bots: Array(4).fill(bot),
      games: GAMES[bot],
      seed: `fair ${current}`,
      position: { current },
      maxTurns: 400,
      onGame({ outcome, state }) {
        const cash = state.players.map((player) => player.cash);
        if (!outcome) wins[cash.indexOf(Math.max(...cash))]++;
      },
    });
    for (const [seat, won] of winsBySeat.entries()) wins[seat] += won;
  }
  const even = GAMES[bot];
  expect(wins.reduce((sum, won) => sum + (won - even) ** 2 / even, 0)).toBeLessThan(CRITICAL);
});
