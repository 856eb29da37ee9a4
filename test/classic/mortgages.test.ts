import { describe, expect, test } from 'vitest';
import { ada, BROWNS, bo, cash, cy, MAYFAIR, PARK_LANE, play, refusal, start } from './table.js';

describe('a mortgage', () => {
  test.each([
    ['Mayfair', 200, 220, MAYFAIR],
    ['Park Lane', 175, 193, PARK_LANE],
    ['a utility', 75, 83, 12],
  ])('on %s raises %i, and lifts for %i', (_, raised, lifted, square) => {
    const mortgaged = play(start({ deeds: [ada.owns([square])] }), ada.mortgages(square));
    expect([cash(mortgaged)[0], mortgaged.squares[square].mortgaged]).toEqual([
      1500 + raised,
      true,
    ]);
    const clear = play(mortgaged, ada.lifts(square));
    expect([cash(clear)[0], clear.squares[square].mortgaged]).toEqual([
      1500 + raised - lifted,
      false,
    ]);
  });

  test('waits until the whole group has no buildings', () => {
    const game = start({ deeds: [ada.owns(BROWNS, [0, 1])] });
    expect(refusal(game, ada.mortgages(1))).toBe('group-has-buildings');
    expect(refusal(play(game, ada.sells(3)), ada.mortgages(1))).toBeUndefined();
  });

  test('is taken and lifted once, by the owner, for cash', () => {
    const game = start({
      players: [{ cash: 219 }],
      deeds: [ada.owns([1]), ada.ownsMortgaged([MAYFAIR])],
    });
    const moves = [ada.mortgages(MAYFAIR), ada.lifts(1), bo.mortgages(1), ada.lifts(MAYFAIR)];
    expect(moves.map((move) => refusal(game, move))).toEqual([
      'already-mortgaged',
      'not-mortgaged',
      'not-owner',
      'cannot-afford',
    ]);
  });
});

describe('receiving a mortgaged lot', () => {
  const handOver = (from, to) => [from.offers(to, { squares: [MAYFAIR] }), to.accepts];
  const received = () =>
    play(start({ deeds: [ada.ownsMortgaged([MAYFAIR])] }), ...handOver(ada, bo));
  const liftingCost = (game) => cash(game)[1] - cash(play(game, bo.lifts(MAYFAIR)))[1];

  test('by trade costs the 10% at once', () => {
    expect(cash(received())).toEqual([1500, 1480, 1500]);
    expect(received().squares[MAYFAIR]).toMatchObject({ owner: 2, mortgaged: true });
  });

  test('it lifts for the principal alone until the receiver’s own next roll', () => {
    const beforeHisRoll = play(received(), ada.rolls(4, 6), ada.endsTurn);
    expect(liftingCost(received())).toBe(200);
    expect(liftingCost(beforeHisRoll)).toBe(200);
    expect(liftingCost(play(beforeHisRoll, bo.rolls(4, 6)))).toBe(220);
  });

  test('that covers one lifting, not a new mortgage', () => {
    expect(liftingCost(play(received(), bo.lifts(MAYFAIR), bo.mortgages(MAYFAIR)))).toBe(220);
  });

  test('each new owner pays again', () => {
    expect(cash(play(received(), ...handOver(bo, cy), ...handOver(cy, bo)))).toEqual([
      1500, 1460, 1480,
    ]);
  });

  test('by bankruptcy costs the 10% of each, rounded up, as a debt if need be', () => {
    const deeds = [ada.ownsMortgaged([12, PARK_LANE, MAYFAIR]), bo.owns([5])];
    const owing = play(
      start({ players: [{ cash: 0 }, { cash: 45 }], deeds }),
      ada.rolls(2, 3),
      ada.goesBankrupt,
    );
    expect(owing.phase).toMatchObject({
      debtor: 2,
      creditor: 0,
      amount: 8 + 18 + 20,
      reason: 'interest',
    });
    const game = play(owing, bo.mortgages(5), bo.paysDebt, bo.lifts(12));
    expect(cash(game)[1]).toBe(45 + 100 - 46 - 75);
  });
});
