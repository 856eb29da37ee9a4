import { firstFlaw, flawUnless } from '../core/kit/flaws.js';
import { type RuleError, refuseWith } from '../core/model/errors.js';
import { type GameView, HOST } from '../core/model/state.js';
import type { Bots } from './bots.js';
import { memberSeatOf } from './members.js';
import { roomProblem } from './problems.js';
import type { Room, RoomSeat } from './types.js';

/** Whom a user moves for: a player or the host, or else one member of a player's team. */
export interface Seat extends RoomSeat {
  readonly member?: string;
}

export function seatOf(room: Room, user: string): Seat | undefined {
  const seat = room.seats.find(({ holder }) => typeof holder === 'string' && holder === user);
  return seat ?? memberSeatOf(room, user);
}

export function notSeated(): RuleError<'not-seated'> {
  return refuseWith('not-seated', {}, 'You have no seat in this room.');
}

/** Finds what is wrong with a list of seats. `path` names the field that the seats came from. */
export function seatsFlaw(
  seats: readonly RoomSeat[],
  game: GameView,
  path: string,
  bots: Bots,
): RuleError | undefined {
  const { players } = game;
  const seated = seats.filter(({ player }) => player !== HOST);
  const isComplete =
    seated.length === players.length &&
    players.every(({ id }) => seated.some(({ player }) => player === id));
  return (
    flawUnless(isComplete, path, roomProblem('seat-count'), {
      count: players.length,
    }) ??
    firstFlaw(seats, ({ player, holder }, at) =>
      typeof holder === 'string'
        ? flawUnless(
            seats.findIndex((seat) => seat.holder === holder) === at,
            path,
            roomProblem('user-seated-twice'),
            { user: holder },
          )
        : (flawUnless(player !== HOST, path, roomProblem('bot-as-host')) ??
          flawUnless(bots.plays(holder.bot, game), path, roomProblem('bot-cannot-play'), holder)),
    )
  );
}
