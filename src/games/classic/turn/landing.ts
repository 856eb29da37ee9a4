import type { Context, Game, NextPhase, PlayerDraft, RentTerms } from '../model/game.js';
import type { MoveCause } from '../model/events.js';
import { moveToken } from '../operations/movement.js';

/** Moves a token and settles the square that it reaches. */
export function advance(
  game: Game,
  mover: PlayerDraft,
  steps: number,
  cause: MoveCause | 'extension',
  context: Context,
  terms?: RentTerms,
): NextPhase {
  moveToken(game, mover, steps, cause, context);
  return settle(game, mover, context, terms);
}

/** Settles the square that a player stands on. `terms` are those of the card that sent them there. */
export function settle(
  game: Game,
  visitor: PlayerDraft,
  context: Context,
  terms?: RentTerms,
): NextPhase {
  const { id, square } = visitor;
  const { hooks, squares } = context.tables;
  for (const onLanded of hooks.onLanded) onLanded(game, id, square, context);
  const site = context.rules.board[square];
  return squares[site.kind]?.land?.(game, visitor, site, context, terms);
}
