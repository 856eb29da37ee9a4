import { type GameState, HOST, type Tagged } from '../core/model/state.js';
import type { AnyEngine } from './clocks.js';
import type { Seat } from './seats.js';
import type { Room, RoomLogEntry } from './types.js';

/** A game's `view` may hide events from some viewers, so the log keeps what each viewer saw. */
function entryFor(engine: AnyEngine, game: GameState): RoomLogEntry {
  const { events } = engine.viewFor(game, 'spectator');
  const differing = [HOST, ...game.players.map(({ id }) => id)]
    .map((player) => [player, engine.viewFor(game, player).events] as const)
    .filter(([, own]) => own !== events && JSON.stringify(own) !== JSON.stringify(events));
  return differing.length > 0 ? { events, byPlayer: Object.fromEntries(differing) } : { events };
}

/** The room's log, with the move that led to `game`. */
export function logAfter(engine: AnyEngine, room: Room, game: GameState): RoomLogEntry[] {
  return [...room.log, entryFor(engine, game)].slice(-room.settings.logLength);
}

/** The events after the move `seen`, for a seat or else for a spectator. */
export function eventsSince(
  { game, log }: Room,
  seat: Seat | undefined,
  seen: number,
): { events: Tagged[]; complete: boolean } {
  const logStart = game.moveNumber - log.length;
  const from = Math.max(seen, logStart, seat?.takenAt ?? 0);
  const events = log
    .slice(from - logStart)
    .flatMap((entry) => (seat && entry.byPlayer?.[seat.player]) ?? entry.events);
  return { events, complete: from === seen };
}
