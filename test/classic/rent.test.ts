import { describe, expect, test } from 'vitest';
import {
  ada,
  bo,
  cash,
  cy,
  DARK_BLUES,
  LIGHT_BLUES,
  MAYFAIR,
  PARK_LANE,
  play,
  start,
} from './table.js';

/** What Bo collects when Ada throws 3 and lands on `square`. */
function rentAt(square, deeds, rules = {}) {
  const game = play(start({ players: [{ square: square - 3 }], deeds, rules }), ada.rolls(1, 2));
  const rent = cash(game)[1] - 1500;
  expect(cash(game)[0]).toBe(1500 - rent);
  return rent;
}

describe('streets', () => {
  test('a whole group doubles the rent, but only in one player’s hands', () => {
    expect(rentAt(MAYFAIR, [bo.owns([MAYFAIR])])).toBe(50);
    expect(rentAt(MAYFAIR, [bo.owns([MAYFAIR]), cy.owns([PARK_LANE])])).toBe(50);
    expect(rentAt(MAYFAIR, [bo.owns(DARK_BLUES)])).toBe(100);
  });

  test('an unbuilt street is doubled even when others in its group are built on', () => {
    expect(rentAt(9, [bo.owns(LIGHT_BLUES, [1, 1, 0])])).toBe(16);
  });

  test('buildings charge what the deed says, undoubled', () => {
    const rents = [1, 2, 3, 4, 5].map((built) => rentAt(9, [bo.owns(LIGHT_BLUES, built)]));
    expect(rents).toEqual([40, 100, 300, 450, 600]);
  });

  test('a mortgaged lot collects nothing, nor does one’s own', () => {
    expect(rentAt(MAYFAIR, [bo.ownsMortgaged([MAYFAIR])])).toBe(0);
    expect(rentAt(MAYFAIR, [ada.owns([MAYFAIR])])).toBe(0);
  });

  test.each([
    ['uk', 100],
    ['us', 100],
    ['uk-1996', 50],
  ])(
    'with the rest of its group mortgaged, the most expensive street in %s charges %i',
    (edition, rent) => {
      expect(
        rentAt(MAYFAIR, [bo.owns([MAYFAIR]), bo.ownsMortgaged([PARK_LANE])], { edition }),
      ).toBe(rent);
    },
  );
});

describe('stations and utilities', () => {
  test('stations charge by the number owned', () => {
    const rents = [1, 2, 3, 4].map((count) =>
      rentAt(5, [bo.owns([5, 15, 25, 35].slice(0, count))]),
    );
    expect(rents).toEqual([25, 50, 100, 200]);
    expect(rentAt(5, [bo.owns([5]), cy.owns([15, 25, 35])])).toBe(25);
  });

  test('one utility charges 4 times the arriving roll, and both 10 times', () => {
    expect(rentAt(12, [bo.owns([12])])).toBe(12);
    expect(rentAt(12, [bo.owns([12, 28])])).toBe(30);
  });

  test('it is the last roll that counts, not the whole turn’s', () => {
    const game = play(
      start({ players: [{ square: 10 }], deeds: [bo.owns([28])] }),
      ada.rolls(5, 5),
      ada.rolls(3, 5),
    );
    expect(cash(game)[1]).toBe(1532);
  });

  test('mortgaged ones count toward the number, and collect nothing', () => {
    const deeds = [bo.owns([5, 12]), bo.ownsMortgaged([15, 25, 28])];
    expect([5, 12, 15, 28].map((square) => rentAt(square, deeds))).toEqual([100, 30, 0, 0]);
  });
});

test('an owner in jail collects', () => {
  const game = start({ players: [{}, { inJail: true }], deeds: [bo.owns([5])] });
  expect(cash(play(game, ada.rolls(2, 3)))).toEqual([1475, 1525, 1500]);
});
