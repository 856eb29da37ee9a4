import {
  createGame,
  createHistory,
  createReducer,
  jumpTo,
  loadHistory,
  recordMove,
  redo,
  replay,
  saveHistory,
  undo,
  unwrap,
} from 'board-rules';
import { describe, expect, test } from 'vitest';
import { playFor, VARIANTS } from './games.js';

describe.each(VARIANTS)('in %s', (variant) => {
  const setup = { variant, seed: 5 };
  const { game, states, moves } = playFor(setup, 60);
  const history = moves.reduce(
    (kept, move) => unwrap(recordMove(kept, move)),
    createHistory(states[0]),
  );

  test('a history can jump to the state after any move, from either side', () => {
    for (const [cursor, state] of states.entries()) {
      expect(jumpTo(history, cursor).present).toEqual(state);
      expect(jumpTo(jumpTo(history, 0), cursor).present).toEqual(state);
    }
  });

  test('undo and redo step one move, and stop at the ends', () => {
    expect(undo(history).present).toEqual(states.at(-2));
    expect(redo(undo(history))).toEqual(history);
    expect(redo(history)).toBe(history);
    expect(undo(jumpTo(history, 0)).cursor).toBe(0);
  });

  test('a new move takes the place of those undone', () => {
    expect(unwrap(recordMove(jumpTo(history, 2), moves[2])).moves).toEqual(moves.slice(0, 3));
  });

  test('a saved history keeps its undone moves', () => {
    const kept = jumpTo(history, 4);
    expect(unwrap(loadHistory(saveHistory(kept)))).toEqual(kept);
  });

  test('replay rebuilds the game, or names the first move refused', () => {
    expect(unwrap(replay(setup, moves))).toEqual(game);
    expect(
      replay(setup, [...moves.slice(0, 3), { type: 'fly', player: 1 }, null]).left,
    ).toMatchObject({
      code: 'unknown-move',
      path: 'moves.3',
      message: expect.stringMatching(/^Move 4 /),
    });
  });
});

describe('mistakes', () => {
  const start = createHistory(createGame({ variant: 'starter' }));
  const load = (changes) =>
    loadHistory(JSON.stringify({ ...JSON.parse(saveHistory(start)), ...changes })).left;

  test('a refused move is not recorded', () => {
    expect(recordMove(start, { type: 'advance', player: 2 }).left.code).toBe('not-your-turn');
  });

  test('a jump past the moves, and a replay without a seed, throw', () => {
    expect(() => jumpTo(start, 1)).toThrow(expect.objectContaining({ code: 'out-of-range' }));
    expect(() => replay({ variant: 'classic' }, [])).toThrow(/setup\.seed/);
  });

  test('a damaged or newer history is refused, even for a move that was undone', () => {
    expect(load({ format: 2 }).code).toBe('newer-format');
    expect(load({ cursor: 1 }).path).toBe('save.cursor');
    expect(load({ initial: 7 }).code).toBe('invalid-save');
    expect(load({ moves: [{ type: 'advance', player: 2 }] }).path).toBe('moves.0');
  });
});

test('a reducer plays moves, keeps the game on an error, and ignores other actions', () => {
  const game = createGame({ variant: 'starter' });
  const reducer = createReducer(game);
  const first = reducer(undefined, { type: '@@redux/INIT' });
  expect(first).toEqual({ game, error: null });
  const refused = reducer(first, { type: 'advance', player: 2 });
  expect([refused.game, refused.error.code]).toEqual([game, 'not-your-turn']);
  expect(reducer(refused, { type: 'theme/toggled' })).toBe(refused);
  expect(reducer(refused, { type: 'advance', player: 1 })).toMatchObject({
    game: { current: 2 },
    error: null,
  });
});

test('histories that branch from one keep their own moves, as plain frozen JSON', () => {
  const vote = (history, player) => unwrap(recordMove(history, { type: 'voteToEnd', player }));
  const trunk = vote(createHistory(createGame({ variant: 'quiz', players: 4 })), 1);
  const [one, other] = [vote(trunk, 2), vote(trunk, 3)];
  const histories = [vote(one, 4), vote(other, 2), vote(undo(one), 4), one, other, trunk];
  expect(histories.map(({ moves }) => moves.map(({ player }) => player).join(''))).toEqual([
    '124',
    '132',
    '14',
    '12',
    '13',
    '1',
  ]);
  expect(one.moves).toBe(one.moves);
  expect([one, one.moves, one.moves[1]].every(Object.isFrozen)).toBe(true);
  expect(Object.keys(one)).toEqual(['initial', 'moves', 'cursor', 'present']);
  expect(structuredClone(one)).toEqual(JSON.parse(JSON.stringify(one)));
});
