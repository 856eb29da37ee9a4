import { awaiting, createGame } from 'board-rules';
import { describe, expect, test } from 'vitest';
import {
  ada,
  BROWNS,
  bo,
  CHANCE,
  CHEST,
  cash,
  cy,
  due,
  houses,
  MAYFAIR,
  play,
  refusal,
  start,
  told,
} from './table.js';

describe('the turn', () => {
  test('player 1 starts, and everyone is on GO with 1,500', () => {
    const game = createGame({ variant: 'classic', players: 6, seed: 1 });
    expect(awaiting(game)).toEqual([1]);
    expect(game.players).toMatchObject(Array(6).fill({ square: 0, cash: 1500 }));
    expect(refusal(start(), bo.rolls(4, 6))).toBe('not-your-turn');
  });

  test('a turn is a roll, settling the square, and its end', () => {
    expect(refusal(start(), ada.endsTurn)).toBe('wrong-phase');
    const landed = play(start(), ada.rolls(1, 2));
    expect(refusal(landed, ada.endsTurn)).toBe('wrong-phase');
    const settled = play(landed, ada.buys);
    expect(refusal(settled, ada.rolls(1, 2))).toBe('wrong-phase');
    expect(refusal(settled, bo.endsTurn)).toBe('not-your-turn');
    expect(due(play(settled, ada.endsTurn))).toBe('Bo: roll');
  });

  test('the turn goes round the table', () => {
    const visits = [ada, bo, cy].flatMap((player) => [player.rolls(4, 6), player.endsTurn]);
    expect(play(start(), ...visits)).toMatchObject({ current: 1, round: 2 });
  });

  test('after a double the player must roll again', () => {
    const game = play(start(), ada.rolls(3, 3), ada.buys);
    expect(due(game)).toBe('Ada: roll');
    expect(refusal(game, ada.endsTurn)).toBe('wrong-phase');
    expect(due(play(game, ada.rolls(1, 3)))).toBe('Ada: endTurn');
  });

  test('dice are given exactly when they are manual, and must be real', () => {
    expect(refusal(start(), { type: 'roll', player: 1 })).toBe('dice-required');
    expect(refusal(start(), ada.rolls(1, 7))).toBe('invalid-dice');
    expect(refusal(start({ rules: { manualDice: false } }), ada.rolls(1, 2))).toBe(
      'dice-not-allowed',
    );
  });
});

describe('salary', () => {
  test.each([
    ['passing', 39, [5, 6]],
    ['landing on', 35, [2, 3]],
  ])('%s GO pays 200', (_, square, dice) => {
    expect(cash(play(start({ players: [{ square }] }), ada.rolls(...dice)))[0]).toBe(1700);
  });

  test('leaving GO pays nothing more', () => {
    const game = play(start({ players: [{ square: 36 }] }), ada.rolls(2, 2), ada.rolls(4, 6));
    expect(cash(game)[0]).toBe(1700);
  });

  test('passing GO and then drawing Advance to GO pays 400', () => {
    const game = start({ players: [{ square: 39 }], decks: { communityChest: [CHEST.go] } });
    expect(play(game, ada.rolls(1, 2)).players[0]).toMatchObject({ square: 0, cash: 1900 });
  });
});

describe('going to jail', () => {
  test('a third double jails without moving, so without the salary that it would earn', () => {
    const before = start({ players: [{ square: 10 }], deeds: [ada.owns([32])] });
    const game = play(before, ada.rolls(5, 5), ada.rolls(6, 6), ada.rolls(5, 5));
    expect(game.players[0]).toMatchObject({ square: 10, inJail: true, cash: 1500 });
    expect(told(game, 'moved')).toMatchObject([{ from: 32, to: 10, direction: 'direct' }]);
    expect(due(game)).toBe('Ada: endTurn');
  });

  test('doubles are counted afresh in each turn', () => {
    const before = start({ deeds: [ada.owns([23])] });
    const game = play(before, ada.rolls(5, 5), ada.rolls(5, 5), ada.rolls(1, 2), ada.endsTurn);
    expect(play(game, bo.rolls(5, 5)).players[1]).toMatchObject({ square: 10, inJail: false });
  });

  test('Go To Jail ends the rolling, even after a double, and pays no salary', () => {
    const game = play(start({ players: [{ square: 26 }] }), ada.rolls(2, 2));
    expect(game.players[0]).toMatchObject({ square: 10, inJail: true, cash: 1500 });
    expect(due(game)).toBe('Ada: endTurn');
  });

  test('a salary earned on the way to the card is kept', () => {
    const before = start({ players: [{ square: 39 }], decks: { chance: [CHANCE.jail] } });
    const game = play(before, ada.rolls(4, 4));
    expect(game.players[0]).toMatchObject({ inJail: true, cash: 1700 });
    expect(due(game)).toBe('Ada: endTurn');
  });
});

