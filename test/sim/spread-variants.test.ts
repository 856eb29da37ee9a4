import { applyMove, classic, createGame, defineVariant, unwrap } from 'board-rules';
import { defineBot } from 'board-rules/bots';
import { simulate } from 'board-rules/sim';
import { describe, expect, test } from 'vitest';
import { thrownBy } from './setups.js';

const withRule = (type, changes) =>
  defineVariant({
    ...classic,
    moves: { ...classic.moves, [type]: { ...classic.moves[type], ...changes } },
  });

describe('a trusted bot gets nothing past the short way', () => {
  const position = {
    squares: { 1: { owner: 2 }, 3: { owner: 2 }, 5: { owner: 2, mortgaged: true } },
  };
  const errorOf = (move) => {
    const rogue = defineBot({ displayName: 'rogue', trusted: true }, () => () => move);
    const options = { variant: 'classic', bots: [rogue, 'trader'], games: 1, seed: 1, position };
    const error = thrownBy(() => simulate(options));
    expect(error.code).toBe('illegal-bot-move');
    expect(error.message).toMatch(/^In game 0, at move 1, bot "rogue"/);
    return error.message;
  };

  test.each([
    { type: 'build', player: 2, square: 1 },
    { type: 'mortgage', player: 2, square: 1 },
    { type: 'unmortgage', player: 2, square: 5 },
    { type: 'offerTrade', player: 2, to: 1, give: { cash: 1 } },
  ])('not even a rival’s legal $type', (move) => {
    unwrap(applyMove(createGame({ variant: 'classic', position }), move));
    expect(errorOf(move)).toContain('as player 1');
  });

  test.each([
    [null, 'null'],
    [{ type: 'roll', player: 2 }, 'as player 1'],
    [{ type: 'roll', player: 1, dice: [6, 6] }, 'dice-not-allowed'],
    [{ type: 'endTurn', player: 1 }, 'wrong-phase'],
    [{ type: 'build', player: 1, square: 1 }, 'not-owner'],
    [{ type: 'build', player: 1 }, 'move.square'],
    [{ type: 'offerTrade', player: 1, to: 2, give: { squares: 1 } }, 'move.give'],
  ])('nor %j', (move, reason) => {
    expect(errorOf(move)).toContain(reason);
  });
});

describe('a variant that is spread from classic', () => {
  const options = { bots: ['trader', 'trader'], games: 1, seed: 2, maxTurns: 60 };

  test('hears every event of the rules that it borrows', () => {
    const heard = [];
    const variant = withRule('buy', {
      play: (game, move, table) =>
        classic.moves.buy.play(game, move, { ...table, emit: ({ type }) => heard.push(type) }),
    });
    simulate({ ...options, variant });
    expect(heard.slice(0, 2)).toEqual(['paid', 'deedTransferred']);
  });

  test('is not taken for a bad bot when its own rule throws', () => {
    const fault = new RangeError('The bank is shut.');
    let calls = 0;
    const play = () => {
      calls++;
      throw fault;
    };
    expect(thrownBy(() => simulate({ ...options, variant: withRule('buy', { play }) }))).toBe(
      fault,
    );
    expect(calls).toBe(1);
  });
});
