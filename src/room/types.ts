import type { GameState, GameView, PlayerId, Tagged } from '../core/model/state.js';

/**
 * A view that is safe to send to a client. A whole state has `hidden`, so it is not assignable to
 * this type, although it is assignable to its game's plain view type.
 */
export type ClientView<View extends GameView = GameView> = View & {
  /** Only a whole state has the game's secrets. */
  readonly hidden?: never;
};

/** Who holds a seat: a user's id, or a bot by its name. */
export type SeatHolder = string | { readonly bot: string };

/** Connects a user or a bot to a player of the game. */
export interface RoomSeat {
  /** The player, or 0 for the host. */
  readonly player: PlayerId;
  /** Who moves for that player. */
  readonly holder: SeatHolder;
  /** The `moveNumber` at which the holder took the seat. They are sent no earlier event. */
  readonly takenAt: number;
}

/** Connects a user to one member of a team. The game says which team that is. */
export interface MemberSeat {
  /** The member's id in the game. */
  readonly member: string;
  /** The user's id. */
  readonly holder: string;
  /** The `moveNumber` at which the user took the seat. They are sent no earlier event. */
  readonly takenAt: number;
}

/** A room's options, with the defaults filled in. */
export interface RoomSettings {
  /** How long a player has for each decision. The default, `null`, is no limit. */
  readonly moveSeconds: number | null;
  /** The limit for a player who has timed out, until they move again. The default is 5, or `moveSeconds` if that is less. */
  readonly absentSeconds: number;
  /** The host's limit, as for a quiz's `verdict`. The default is no limit, or `moveSeconds` in a room without a host. */
  readonly hostSeconds: number | null;
  /** Limits for some phases, such as `{ answer: 30 }`. Each applies to whoever is awaited, in place of the limits above. */
  readonly phaseSeconds?: Readonly<Record<string, number>>;
  /** How long a bot waits after the last move, so that people can follow the game. The default is 1. */
  readonly botSeconds: number;
  /** Whether a user without a seat gets the spectator's view. The default is `false`. */
  readonly spectators: boolean;
  /** How many moves' events are kept. The default is 200. */
  readonly logLength: number;
}

/** The clock of a decision that the game is waiting for. */
export interface RunningClock {
  /** Who must decide. */
  readonly player: PlayerId;
  /** When the time began to count, in milliseconds. */
  readonly startedAt: number;
}

/** The clock of a decision that was interrupted, as a roll is by a trade offer. */
export interface StoppedClock extends RunningClock {
  /** When the interruption began. */
  readonly stoppedAt: number;
  /** The decision's phase as JSON. The clock runs again if the game returns to this phase. */
  readonly phase: string;
}

/** What a room knows about time. Read it through `updateFor` and `nextTick`. */
export interface RoomClocks {
  /** One for each awaited player who has a default move. */
  readonly running: readonly RunningClock[];
  /** The latest interrupted decisions, oldest first. */
  readonly stopped: readonly StoppedClock[];
  /** The players who have timed out and have not moved since. */
  readonly absent: readonly PlayerId[];
  /** When the last move was played. */
  readonly movedAt: number;
  /** When the room was paused. The field is absent while the clocks run. */
  readonly pausedAt?: number;
}

/** The events of one move. */
export interface RoomLogEntry {
  /** The events in a spectator's view. */
  readonly events: readonly Tagged[];
  /** The events of each player whose view has other ones, with 0 for the host. */
  readonly byPlayer?: Readonly<Record<PlayerId, readonly Tagged[]>>;
}

/** A game with its seats, clocks and recent events. It is plain JSON, and holds the game's secrets. */
export interface Room<State extends GameState = GameState> {
  /** The whole state. Never send it to a client. */
  readonly game: State;
  /** Who moves for each player, and for the host if the room has one. */
  readonly seats: readonly RoomSeat[];
  /** The users who are members of a team. */
  readonly memberSeats?: readonly MemberSeat[];
  /** The options that the room was created with. */
  readonly settings: RoomSettings;
  /** What `submitMove` needs to recognise repeated and late moves. */
  readonly since?: readonly number[];
  /** The time that each decision has taken. */
  readonly clocks: RoomClocks;
  /** The latest moves, oldest first. The last entry belongs to `game.moveNumber`. */
  readonly log: readonly RoomLogEntry[];
}

/** What `createRoom` takes. */
export interface RoomOptions<State extends GameState = GameState> extends Partial<RoomSettings> {
  /** A new game, or one in progress. */
  readonly game: State;
  /** The id of the user who makes the host's moves, and sees a quiz's keys. */
  readonly host?: string;
  /** A user's id or `{ bot }` for each player, in turn order. */
  readonly players: readonly SeatHolder[];
  /** The time in milliseconds, as from `Date.now()`. */
  readonly now: number;
}

/** A move that a user has sent. */
export interface RoomMove {
  /** The sender's id. Take it from your own sign-in, never from the message. */
  readonly user: string;
  /** The move, as the client sent it. It needs no `player`. */
  readonly move: unknown;
  /** The `moveNumber` of the view in which the user chose the move. */
  readonly seen: number;
  /** The time in milliseconds. */
  readonly now: number;
}

/** What `giveSeat` takes. */
export interface SeatChange {
  /** The seat's player, or 0 for the host. */
  readonly player: PlayerId;
  /** The new holder: a user's id, or `{ bot }`. */
  readonly to: SeatHolder;
  /** The time in milliseconds. */
  readonly now: number;
}

/** What `seatMember` takes. */
export interface MemberSeatChange {
  /** The id of one of the game's `members`. */
  readonly member: string;
  /** The user's id. */
  readonly to: string;
}

/** What a server sends to one client. */
export interface RoomUpdate<View extends GameView = GameView> {
  /** The user's player, 0 for the host, or `null` for a spectator. */
  readonly player: PlayerId | null;
  /** The user's id in `view.members`, if the user is a member of a team. */
  readonly member?: string;
  /** What the user may know of the game. */
  readonly view: ClientView<View>;
  /** The events of every move after `seen`, in order. */
  readonly events: readonly View['events'][number][];
  /** `false` if the log does not reach back to `seen`, so that `events` lacks the oldest ones. */
  readonly complete: boolean;
  /** When the user's time runs out. If the user is not awaited, it is the next deadline of anyone else. */
  readonly deadline: number | null;
  /** Whether the room is paused. There is then no deadline. */
  readonly paused: boolean;
}
