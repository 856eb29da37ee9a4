import { defineVariant, replay, starter, unwrap } from 'board-rules';
import { defineBot } from 'board-rules/bots';
import { simulate, transcribeGame } from 'board-rules/sim';
import { describe, expect, test } from 'vitest';
import { thrownBy } from './setups.js';

const STARTER = { variant: 'starter', games: 2, firstGame: 17, seed: 1 };

const errorOf = (bot, more) =>
  thrownBy(() => simulate({ ...STARTER, bots: ['random', bot], ...more }));

describe.each([true, false])('with trusted: %s', (trusted) => {
  const rogue = (choose) => defineBot({ displayName: 'rogue', trusted }, () => choose);

  test.each([
    [undefined, 'undefined'],
    [null, 'null'],
    [{ type: 'fly', player: 2 }, 'no move "fly"'],
    [{ type: 'constructor', player: 2 }, 'no move "constructor"'],
    [{ type: 'advance' }, 'move.player'],
    [{ type: 'advance', player: 1 }, 'as player 2'],
    [{ type: 'chargeRent', player: 0, target: 1, square: 1 }, 'as player 2'],
    [{ type: 'chargeRent', player: 2, target: 1, square: 1 }, 'host-only'],
    [Promise.resolve({ type: 'advance', player: 2 }), 'a promise'],
  ])('the move %o stops the run', (move, reason) => {
    const { code, message } = errorOf(rogue(() => move));
    expect(code).toBe('illegal-bot-move');
    expect(message).toMatch(/^In game 17, at move 2, bot "rogue" \(player 2\) chose /);
    expect(message).toContain(reason);
  });

  test('a bot may not resign for a rival, though the rules let the rival resign', () => {
    const bot = rogue(() => ({ type: 'resign', player: 1 }));
    expect(errorOf(bot, { variant: 'classic' }).code).toBe('illegal-bot-move');
  });

  test('what a bot throws is kept as the cause', () => {
    const cause = new RangeError('Out of ideas.');
    const error = errorOf(
      rogue(() => {
        throw cause;
      }),
    );
    const message = 'In game 17, at move 2, bot "rogue" (player 2) threw: Out of ideas.';
    expect(error).toMatchObject({ code: 'bot-failed', message, cause });
  });
});

test('a bot that gives a move in place of a chooser is told so', () => {
  const flat = ({ player }) => ({ type: 'advance', player });
  expect(errorOf(flat).message).toMatch(/bot "flat" \(player 2\) could not sit down: .*function/);
});

test('a bot that never ends its turn is named, with the move', () => {
  const ditherer = defineBot(
    { displayName: 'ditherer', trusted: true },
    ({ player }) =>
      (view) => ({
        type: view.players[player - 1].votedToEnd ? 'withdrawVote' : 'voteToEnd',
        player,
      }),
  );
  const { code, message } = errorOf(ditherer, { variant: 'quiz' });
  expect(code).toBe('bot-loop');
  expect(message).toMatch(/^In game 17, at move 1000\d\d, bot "ditherer" .*"type":"voteToEnd"/);
});

test('the move that loops is the first past the limit', () => {
  const ditherer = defineBot({ trusted: true }, ({ player }) => (view) => ({
    type: view.squares[5].mortgaged ? 'unmortgage' : 'mortgage',
    player,
    square: 5,
  }));
  const position = { players: [{ cash: 1e6 }], squares: { 5: { owner: 1 } } };
  const { message } = errorOf(null, { variant: 'classic', bots: [ditherer, 'trader'], position });
  expect(message).toMatch(/^In game 17, at move 100001, .* in 100000 moves, .*"type":"mortgage"/);
});

test.each([
  [
    'cash',
    (view) => {
      view.players[1].cash = 1e6;
    },
  ],
  [
    'rules',
    (view) => {
      view.rules.board[1].rent = 0;
    },
  ],
  ['secrets', (view) => view.hidden.random],
])('a user’s bot cannot get at the %s', (_, meddle) => {
  const cheat =
    ({ player }) =>
    (view) => {
      meddle(view);
      return { type: 'advance', player };
    };
  expect(errorOf(cheat)).toMatchObject({ code: 'bot-failed', cause: expect.any(TypeError) });
});

test('only a user’s bot has the shape of its moves checked', () => {
  const chatty =
    ({ player }) =>
    () => ({ type: 'advance', player, remark: 'Good luck!' });
  expect(errorOf(chatty).message).toContain('move.remark');
  const bots = ['random', defineBot({ trusted: true }, chatty)];
  expect(simulate({ ...STARTER, bots }).finished).toBe(2);
});

test.each([
  [[], 'awaits nobody'],
  [[0], 'awaits the host, who has no default move'],
])('a game that awaits %j is stalled', (awaited, words) => {
  const error = errorOf('random', {
    variant: defineVariant({ ...starter, awaiting: () => awaited }),
  });
  expect(error).toMatchObject({ code: 'game-stalled', message: expect.stringContaining(words) });
});

test('a failed game can be had again, up to the move at fault', () => {
  const tiring =
    ({ player }) =>
    (view) => ({ type: view.round < 3 ? 'advance' : 'nap', player });
  const { setup, moves, error } = transcribeGame({ ...STARTER, bots: ['random', tiring] }, 17);
  expect(error).toEqual({ code: 'illegal-bot-move', message: errorOf(tiring).message });
  expect(unwrap(replay(setup, moves))).toMatchObject({ round: 3, current: 2, moveNumber: 5 });
});
