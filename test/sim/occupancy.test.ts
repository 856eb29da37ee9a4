import { landingOdds, simulate } from 'board-rules/sim';
import { describe, expect, test } from 'vitest';
import { totalOf } from './setups.js';

/** The largest gap between counts and odds, in standard errors of independent draws. */
function worstGap(occupancy, odds) {
  const total = totalOf(occupancy);
  const counts = [...occupancy.squares, occupancy.inJail];
  const gaps = [...odds.squares, odds.inJail].map((share, at) => {
    if (share === 0) return counts[at] === 0 ? 0 : Number.POSITIVE_INFINITY;
    // One stay in jail is up to three turns in a row, which up to triples the variance.
    const clumping = at === odds.squares.length ? 3 : 1;
    return Math.abs(counts[at] - share * total) / Math.sqrt(clumping * total * share * (1 - share));
  });
  return Math.max(...gaps);
}

describe.each([
  ['the standard dice', {}],
  ['four-sided dice and one turn in jail', { dice: { sides: 4 }, jailTurns: 1 }],
])('two million rolls of passive bots, with %s', (_, rules) => {
  // Many games, as a deck keeps its order all game; long ones, so that the start on GO fades.
  const report = simulate({
    variant: 'classic',
    bots: ['passive', 'passive'],
    games: 200,
    seed: 'occupancy',
    maxRolls: 10_000,
    rules: { ...rules, startingCash: 1e8 },
  });
  const odds = (per, more) => landingOdds({ rules, jail: 'stay', jailCards: 'held', per, ...more });

  test.each([
    ['turn', report.occupancy, report.occupancyPerRoll],
    ['roll', report.occupancyPerRoll, report.occupancy],
  ])('match the exact odds per %s, and not the wrong ones', (per, occupancy, other) => {
    expect(worstGap(occupancy, odds(per))).toBeLessThan(4.5);
    expect(worstGap(occupancy, odds(per, { jailCards: 'returned' }))).toBeGreaterThan(10);
    expect(worstGap(other, odds(per))).toBeGreaterThan(10);
  });
});
