import { chargeRent, rentFor, resolveSquare, unwrap, viewFor } from 'board-rules';
import { describe, expect, test } from 'vitest';
import {
  ada,
  bo,
  CHANCE,
  cash,
  cy,
  DARK_BLUES,
  due,
  MAYFAIR,
  play,
  refusal,
  start,
} from './table.js';

const deeds = [bo.owns([12]), bo.owns(DARK_BLUES, [0, 1]), bo.ownsMortgaged([5])];

describe('resolveSquare', () => {
  const arrive = (arrival, position = {}) =>
    unwrap(resolveSquare(start({ deeds, ...position }), { player: 1, ...arrival }));

  test('settles a square in place of the roll', () => {
    const game = arrive({ square: MAYFAIR });
    expect([due(game), game.players[0].square, ...cash(game)]).toEqual([
      'Ada: endTurn',
      MAYFAIR,
      1300,
      1700,
      1500,
    ]);
    expect(arrive({ square: 1 }).phase).toEqual({ type: 'buy', square: 1 });
    expect(arrive({ square: 30 }).players[0]).toMatchObject({ square: 10, inJail: true });
    expect(cash(arrive({ square: 12, diceTotal: 9 }))[0]).toBe(1464);
  });

  test.each([
    [{ square: 10 }, 1500],
    [{ square: 10, passedGo: true }, 1700],
    [{ square: 0 }, 1700],
    [{ square: 0, passedGo: true }, 1700],
  ])('pays a salary only when told to, or on GO: %j', (arrival, left) => {
    expect(cash(arrive(arrival, { players: [{ square: 35 }] }))[0]).toBe(left);
  });

  test('asks for a roll if a card leads to a utility and no throw was given', () => {
    const position = { rules: { decks: { chance: [{ type: 'advanceTo', to: 12 }] } } };
    expect(cash(play(arrive({ square: 7 }, position), ada.rolls(2, 3)))[0]).toBe(1480);
    expect(cash(arrive({ square: 7, diceTotal: 7 }, position))[0]).toBe(1472);
  });

  test('obeys a card', () => {
    expect(cash(arrive({ square: 7 }, { decks: { chance: [CHANCE.mayfair] } }))[0]).toBe(1300);
  });

  test.each([
    [{ player: 1, square: 12 }, {}, 'dice-required'],
    [{ player: 1, square: 40 }, {}, 'unknown-square'],
    [{ player: 2, square: 1 }, {}, 'not-your-turn'],
    [{ player: 4, square: 1 }, {}, 'unknown-player'],
    [{ player: 1, square: 1 }, { players: [{ inJail: true }] }, 'in-jail'],
  ])('refuses %j at %j', (arrival, position, code) => {
    expect(resolveSquare(start(position), arrival).left.code).toBe(code);
  });

  test('is for the host alone, once in a turn', () => {
    expect(refusal(start(), { type: 'resolveSquare', player: 1, target: 1, square: 1 })).toBe(
      'host-only',
    );
    expect(resolveSquare(arrive({ square: 10 }), { player: 1, square: 20 }).left.code).toBe(
      'wrong-phase',
    );
  });
});

describe('chargeRent', () => {
  const charge = (visit, position = {}) => unwrap(chargeRent(start({ deeds, ...position }), visit));

  test('makes anyone pay what is due; nobody moves, and the turn stays', () => {
    const game = charge({ player: 3, square: 37 });
    expect([due(game), game.players[2].square, ...cash(game)]).toEqual([
      'Ada: roll',
      0,
      1500,
      1570,
      1430,
    ]);
    expect(cash(charge({ player: 3, square: 12, diceTotal: 5 }))).toEqual([1500, 1520, 1480]);
  });

  test.each([
    [1, 1],
    [1, 4],
    [1, 5],
    [2, MAYFAIR],
  ])('player %i owes nothing on square %i', (player, square) => {
    expect(cash(charge({ player, square }))).toEqual([1500, 1500, 1500]);
  });

  test('can end in a debt and a bankruptcy out of turn', () => {
    const game = play(
      charge({ player: 3, square: MAYFAIR }, { players: [{}, {}, { cash: 9 }] }),
      cy.goesBankrupt,
    );
    expect([due(game), ...cash(game)]).toEqual(['Ada: roll', 1500, 1509, 0]);
    expect(chargeRent(game, { player: 3, square: MAYFAIR }).left.code).toBe('player-out');
  });

  test('needs a utility’s dice, and a game at rest', () => {
    expect(chargeRent(start({ deeds }), { player: 1, square: 12 }).left.code).toBe('dice-required');
    const buying = play(start({ deeds }), ada.rolls(1, 2));
    expect(chargeRent(buying, { player: 1, square: 37 }).left.code).toBe('wrong-phase');
  });
});

describe('rentFor', () => {
  const view = viewFor(start({ deeds }), 'spectator');

  test('gives what a visitor would pay', () => {
    expect([37, MAYFAIR, 5, 1, 4].map((square) => rentFor(view, square))).toEqual([
      70, 200, 0, 0, 0,
    ]);
    expect(rentFor(view, 12, 11)).toBe(44);
  });

  test.each([
    [12, undefined, 'dice-required'],
    [12, 0, 'invalid-dice'],
    [40, undefined, 'unknown-square'],
  ])('throws for square %i with a throw of %s', (square, total, code) => {
    expect(() => rentFor(view, square, total)).toThrow(expect.objectContaining({ code }));
  });
});