describe('charges', () => {
  test('rent is collected without being asked for', () => {
    const game = play(start({ deeds: [bo.owns([3])] }), ada.rolls(1, 2));
    expect(cash(game)).toEqual([1496, 1504, 1500]);
    expect(told(game, 'paid')).toEqual([
      { type: 'paid', from: 1, to: 2, amount: 4, reason: 'rent', square: 3 },
    ]);
  });

  test('Income Tax is 200, Super Tax 100, and Free Parking nothing', () => {
    const fourOn = (square) => cash(play(start({ players: [{ square }] }), ada.rolls(1, 3)))[0];
    expect([0, 34, 16].map(fourOn)).toEqual([1300, 1400, 1500]);
  });
});

describe('when property is seen to', () => {
  const holdings = (player) => [
    player.owns(BROWNS, 1),
    player.owns([MAYFAIR]),
    player.ownsMortgaged([15]),
  ];
  const raising = (player) => [player.sells(1), player.mortgages(MAYFAIR)];
  const spending = (player) => [player.builds(1), player.lifts(15), player.offers(cy, { cash: 1 })];
  const refusals = (game, moves) => moves.map((move) => refusal(game, move) ?? 'allowed');
  const [ALLOWED, NOT_NOW] = ['allowed', 'wrong-phase'];

  test.each([
    ['a roll', []],
    ['the end of a turn', [ada.rolls(4, 6)]],
  ])('while the game awaits %s, a prisoner may do it all out of turn', (_, moves) => {
    const before = play(start({ players: [{}, { inJail: true }], deeds: holdings(bo) }), ...moves);
    const game = play(before, ...raising(bo), ...spending(bo), cy.accepts);
    expect(cash(game)[1]).toBe(1500 + 25 + 200 - 50 - 110 - 1);
    expect(houses(game, BROWNS)).toEqual([1, 1]);
    expect(due(game)).toBe(due(before));
  });

  test.each([
    ['a purchase', [ada.rolls(2, 3)]],
    ['a bid', [ada.rolls(2, 3), ada.declines]],
  ])('a player who is awaited for %s may only sell and mortgage', (_, moves) => {
    const game = play(start({ deeds: holdings(ada) }), ...moves);
    expect(refusals(game, spending(ada))).toEqual([NOT_NOW, NOT_NOW, NOT_NOW]);
    expect(play(game, ...raising(ada))).toMatchObject({
      phase: game.phase,
      players: [{ cash: 1725 }, {}, {}],
    });
  });

  test('a debtor may sell, mortgage and offer trades', () => {
    const game = play(start({ players: [{ cash: 150 }], deeds: holdings(ada) }), ada.rolls(1, 3));
    const sale = ada.offers(cy, { squares: [MAYFAIR] }, { cash: 400 });
    expect(refusals(game, [...raising(ada), sale])).toEqual([ALLOWED, ALLOWED, ALLOWED]);
    expect(refusals(game, [ada.builds(1), ada.lifts(15)])).toEqual([NOT_NOW, NOT_NOW]);
  });

  test.each([
    ['another’s purchase', [ada.rolls(2, 3)]],
    ['another’s debt', [ada.rolls(1, 3)]],
    ['an auction that they have left', [ada.rolls(2, 3), ada.declines, bo.passes]],
    ['an auction that they lead', [ada.rolls(2, 3), ada.declines, bo.bids(1)]],
    ['an open offer', [ada.offers(bo, { cash: 1 })]],
  ])('a player may do none of it during %s', (_, moves) => {
    const game = play(start({ players: [{ cash: 150 }], deeds: holdings(bo) }), ...moves);
    expect(refusals(game, [...raising(bo), ...spending(bo)])).toEqual(Array(5).fill(NOT_NOW));
  });
});
