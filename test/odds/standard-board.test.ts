import { describe, expect, test } from 'vitest';
import { expectedRents, landingOdds } from '../../src/odds/index.js';
import {
  COLLINS_INCOME,
  COLLINS_LONG_STAY,
  COLLINS_SHORT_STAY,
  STAY_PER_ROLL,
  STAY_PER_TURN,
} from './published.js';

const places = ({ squares, inJail }) => [...squares, inJail];

describe('the standard board, within 0.0002 points', () => {
  const rollAgain = { rollAgainAfterJailDouble: true };
  test.each([
    [{ jail: 'leave', per: 'roll' }, COLLINS_SHORT_STAY],
    [{ jail: 'leave', per: 'roll', rules: { edition: 'us' } }, COLLINS_SHORT_STAY],
    [{ jail: 'stay', per: 'roll', rules: rollAgain }, COLLINS_LONG_STAY],
    [{ jail: 'stay', per: 'roll' }, STAY_PER_ROLL],
    [{ jail: 'stay', per: 'turn' }, STAY_PER_TURN],
  ])('%j', (options, table) => {
    const percents = places(landingOdds(options)).map((share) => 100 * share);
    expect(percents).toHaveLength(41);
    for (const [at, expected] of places(table).entries()) {
      expect(Math.abs(percents[at] - expected), `place ${at}`).toBeLessThan(0.0002);
    }
    expect(percents.reduce((sum, each) => sum + each)).toBeCloseTo(100, 10);
  });
});

describe.each([
  { per: 'turn', lead: 3.71, ranks: [2, 4, 6] },
  { per: 'roll', lead: 3.13, ranks: [2, 7, 4] },
])('with prisoners rolling for doubles, per $per', ({ per, lead, ranks }) => {
  const { squares, inJail } = landingOdds({ jail: 'stay', per });
  // In Jail takes the place of Go To Jail.
  const shares = squares.with(30, inJail);
  const ranking = [...shares.keys()].sort((a, b) => shares[b] - shares[a]);

  test(`In Jail comes first, at ${lead} times the runner-up`, () => {
    expect(ranking[0]).toBe(30);
    expect(inJail / shares[ranking[1]]).toBeCloseTo(lead, 2);
  });

  test('Trafalgar Square, Vine Street and Fenchurch Street are near the top', () => {
    const rankOf = (square) => ranking.indexOf(square) + 1;
    expect([24, 19, 25].map(rankOf)).toEqual(ranks);
    expect(rankOf(0)).toBe(3);
  });

  test('the Chance squares come last, and Go To Jail is never occupied', () => {
    expect(new Set(ranking.slice(-3))).toEqual(new Set([7, 22, 36]));
    expect(squares[30]).toBe(0);
  });
});

describe('expected rents', () => {
  const rents = expectedRents({ jail: 'leave' });
  const of = (square) => rents.filter((lot) => lot.square === square);

  test.each(Object.entries(COLLINS_INCOME))('square %s earns %j', (square, income) => {
    const levels = of(Number(square));
    expect(levels.map(({ houses }) => houses)).toEqual([0, 0, 1, 2, 3, 4, 5]);
    for (const [at, { rentPerRoll }] of levels.entries()) {
      expect(Math.abs(rentPerRoll - income[at])).toBeLessThan(0.0002);
    }
  });

  test('a hotel on Mayfair costs the deed and five buildings, and pays back at its income', () => {
    const hotel = of(39).at(-1);
    expect(hotel).toMatchObject({ owned: 2, houses: 5, cost: 400 + 5 * 200 });
    expect(hotel.rollsToPayBack).toBeCloseTo(1400 / 52.5193, 3);
  });

  test('Liverpool Street, which no card reaches, earns its rent times its share', () => {
    for (const [at, rent] of [25, 50, 100, 200].entries()) {
      expect(of(35)[at]).toMatchObject({ owned: at + 1, houses: 0, cost: 200 });
      expect(of(35)[at].rentPerRoll).toBeCloseTo(rent * 0.024326, 3);
    }
  });

  test('in the short game the hotel is the fourth step', () => {
    const mayfair = expectedRents({ jail: 'leave', rules: { shortGame: true } }).slice(-6);
    expect(mayfair.map(({ houses }) => houses)).toEqual([0, 0, 1, 2, 3, 5]);
    expect(mayfair.map(({ cost }) => cost)).toEqual([400, 400, 600, 800, 1000, 1200]);
  });
});
