import { createGame } from 'board-rules';
import { describe, expect, test } from 'vitest';
import { ada, BROWNS, bo, CHANCE, due, start } from './table.js';

const out = { bankrupt: true };

describe('a position', () => {
  test('sets what it names, and leaves the rest as at the start', () => {
    const game = start({
      current: 2,
      players: [{ cash: 30, square: 38 }, { inJail: true }],
      deeds: [bo.owns(BROWNS, 1)],
      decks: { chance: [8, 3] },
    });
    expect(due(game)).toBe('Bo: roll');
    expect(game.players).toMatchObject([
      { cash: 30, square: 38 },
      { cash: 1500, square: 10 },
      { cash: 1500, square: 0 },
    ]);
    expect(game.squares[3]).toEqual({ owner: 2, houses: 1, mortgaged: false });
    expect(game.hidden.decks.chance.slice(0, 2)).toEqual([8, 3]);
  });

  test.each([
    ['current', { current: 4 }],
    ['current', { current: 1, players: [out] }],
    ['round', { round: 3, rules: { maxRounds: 2 } }],
    ['jackpot', { jackpot: 5 }],
    ['players', { players: [{}, {}, {}, {}] }],
    ['players', { players: [out, out] }],
    ['players', { players: [out, out, out], rules: { shortGame: true } }],
    ['players', { players: [out], rules: { shortGame: true } }],
    ['players.0', { players: [{ ...out, cash: 1 }] }],
    ['players.0.cash', { players: [{ cash: -1 }] }],
    ['players.0.money', { players: [{ money: 1 }] }],
    ['players.0.square', { players: [{ square: 40 }] }],
    ['players.0.inJail', { players: [{ square: 5, inJail: true }] }],
    [
      'players.0.inJail',
      {
        players: [{ inJail: true }],
        rules: { board: ['go', 'freeParking'].map((kind) => ({ kind, name: kind })) },
      },
    ],
    ['players.0.jailRolls', { players: [{ inJail: true, jailRolls: 3 }] }],
    ['players.0.jailRolls', { players: [{ jailRolls: 1 }] }],
    ['squares.40', { deeds: [ada.owns([40])] }],
    ['squares.4.owner', { deeds: [ada.owns([4])] }],
    ['squares.1.owner', { squares: { 1: { owner: 4 } } }],
    ['squares.1.owner', { players: [out], deeds: [ada.owns([1])] }],
    ['squares.1.mortgaged', { squares: { 1: { mortgaged: true } } }],
    ['squares.1.houses', { squares: { 1: { houses: 1 } } }],
    ['squares.1.houses', { deeds: [ada.owns([1], 1)] }],
    ['squares.1.houses', { deeds: [ada.owns([1], 1), ada.ownsMortgaged([3])] }],
    ['squares.1.houses', { deeds: [ada.owns(BROWNS, [2, 0])] }],
    ['squares.1.houses', { deeds: [ada.owns(BROWNS, 6)] }],
    ['squares.1.houses', { deeds: [ada.owns(BROWNS, 4)], rules: { shortGame: true } }],
    ['squares.12.houses', { deeds: [ada.owns([12, 28], 1)] }],
    ['squares', { deeds: [ada.owns(BROWNS, 1)], rules: { houses: 1 } }],
    ['squares', { deeds: [ada.owns(BROWNS, 5)], rules: { hotels: 1 } }],
    ['decks.chance', { decks: { chance: [16] } }],
    ['decks.chance', { decks: { chance: [1, 1] } }],
    ['decks.chance', { decks: { chance: [CHANCE.pardon] }, players: [{ jailCards: ['chance'] }] }],
    ['decks.chance', { players: [{ jailCards: ['chance'] }, { jailCards: ['chance'] }] }],
  ])('is refused at %s: %j', (field, position) => {
    const error = { code: 'invalid-position', path: `position.${field}` };
    expect(() => start(position)).toThrow(expect.objectContaining(error));
  });

  test('names the square at fault', () => {
    expect(() => start({ deeds: [ada.owns([39], 1)] })).toThrow(/Mayfair/);
  });
});

test.each([1, 7])('%i players cannot play', (players) => {
  expect(() => createGame({ variant: 'classic', players })).toThrow(
    expect.objectContaining({ code: 'invalid-players' }),
  );
});
