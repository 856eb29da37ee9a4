import {
  applyMove,
  chargeRent,
  checkMove,
  createGame,
  headerLine,
  rentFor,
  resolveSquare,
  statusLine,
  unwrap,
} from 'board-rules';
import { describe, expect, test } from 'vitest';

const advance = (game) => unwrap(applyMove(game, { type: 'advance', player: game.current }));
const starter = (setup = {}) => createGame({ variant: 'starter', ...setup });
const cash = (game) => game.players.map((player) => player.cash);

function everyState(setup) {
  const states = [starter(setup)];
  while (!states.at(-1).outcome) states.push(advance(states.at(-1)));
  return states;
}

describe('the exam’s tables', () => {
  test.each([
    [[1, 3], 5, '$1561 1 $1519 3 1 1 2'],
    [[1, 3], 10, '$1746 2 $1734 2 1 1 2'],
    [[3, 1], 15, '$1948 1 $1932 3 2 1 1'],
  ])('steps %j for %i turns end at %s', (steps, turns, line) => {
    const states = everyState({ rules: { steps, turns } });
    expect(states).toHaveLength(2 * turns + 1);
    expect(statusLine(states.at(-1)).replace(/ +/g, ' ')).toBe(line);
    expect(states.at(-1).outcome).toEqual({ reason: 'turns-played', winners: [1] });
  });

  test('the header names the players and the properties', () => {
    expect(headerLine(starter()).replace(/ +/g, ' ')).toBe(
      'dog square hat square Mediterranean Ave. Baltic Ave. Reading Railroad',
    );
  });

  test('every line starts its columns where the first header does, for any names and amounts', () => {
    const board = [
      { name: 'Go', price: 0, rent: 0 },
      { name: 'X', price: 999_999_999, rent: 999_999_999 },
    ];
    const states = everyState({
      players: ['A', 'a-very-long-name-for-a-token'],
      rules: { board, steps: [1, 1], turns: 400, startingCash: 0 },
    });
    const starts = (line) => [...line.matchAll(/\S+/g)].map((match) => match.index);
    for (const state of states) {
      expect(starts(statusLine(state))).toEqual(starts(headerLine(states[0])));
    }
  });

  test('an ideograph fills two cells, and a combining accent none', () => {
    const game = starter({ players: ['犬犬犬犬犬犬犬犬', 'e\u0301'] });
    expect(headerLine(game)).toMatch(/^犬{8} {2}square {2}e\u0301 {13}square/);
    expect(statusLine(game)).toMatch(/^\$1500 {13}0 {7}\$1500 {9}0/);
  });
});

describe('the rules', () => {
  test('landing on Go pays, and passing it does not', () => {
    const game = starter({ position: { players: [{ square: 3 }, { square: 2 }] } });
    expect(cash(advance(advance(game)))).toEqual([1700, 1440]);
  });

  test('a player’s own square costs nothing, and cash may go below zero', () => {
    const position = { players: [{}, { cash: 10 }], squares: { 1: { owner: 1 }, 3: { owner: 1 } } };
    expect(cash(advance(advance(starter({ position }))))).toEqual([1525, -15]);
  });

  test('a tie is shared', () => {
    const game = everyState({ rules: { steps: [1, 2], turns: 1 } }).at(-1);
    expect(game.outcome.winners).toEqual([1, 2]);
  });

  test('1 to 8 players play, given a step for each', () => {
    expect(everyState({ rules: { steps: [2] } })).toHaveLength(6);
    expect(everyState({ rules: { steps: [1, 2, 3, 4, 5, 6, 7, 8] } })).toHaveLength(41);
    expect(() => starter({ players: ['A', 'B', 'C'] })).toThrow(/rules\.steps/);
  });

  test('players move in turn', () => {
    expect(checkMove(starter(), { type: 'advance', player: 2 }).code).toBe('not-your-turn');
  });

  test('the host can place the mover, or charge rent without a move', () => {
    const bought = unwrap(resolveSquare(starter(), { player: 1, square: 3 }));
    expect([cash(bought), bought.current, rentFor(bought, 3)]).toEqual([[1300, 1500], 2, 25]);
    const charged = unwrap(chargeRent(bought, { player: 2, square: 3 }));
    expect([cash(charged), charged.current]).toEqual([[1325, 1475], 2]);
    expect(charged.players[1].square).toBe(0);
  });
});
