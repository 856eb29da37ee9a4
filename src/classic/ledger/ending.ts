import { leadersOf, rankPlayers } from '../../core/kit/players.js';
import { endGame } from '../../core/kit/turns.js';
import type { Standing } from '../../core/model/state.js';
import type { Book, Game, Table } from '../model/context.js';
import type { ClassicEnding } from '../model/events.js';
import type { ClassicView } from '../model/state.js';
import { worthOf } from './holdings.js';

/** The richest first; then the bankrupt, by how long they lasted. */
export function standings(view: ClassicView, book: Book): Standing[] {
  return rankPlayers(
    view.players,
    ({ id }) => worthOf(view, id, book),
    ({ bankrupt, bankruptAt }) => (bankrupt ? bankruptAt : Number.POSITIVE_INFINITY),
  );
}

/** The richest of those left wins, and ties share. */
export function finish(game: Game, reason: ClassicEnding, table: Table): undefined {
  game.hidden.agenda = [];
  endGame(game, table, reason, leadersOf(standings(game, table)));
}
