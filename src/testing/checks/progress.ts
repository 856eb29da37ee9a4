import { lookupFor } from '../../core/engine/lookup.js';
import { admitMove, applyMove } from '../../core/engine/moves.js';
import * as queries from '../../core/engine/queries.js';
import type { GameState, Move, PlayerId } from '../../core/model/state.js';
import { shown, unlike } from '../compare.js';
import { type Check, everyone, firstComplaint, onceAccepted } from '../trial.js';

/** Until the game is over someone is awaited, and everyone awaited has a default move. */
export const awaiting: Check = ({ variant, legalMoves }) => ({
  state(state) {
    if (state.outcome) return undefined;
    const awaited = queries.awaiting(variant, state);
    if (awaited.length === 0) return 'The game is not over, and nobody is awaited.';
    return firstComplaint(awaited, (player) => {
      const [safest] = legalMoves(state, player);
      if (safest?.player !== player) return `Player ${player} is awaited, and has no move.`;
      return onceAccepted(admitMove(variant, state, safest), 'The default move');
    });
  },
});

/** Every listed move can be played, and a player's view gives the same answers as the state. */
export const legalMoves: Check = (trial) => {
  const { variant } = trial;

  function checkSeat(state: GameState, player: PlayerId) {
    const view = queries.viewFor(variant, state, player);
    const listed = trial.legalMoves(state, player);
    const extras =
      trial.hints.extraMoves?.(state, player, trial.draw, lookupFor(trial.variant, state)) ?? [];
    const onBoth = (what: string, ask: (game: typeof view) => unknown) =>
      unlike(`${what} on player ${player}'s view`, ask(view), ask(state));
    const verdictOn = (move: Move) =>
      onBoth(`checkMove(${JSON.stringify(move)})`, (game) => admitMove(variant, game, move));
    const play = (move: Move) => {
      if (move.player !== player) return `${shown(move)} is listed for player ${player}.`;
      try {
        return onceAccepted(
          applyMove(variant, state, move),
          `${JSON.stringify(move)}, though listed,`,
        );
      } catch (error) {
        return `${shown(move)}, though listed, throws ${error}`;
      }
    };
    return (
      firstComplaint(listed, play) ??
      onBoth('legalMoves', (game) => queries.legalMoves(variant, game, player)) ??
      onBoth('awaiting', (game) => queries.awaiting(variant, game)) ??
      onBoth('defaultMove', (game) => queries.defaultMove(variant, game, player)) ??
      firstComplaint([...listed, ...extras], verdictOn)
    );
  }

  return { state: (state) => firstComplaint(everyone(state), (id) => checkSeat(state, id)) };
};
