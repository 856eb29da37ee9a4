import * as toolkit from '@reduxjs/toolkit';
import {
  applyMove,
  awaiting,
  chargeRent,
  checkMove,
  createGame,
  createHistory,
  createNamedReducer,
  createReducer,
  jumpTo,
  legalMoves,
  recordMove,
  redo,
  resolveSquare,
  saveGame,
  standings,
  submitMove,
  undo,
  unwrap,
  viewFor,
  withMove,
} from 'board-rules';
import { flatMap } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as toolkit19 from 'redux-toolkit-1.9';
import * as toolkit28 from 'redux-toolkit-2.8';
import { describe, expect, test } from 'vitest';
import { computed, reactive, ref } from 'vue';
import { playFor, VARIANTS } from './games.js';

const parsed = (value) => JSON.parse(JSON.stringify(value));
const objectsIn = (value) =>
  value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
const GAMES = VARIANTS.map((variant) => [variant, playFor({ variant, seed: 3 }, 25)]);

describe.each([
  ['1.9', toolkit19],
  ['2.8', toolkit28],
  ['at its newest', toolkit],
])('inside a slice of Redux Toolkit %s', (_, { createSlice, configureStore }) => {
  function storeOf(initialState, play) {
    const { reducer, actions } = createSlice({ name: 'game', initialState, reducers: { play } });
    const store = configureStore({ reducer, middleware: () => [] });
    return (move) => {
      store.dispatch(actions.play(move));
      return store.getState();
    };
  }

  test.each(GAMES)('%s plays as it does outside', (_, { states, moves }) => {
    const first = parsed(states[0]);
    const play = storeOf({ game: first, history: createHistory(first) }, (state, { payload }) => {
      state.view = viewFor(state.game, 1);
      state.game = unwrap(applyMove(state.game, payload));
      state.history = redo(undo(unwrap(recordMove(state.history, payload))));
    });
    for (const [at, move] of moves.entries()) {
      const { game, view, history } = play(move);
      expect([game, history.present]).toEqual([states[at + 1], states[at + 1]]);
      expect(view).toEqual(viewFor(states[at], 1));
    }
  });

  test('a move sees the draft’s edits, and shares what did not change', () => {
    const first = createGame({ variant: 'starter' });
    const { game } = storeOf({ game: first }, (state) => {
      state.game.players[0].cash = 100;
      state.game = unwrap(applyMove(state.game, { type: 'advance', player: 1 }));
    })();
    expect(game.players[0].cash).toBe(40);
    expect(game.players[1]).toBe(first.players[1]);
    expect(game.rules).toBe(first.rules);
  });
});

test.each(GAMES)('%s plays in a Vue ref of parsed JSON', (_, { states, moves }) => {
  const game = ref(parsed(states[0]));
  const played = computed(() => game.value.moveNumber);
  for (const [at, move] of moves.entries()) {
    game.value = unwrap(applyMove(game.value, move));
    expect([game.value, played.value]).toEqual([states[at + 1], at + 1]);
  }
});

describe.each([
  ['parsed', (value) => value],
  ['frozen at the top only', Object.freeze],
  ['reactive', reactive],
])('a value that is %s is left as it was', (_, hold) => {
  function expectUntouched(value, use) {
    const raw = parsed(value);
    const given = hold(raw);
    const frozenBefore = objectsIn(raw).filter(Object.isFrozen);
    const theirs = new Set([...objectsIn(raw), ...objectsIn(given)]);
    const results = use(given);
    expect(raw).toEqual(value);
    expect(objectsIn(raw).filter(Object.isFrozen)).toEqual(frozenBefore);
    expect(objectsIn(results).filter((part) => theirs.has(part))).toEqual([]);
  }

  test.each(GAMES)('as a state of %s', (_, { states: [first], moves: [move] }) => {
    expectUntouched(first, (game) => [
      unwrap(applyMove(game, move)),
      unwrap(resolveSquare(game, { player: 1, square: 1 })),
      chargeRent(game, { player: 1, square: 1 }),
      unwrap(submitMove({ game }, move, 0)),
      createReducer(game)({ game, error: null }, move),
      createHistory(game),
      viewFor(game, 'host'),
      [legalMoves(game, 1), checkMove(game, move), awaiting(game), standings(game), saveGame(game)],
    ]);
  });

  test.each(GAMES)('as a history of %s', (_, { states, moves }) => {
    const kept = { initial: states[0], moves: moves.slice(0, 3), cursor: 2, present: states[2] };
    expectUntouched(kept, (history) => [
      unwrap(recordMove(history, moves[2])),
      undo(history),
      redo(history),
      jumpTo(history, 2),
    ]);
  });
});

test('two named reducers in one store each play only their own moves', () => {
  const game = createGame({ variant: 'starter' });
  const [left, right] = ['left', 'right'].map((name) => createNamedReducer(game, name));
  const store = toolkit.configureStore({ reducer: { left, right } });
  store.dispatch({ ...left.action({ type: 'advance', player: 1 }), meta: 'from middleware' });
  store.dispatch({ type: 'advance', player: 1 });
  store.dispatch(right.action({ type: 'advance', player: 2 }));
  expect(store.getState()).toMatchObject({
    left: { game: { moveNumber: 1 }, error: null },
    right: { game: { moveNumber: 0 }, error: { code: 'not-your-turn' } },
  });
});

test.each([undefined, '', { name: 'left' }])('a reducer cannot be named %j', (name) => {
  expect(() => createNamedReducer(createGame({ variant: 'starter' }), name)).toThrow(
    expect.objectContaining({ code: 'invalid-options', path: 'name' }),
  );
});

test('withMove is applyMove as a step of a pipe', () => {
  const advance = (player) => withMove({ type: 'advance', player });
  const game = createGame({ variant: 'starter' });
  expect(unwrap(pipe(game, advance(1), flatMap(advance(2)))).round).toBe(2);
  expect(pipe(game, advance(1), flatMap(advance(1))).left.code).toBe('not-your-turn');
});
