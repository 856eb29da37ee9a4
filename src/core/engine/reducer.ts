import { isLeft } from 'fp-ts/lib/Either.js';
import type { RuleError } from '../model/errors.js';
import { isRecord } from '../model/json.js';
import type { GameState, Tagged } from '../model/state.js';
import type { AnyVariant } from '../model/variant.js';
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

export function createReducer(variant: AnyVariant, initial: GameState): Reducer {
  const first = { game: initial, error: null };
  return (state = first, action) => {
    if (!isRecord(action) || !isMoveType(variant, action.type)) return state;
    const result = applyMove(variant, state.game, action);
    return isLeft(result)
      ? { game: state.game, error: result.left }
      : { game: result.right, error: null };
  };
}
