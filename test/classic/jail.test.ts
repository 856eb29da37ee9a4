import { describe, expect, test } from 'vitest';
import { ada, bo, cash, cy, due, play, refusal, start } from './table.js';

const jailed = (prisoner = {}, position = {}) =>
  start({ players: [{ inJail: true, ...prisoner }], ...position });

describe('buying a way out', () => {
  test.each([
    ['the fine of 50', ada.paysFine, { cash: 1450, jailCards: ['chance'] }],
    ['a card', ada.usesCard, { cash: 1500, jailCards: [] }],
  ])('after %s the turn is a normal one, doubles and all', (_, move, left) => {
    const game = play(jailed({ jailCards: ['chance'], jailRolls: 2 }), move, ada.rolls(5, 5));
    expect(game.players[0]).toMatchObject({ ...left, square: 20, inJail: false, jailRolls: 0 });
    expect(due(game)).toBe('Ada: roll');
  });

  test('it takes a prisoner, the means, and their own turn before the roll', () => {
    expect(refusal(start({ players: [{ square: 10 }] }), ada.paysFine)).toBe('not-in-jail');
    expect(refusal(jailed({ cash: 49 }), ada.paysFine)).toBe('cannot-afford');
    expect(refusal(jailed(), ada.usesCard)).toBe('no-jail-card');
    expect(refusal(jailed({}, { current: 2 }), ada.paysFine)).toBe('not-your-turn');
    expect(refusal(play(jailed(), ada.rolls(1, 2)), ada.paysFine)).toBe('wrong-phase');
  });

  test('holding a card does not compel its use', () => {
    const game = play(jailed({ jailCards: ['chance'] }), ada.rolls(1, 2));
    expect(game.players[0]).toMatchObject({ square: 10, inJail: true, jailCards: ['chance'] });
    expect(due(game)).toBe('Ada: endTurn');
  });

  test('of two cards, the one held longest is used', () => {
    const game = play(jailed({ jailCards: ['communityChest', 'chance'] }), ada.usesCard);
    expect(game.players[0].jailCards).toEqual(['chance']);
  });
});

describe('a double thrown in jail', () => {
  test.each([0, 2])(
    'after %i failures moves by that throw, free, with no further roll',
    (jailRolls) => {
      const game = play(jailed({ jailRolls }), ada.rolls(5, 5));
      expect(game.players[0]).toMatchObject({ square: 20, inJail: false, cash: 1500 });
      expect(due(game)).toBe('Ada: endTurn');
    },
  );

  test('is the throw that a utility counts', () => {
    expect(cash(play(jailed({}, { deeds: [bo.owns([12])] }), ada.rolls(1, 1)))[1]).toBe(1508);
  });
});

describe('the third failure', () => {
  test('costs 50, and the player moves by that throw', () => {
    const round = [
      ada.rolls(1, 2),
      ada.endsTurn,
      ...[bo, cy].flatMap((other) => [other.rolls(4, 6), other.endsTurn]),
    ];
    const waiting = play(jailed(), ...round, ...round);
    expect(waiting.players[0]).toMatchObject({ inJail: true, jailRolls: 2, cash: 1500 });
    const game = play(waiting, ada.rolls(2, 3));
    expect(game.players[0]).toMatchObject({ inJail: false, jailRolls: 0, square: 15, cash: 1450 });
    expect(due(game)).toBe('Ada: buy');
  });

  test('is a debt if need be, and the move waits for it', () => {
    const before = jailed(
      { jailRolls: 2, cash: 20, jailCards: ['chance'] },
      { deeds: [ada.owns([5]), bo.owns([15])] },
    );
    const owing = play(before, ada.rolls(2, 3));
    expect(owing.phase).toMatchObject({ type: 'debt', creditor: 0, amount: 50 });
    expect(owing.players[0].square).toBe(10);
    expect(refusal(owing, ada.usesCard)).toBe('wrong-phase');
    const game = play(owing, ada.mortgages(5), ada.paysDebt);
    expect(game.players[0]).toMatchObject({ square: 15, cash: 20 + 100 - 50 - 25 });
  });

  test('can bankrupt the prisoner, who then does not move', () => {
    const game = play(jailed({ jailRolls: 2, cash: 20 }), ada.rolls(2, 3), ada.goesBankrupt);
    expect(game.players[0]).toMatchObject({ square: 10, bankrupt: true });
    expect(due(game)).toBe('Bo: roll');
  });
});
