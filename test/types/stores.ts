// Compiled, never run. Each expected error fails the test if it stops being one.
import { configureStore, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import {
  applyMove,
  type ClassicMove,
  createGame,
  createHistory,
  createNamedReducer,
  createReducer,
  type QuizMove,
  recordMove,
  type StarterMove,
  submitMove,
  undo,
  unwrap,
  withMove,
} from 'board-rules';
import * as alone from 'board-rules/classic';
import { flatMap } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as toolkit19 from 'redux-toolkit-1.9';
import * as toolkit28 from 'redux-toolkit-2.8';
import { ref } from 'vue';

const classic = createGame({ variant: 'classic' });
const quiz = createGame({ variant: 'quiz' });
const starter = createGame({ variant: 'starter' });
const initialState = { classic, quiz, starter, history: createHistory(classic) };
const roll = { type: 'roll', player: 1 } as const;

createSlice({
  name: 'games',
  initialState,
  reducers: {
    classic(state, { payload }: PayloadAction<ClassicMove>) {
      state.classic = unwrap(applyMove(state.classic, payload));
      state.classic = unwrap(alone.applyMove(state.classic, payload));
      // @ts-expect-error A quiz move in a classic game.
      applyMove(state.classic, { type: 'attempt', player: 1 });
    },
    record: (state) => ({ ...state, history: undo(unwrap(recordMove(state.history, roll))) }),
    restart: (state) => ({ ...state, classic }),
    quiz(state, { payload }: PayloadAction<QuizMove>) {
      state.quiz = unwrap(applyMove(state.quiz, payload));
    },
    starter(state, { payload }: PayloadAction<StarterMove>) {
      state.starter = unwrap(applyMove(state.starter, payload));
    },
  },
});

toolkit19.createSlice({
  name: 'games',
  initialState,
  reducers: {
    roll(state) {
      state.classic = unwrap(applyMove(state.classic, roll));
      state.quiz = unwrap(applyMove(state.quiz, roll));
    },
  },
});

toolkit28.createSlice({
  name: 'games',
  initialState,
  reducers: {
    roll(state) {
      state.classic = unwrap(applyMove(state.classic, roll));
      state.quiz = unwrap(applyMove(state.quiz, roll));
    },
  },
});

const [held, asked] = [ref(classic), ref(quiz)];
held.value = unwrap(applyMove(held.value, roll));
asked.value = unwrap(applyMove(asked.value, roll));

const left = createNamedReducer(classic, 'left');
const store = configureStore({ reducer: { left, plain: createReducer(quiz) } });
store.dispatch(left.action({ type: 'buy', player: 1 }));
store.getState().left.game.jackpot satisfies number;
// @ts-expect-error A quiz move for a classic reducer.
left.action({ type: 'attempt', player: 1 });

unwrap(pipe(classic, withMove(roll), flatMap(withMove({ type: 'buy', player: 1 }))))
  .jackpot satisfies number;
// @ts-expect-error A quiz move in a classic pipe.
pipe(classic, withMove({ type: 'attempt', player: 1 }));

unwrap(submitMove({ game: classic }, roll, 0)).game.jackpot satisfies number;
// @ts-expect-error A quiz move on a classic server.
submitMove({ game: classic }, { type: 'attempt', player: 1 }, 0);
