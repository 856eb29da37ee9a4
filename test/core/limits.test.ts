import {
  chargeRent,
  createEngine,
  createGame,
  createHistory,
  defineVariant,
  loadGame,
  resolveSquare,
  saveGame,
  saveHistory,
  starter,
  unwrap,
} from 'board-rules';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { VARIANTS } from './games.js';

const coded = (code, path?) => expect.objectContaining(path ? { code, path } : { code });

describe.each(['starter', 'classic'])('in %s', (variant) => {
  test.each([
    [{ players: [{ cash: 1e9 + 1 }] }, 'position.players.0.cash'],
    [{ round: Number.MAX_SAFE_INTEGER }, 'position.round'],
  ])('a position may not start where counting on would be inexact: %j', (position, path) => {
    expect(() => createGame({ variant, position })).toThrow(coded('invalid-position', path));
  });

  test('a fortune that play has taken past 2⁵³ still loads', () => {
    const game = createGame({ variant });
    const [first, second] = game.players;
    const rich = { ...game, players: [{ ...first, cash: 2 ** 53 - 2 }, second] };
    const paid = unwrap(resolveSquare(rich, { player: 1, square: 0 }));
    expect(unwrap(loadGame(saveGame(paid))).players[0].cash).toBe(2 ** 53 + 198);
  });
});

test('a text too large to load is not written', () => {
  const game = { ...createGame({ variant: 'starter' }), notes: 'x'.repeat(16_000_000) };
  expect(() => saveGame(game)).toThrow(coded('too-large'));
  expect(() => saveHistory(createHistory(game))).toThrow(coded('too-large'));
});

test('checking stops at the first fault, so a file with millions of them costs little', () => {
  let checked = 0;
  const never = v.custom(() => ++checked < 0);
  const fussy = defineVariant({ ...starter, parseRules: v.object({ steps: v.array(never) }) });
  const result = createEngine([fussy]).parseRules('starter', { steps: [1, 2, 3] });
  expect([result.left.path, checked]).toEqual(['rules.steps.0', 1]);
});

describe.each(VARIANTS)('the host’s visits in %s', (variant) => {
  test.each([
    [
      { square: 1 },
      'invalid-move',
      'move.player',
      'move.player is missing.',
      { field: 'move.player', problem: 'missing' },
    ],
    [
      { player: 9, square: 1 },
      'unknown-player',
      'move.player',
      'There is no player 9 in this game.',
      { player: 9 },
    ],
    [
      { player: 1, target: 2, square: 1 },
      'invalid-move',
      'move.target',
      'move.target is not a known field.',
      { field: 'move.target', problem: 'unknown-field' },
    ],
  ])('name the field that the caller wrote: %j', (visit, code, path, message, params) => {
    for (const play of [resolveSquare, chargeRent]) {
      expect(play(createGame({ variant }), visit).left).toEqual({ code, path, message, params });
    }
  });
});

test('a history keeps a move as it was sent, though its rule edits what it carries', () => {
  const note = {
    shape: v.strictObject({ words: v.array(v.string()) }),
    check: () => undefined,
    play(game, { words }) {
      game.words = words;
      game.words.push('noted');
    },
  };
  const { recordMove } = createEngine([defineVariant({ ...starter, moves: { note } })]);
  const move = { type: 'note', player: 1, words: ['hello'] };
  const start = createHistory(createGame({ variant: 'starter' }));
  const { moves, present } = unwrap(recordMove(start, move));
  expect([moves[0].words, present.words]).toEqual([['hello'], ['hello', 'noted']]);
});
