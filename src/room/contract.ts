import type { Either } from 'fp-ts/lib/Either.js';
import type { RuleError } from '../core/model/errors.js';
import type { TypesIn } from '../core/model/narrowing.js';
import type { GameTypes, ViewOf } from '../core/model/variant.js';
import type {
  MemberSeatChange,
  Room,
  RoomMove,
  RoomOptions,
  RoomUpdate,
  SeatChange,
} from './types.js';

/** The room's functions for some games. None of them changes the room that it is given. */
export interface Rooms<Types extends GameTypes> {
  /**
   * Seats users and bots at a game, and starts the first clock.
   *
   * @throws `invalid-options`, naming the field.
   * @example
   * ```ts
   * import { createGame } from 'board-rules';
   * import { createRoom } from 'board-rules/room';
   *
   * const game = createGame({ variant: 'classic' });
   * createRoom({ game, players: ['ada', { bot: 'trader' }], moveSeconds: 60, now: Date.now() });
   * ```
   */
  createRoom<State extends Types['state']>(options: RoomOptions<State>): Room<State>;

  /**
   * Plays a user's move as the player of that user's seat. A user without a seat gets `not-seated`,
   * and a repeated or late move gets `stale-move`.
   */
  playInRoom<State extends Types['state']>(
    room: Room<State>,
    sent: RoomMove,
  ): Either<RuleError, Room<State>>;

  /**
   * Plays the bots' moves, and the default move of each player who has run out of time. It returns
   * the same room if nothing is due.
   */
  tickRoom<State extends Types['state']>(room: Room<State>, now: number): Room<State>;

  /** When `tickRoom` will next have a move to play, or `null` if the room waits with no time limit. */
  nextTick(room: Room<Types['state']>): number | null;

  /**
   * What to send to one user. A user without a seat gets `not-seated`, unless the room allows
   * spectators.
   *
   * @param seen - The `moveNumber` of the last view that the client received. Without it, the
   * update has no events.
   */
  updateFor<State extends Types['state']>(
    room: Room<State>,
    user: string,
    seen?: number,
  ): Either<RuleError, RoomUpdate<ViewOf<TypesIn<Types, State>>>>;

  /** Gives a seat to another user or to a bot. Your server decides who may ask for this. */
  giveSeat<State extends Types['state']>(
    room: Room<State>,
    change: SeatChange,
  ): Either<RuleError, Room<State>>;

  /**
   * Seats a user as one of the game's `members`, in place of any earlier user. The user gets that
   * member's view, and can make that member's moves and the team's. The seat ends when the member leaves.
   */
  seatMember<State extends Types['state']>(
    room: Room<State>,
    change: MemberSeatChange,
  ): Either<RuleError, Room<State>>;

  /** Stops the clocks and the bots. Until `resumeRoom`, everyone but the host gets `paused`. */
  pauseRoom<State extends Types['state']>(room: Room<State>, now: number): Room<State>;

  /** Starts the clocks again, each with the time that it had left. */
  resumeRoom<State extends Types['state']>(room: Room<State>, now: number): Room<State>;

  /** Writes a whole room, secrets included, as JSON text. It throws as `saveGame` does. */
  saveRoom(room: Room<Types['state']>): string;

  /** Reads what `saveRoom` wrote. A damaged, impossible or newer save gets an error. */
  loadRoom(text: string): Either<RuleError, Room<Types['state']>>;
}
