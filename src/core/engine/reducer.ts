import { isLeft } from 'fp-ts/lib/Either.js';
import { type RuleError, unwrap } from '../model/errors.js';
import { isRecord } from '../model/json.js';
import { parseShape, text } from '../model/shape.js';
import type { GameState, Tagged } from '../model/state.js';
import type { AnyVariant } from '../model/variant.js';
import { upToDate } from '../storage/migrations.js';
import { frozenCopy } from './frozen.js';
import { applyMove, isMoveType } from './moves.js';

/** What a {@link Reducer} holds. */
export interface ReducerState<State = GameState, Refusal = RuleError> {
  /** The game after the last move that was accepted. */
  readonly game: State;
  /** Why the last move was refused, or `null` if it was not. */
  readonly error: Refusal | null;
}

/** A reducer for `useReducer` and Redux. Its actions are moves, and it ignores all others. */
export type Reducer<State = GameState, Played = Tagged, Refusal = RuleError> = (
  state: ReducerState<State, Refusal> | undefined,
  action: Played | Tagged,
) => ReducerState<State, Refusal>;

/** A reducer that plays only the moves addressed to it, so that one store can hold several games. */
export interface NamedReducer<State = GameState, Played = Tagged, Refusal = RuleError> {
  /** Plays what its `action` made, and ignores all else. */
  (state: ReducerState<State, Refusal> | undefined, action: Tagged): ReducerState<State, Refusal>;
  /** Addresses a move to this reducer: `{ type: '<name>/move', payload: move }`. */
  action(move: Played): Record<'type', string> & Record<'payload', Played>;
}

function reduce(variant: AnyVariant, { game }: ReducerState, move: unknown): ReducerState {
  const result = applyMove(variant, upToDate(variant, frozenCopy(game)), move);
  return isLeft(result) ? { game, error: result.left } : { game: result.right, error: null };
}

export function createReducer(variant: AnyVariant, initial: GameState): Reducer {
  const first = { game: initial, error: null };
  return (state = first, action) =>
    isRecord(action) && isMoveType(variant, action.type) ? reduce(variant, state, action) : state;
}

export function createNamedReducer(
  variant: AnyVariant,
  initial: GameState,
  name: unknown,
): NamedReducer {
  const type = `${unwrap(parseShape(text(), name, 'invalid-options', 'name'))}/move`;
  const first: ReducerState = { game: initial, error: null };
  const reducer = (state = first, action: unknown) =>
    isRecord(action) && action.type === type ? reduce(variant, state, action.payload) : state;
  return Object.assign(reducer, { action: (payload: Tagged) => ({ type, payload }) });
}
