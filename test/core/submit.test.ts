import { applyMove, createGame, submitMove, unwrap, viewFor } from 'board-rules';
import { describe, expect, test } from 'vitest';
import { playFor, VARIANTS } from './games.js';

const by = (player, type, fields = {}) => ({ type, player, ...fields });

/** Sends moves that were all chosen in one view, through a store that keeps only JSON. */
function sendAtOnce(game, ...moves) {
  let served = { game, since: null };
  const results = moves.map((move) => {
    const result = submitMove(JSON.parse(JSON.stringify(served)), move, game.moveNumber);
    served = result.right ?? served;
    return result.left?.code ?? 'played';
  });
  return { results, game: served.game };
}

const after = (game, ...moves) => moves.reduce((now, move) => unwrap(applyMove(now, move)), game);
const classic = (position = {}) =>
  createGame({ variant: 'classic', players: 3, seed: 1, position });
const quiz = createGame({ variant: 'quiz', players: 3, seed: 1 });
const landOn = (square) => by(0, 'resolveSquare', { target: 1, square });
const auction = after(classic(), landOn(39), by(1, 'decline'));
const estate = after(classic({ squares: { 1: { owner: 1 }, 39: { owner: 1 } } }), by(1, 'resign'));
const darkBlue = (owner) => classic({ squares: { 37: { owner, houses: 1 }, 39: { owner } } });

describe('stale, although the rules would allow it, is', () => {
  test.each([
    ['a second pass, on the next lot', estate, [by(2, 'pass'), by(3, 'pass')], by(3, 'pass')],
    [
      'a bid that was meant for the last lot',
      estate,
      [by(2, 'pass'), by(3, 'pass')],
      by(2, 'bid', { amount: 50 }),
    ],
    [
      'a second build',
      darkBlue(1),
      [by(1, 'build', { square: 39 })],
      by(1, 'build', { square: 39 }),
    ],
    ['a second skipTurn', quiz, [by(0, 'skipTurn')], by(0, 'skipTurn')],
    [
      'a skipTurn for a pupil who has just finished',
      after(quiz, landOn(1)),
      [by(1, 'pass')],
      by(0, 'skipTurn'),
    ],
    ['a roll made before it was the player’s turn', quiz, [by(0, 'skipTurn')], by(2, 'roll')],
  ])('%s', (_, start, first, late) => {
    const { results, game } = sendAtOnce(start, ...first, late);
    expect(results).toEqual([...first.map(() => 'played'), 'stale-move']);
    expect(applyMove(game, late).left).toBeUndefined();
  });
});

describe('moves that only cross all count:', () => {
  test.each([
    [
      'two bids and a pass',
      auction,
      [by(2, 'bid', { amount: 100 }), by(3, 'bid', { amount: 120 }), by(1, 'pass')],
    ],
    ['a roll and another’s building', darkBlue(2), [by(2, 'build', { square: 39 }), by(1, 'roll')]],
    [
      'votes, and the turn in hand',
      after(quiz, landOn(1)),
      [by(2, 'voteToEnd'), by(3, 'voteToEnd'), by(1, 'attempt')],
    ],
  ])('%s', (_, start, moves) => {
    const { results, game } = sendAtOnce(start, ...moves);
    expect(results).toEqual(moves.map(() => 'played'));
    expect(game).toEqual(after(start, ...moves));
  });
});

test('the lower of two bids that cross is refused by the rules', () => {
  const bids = [by(2, 'bid', { amount: 120 }), by(3, 'bid', { amount: 100 })];
  expect(sendAtOnce(auction, ...bids).results).toEqual(['played', 'bid-too-low']);
});

test.each(VARIANTS)('in %s, every move counts once and never twice', (variant) => {
  const { states, moves, game } = playFor({ variant, seed: 4 }, 150);
  const served = moves.reduce(
    (before, move, seen) => {
      const next = unwrap(submitMove(before, move, seen));
      expect(submitMove(next, move, seen).left.code).toBe('stale-move');
      return next;
    },
    { game: states[0] },
  );
  expect(served.game).toEqual(game);
});

test('a move played with applyMove in between makes every older one stale', () => {
  const served = unwrap(submitMove({ game: quiz }, by(2, 'voteToEnd'), 0));
  const game = after(served.game, by(0, 'skipTurn'));
  expect(submitMove({ ...served, game }, by(0, 'skipTurn'), 0).left.code).toBe('stale-move');
});

test('bad input is named', () => {
  for (const seen of [undefined, null, '0', 0.5, 1, Number.NaN]) {
    expect(submitMove({ game: quiz }, by(1, 'roll'), seen).left).toMatchObject({
      code: 'invalid-move',
      path: 'seen',
    });
  }
  expect(submitMove({ game: quiz }, by(9, 'roll'), 0).left.code).toBe('unknown-player');
  expect(submitMove({ game: quiz }, null, 0).left.code).toBe('invalid-move');
  expect(() => submitMove({ game: viewFor(quiz, 1) }, by(1, 'roll'), 0)).toThrow('not be a view');
});
