import type { Draft } from 'immer';
import { playMove, refusalOf } from '../../core/engine/moves.js';
import type { GameState, GameView, Move, PlayerId } from '../../core/model/state.js';
import type { AnyVariant, Context, GameTypes } from '../../core/model/variant.js';

/** How the simulator gets from a state to a player, and from that player's move to its rule. */
export interface Dispatch {
  firstAwaited(view: GameView): PlayerId | undefined;
  /** Plays a move if it is the actor's and its rule allows it. Its shape is not checked. */
  tryMove(
    state: Draft<GameState>,
    move: Move,
    actor: PlayerId,
    context: Context<GameTypes>,
  ): boolean;
}

/** The way that serves any game. */
export function dispatchFor(variant: AnyVariant): Dispatch {
  return {
    firstAwaited: (view) => variant.awaiting(view)[0],
    tryMove(state, move, actor, context) {
      const rule = variant.moves[move.type];
      if (move.player !== actor || refusalOf(variant, state, move, context, rule)) return false;
      playMove(rule, state, move, context);
      return true;
    },
  };
}
