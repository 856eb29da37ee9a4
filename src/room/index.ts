/**
 * Seats, time limits and reconnects for any game on any transport, as pure functions.
 *
 * @module board-rules/room
 */
export type { Rooms } from './contract.js';
export * from './functions.js';
export type {
  ClientView,
  Room,
  RoomMove,
  RoomOptions,
  RoomSeat,
  RoomUpdate,
  SeatChange,
  SeatHolder,
} from './types.js';
