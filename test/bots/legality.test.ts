import { simulate, transcribeGame } from 'board-rules/sim';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classicSetups, EDITIONS, WAYS_TO_PLAY } from '../conformance/classic-setups.js';
import { CLASSIC_BOTS } from './table.js';

const RUNS = Number(process.env.BOT_RUNS ?? 15);

const { fromTheStart: _, earlyOrLate, ...anyRules } = classicSetups;
const setups = {
  ...anyRules,
  ...Object.fromEntries(EDITIONS.map((edition) => [edition, earlyOrLate({ edition })])),
  ...Object.fromEntries(
    Object.entries(WAYS_TO_PLAY).map(([rule, value]) => [rule, earlyOrLate({ [rule]: value })]),
  ),
};

const tables = fc.array(fc.constantFrom(...CLASSIC_BOTS), { minLength: 6, maxLength: 6 });

describe('no bot makes an illegal move or loops', () => {
  test.each(Object.keys(setups))('%s', (name) => {
    const plays = ({ players, ...setup }, bots, seed) => {
      const options = { variant: 'classic', bots: bots.slice(0, players), seed, ...setup };
      // The simulator checks every move, and throws at an illegal one or at a loop.
      const { moves } = simulate({ ...options, games: 2, maxTurns: 200 });
      expect(moves).toBeGreaterThan(0);
    };
    return fc.assert(fc.property(setups[name], tables, fc.nat(), plays), {
      seed: 1,
      numRuns: RUNS,
    });
  });
});

describe.each(CLASSIC_BOTS)('%s', (bot) => {
  const options = { variant: 'classic', bots: [bot, bot], games: 1, seed: 1, maxTurns: 400 };

  test('plays a board with nothing to buy', () => {
    const board = [
      { kind: 'go', name: 'Go' },
      { kind: 'tax', name: 'Tax', tax: 2000 },
    ];
    expect(simulate({ ...options, rules: { board, salary: 0 } }).finished).toBe(1);
  });

  test('throws manual dice and the Speed Die for itself', () => {
    const rules = { manualDice: true, speedDie: true };
    const { moves, error } = transcribeGame({ ...options, rules, bots: Array(6).fill(bot) }, 0);
    const rolls = moves.filter(({ type }) => type === 'roll');
    expect(error).toBeNull();
    expect(new Set(rolls.flatMap(({ dice }) => dice))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
    expect(new Set(rolls.map(({ speedDie }) => speedDie))).toEqual(
      new Set([undefined, 1, 2, 3, 'bus', 'mrMonopoly']),
    );
  });
});
