import { createGame, replay, unwrap } from 'board-rules';
import { defineBot, seatBot, trader } from 'board-rules/bots';
import { extendClassic, incomeTaxChoice } from 'board-rules/extensions';
import { simulate, transcribeGame } from 'board-rules/sim';
import { describe, expect, test } from 'vitest';
import { owned } from '../bots/table.js';
import { thrownBy } from './setups.js';

const position = { squares: { ...owned(2, [1, 3]), ...owned(1, [5]) } };
const GAME = { variant: 'classic', games: 1, seed: 1, position, maxTurns: 60 };

describe.each([true, false])('with trusted: %s', (trusted) => {
  const acting = (outOfTurn) =>
    defineBot({ displayName: 'eager', trusted }, (seating) =>
      Object.assign(trader(seating), { outOfTurn: (view) => outOfTurn(view, seating) }),
    );

  test('a bot builds and offers a trade before the first player has rolled', () => {
    const wishes = [
      { type: 'build', player: 2, square: 1 },
      { type: 'offerTrade', player: 2, to: 1, give: { cash: 900 }, take: { squares: [5] } },
    ];
    const bots = ['trader', acting(({ moveNumber }) => wishes[moveNumber])];
    const { setup, moves, error } = transcribeGame({ ...GAME, bots }, 0);
    expect(error).toBeNull();
    expect(moves.slice(0, 4).map(({ type }) => type)).toEqual([
      'build',
      'offerTrade',
      'acceptTrade',
      'roll',
    ]);
    const { squares } = unwrap(replay(setup, moves.slice(0, 3)));
    expect([squares[1].houses, squares[5].owner]).toEqual([1, 2]);
  });

  test.each(['classic', extendClassic({ name: 'club', extensions: [incomeTaxChoice] })])(
    'it is asked only at rest in the others’ turns, while it is in the game: %#',
    (variant) => {
      const asked = new Set();
      const watcher = acting(({ phase, current, players }, { player }) => {
        asked.add(`${phase.type} ${current === player} ${players[player - 1].bankrupt}`);
      });
      const options = { ...GAME, variant, maxTurns: 400 };
      const { moves, finished } = simulate({ ...options, bots: Array(3).fill(watcher) });
      expect([...asked].sort()).toEqual(['endTurn false false', 'roll false false']);
      expect(finished).toBe(1);
      expect(moves).toBe(simulate({ ...options, bots: Array(3).fill('trader') }).moves);
    },
  );

  test.each([
    [{ type: 'roll', player: 2 }, 'not-your-turn'],
    [{ type: 'roll', player: 1 }, 'as player 2'],
  ])('%j out of turn stops the run', (move, reason) => {
    expect(
      thrownBy(() => simulate({ ...GAME, bots: ['trader', acting(() => move)] })),
    ).toMatchObject({
      code: 'illegal-bot-move',
      message: expect.stringContaining(reason),
    });
  });

  test('a live game can ask it too', () => {
    const game = createGame({ variant: 'classic' });
    const move = { type: 'resign', player: 2 };
    expect(
      seatBot(
        acting(() => move),
        { game, player: 2 },
      ).outOfTurn(game),
    ).toBe(move);
  });
});
