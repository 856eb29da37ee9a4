import { leadersOf, rankPlayers } from '../../../core/kit/players.js';
import { endGame } from '../../../core/kit/turns.js';
import type { Standing } from '../../../core/model/state.js';
import type { Context, Game, Lookup } from '../model/game.js';
import type { ClassicView } from '../model/state.js';
import { worthOf } from './holdings.js';

/** The richest first; then the bankrupt, by how long they lasted. */
export function standings(view: ClassicView, lookup: Lookup): Standing[] {
  return rankPlayers(
    view.players,
    ({ id }) => worthOf(view, id, lookup),
    ({ bankrupt, bankruptAt }) => (bankrupt ? bankruptAt : Number.POSITIVE_INFINITY),
  );
}

/** Unless others are named, the richest of those left wins, and ties share. */
export function finish(
  game: Game,
  reason: string,
  context: Context,
  winners = leadersOf(standings(game, context)),
): undefined {
  game.hidden.agenda = [];
  endGame(game, context, reason, winners);
}
