/**
 * Seats, time limits and reconnects for any game on any transport, as pure functions.
 *
 * @module board-rules/room
 */
export type { Rooms } from './contract.js';
export * from './functions.js';
export type * from './types.js';
