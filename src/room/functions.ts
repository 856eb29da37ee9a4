import * as v from 'valibot';
import type { BotTraits } from '../bots/bot.js';
import type { AnyBot } from '../bots/seating.js';
import { type BuiltInTypes, builtInVariants } from '../built-in.js';
import { createEngine } from '../core/engine/engine.js';
import { unwrap } from '../core/model/errors.js';
import { parseShape } from '../core/model/shape.js';
import type { AnyVariant, GameTypes, TypesOf } from '../core/model/variant.js';
import { botsFor } from './bots.js';
import type { Rooms } from './contract.js';
import * as members from './members.js';
import * as pauses from './pauses.js';
import * as reducer from './reducer.js';
import * as saves from './saves.js';

/** What `roomsFor` takes beside the games. */
export interface RoomsOptions {
  /** Your own bots, by the names that seats will use. The built-in bots need not be listed. */
  readonly bots?: Readonly<Record<string, BotTraits & ((seating: never) => unknown)>>;
}

/**
 * Gives the room's functions for a list of games: extended ones, your own, or built-in ones.
 *
 * @throws `invalid-options`, naming the field.
 * @example
 * ```ts
 * import { extendClassic, hostControls } from 'board-rules/extensions';
 * import { roomsFor } from 'board-rules/room';
 *
 * const hosted = extendClassic({ name: 'hosted', extensions: [hostControls] });
 * const { createRoom, playInRoom } = roomsFor([hosted]);
 * ```
 */
export function roomsFor<Game extends AnyVariant>(
  variants: readonly Game[],
  options?: RoomsOptions,
): Rooms<TypesOf<Game>>;
export function roomsFor(
  variants: readonly AnyVariant[],
  options: RoomsOptions = {},
): Record<keyof Rooms<GameTypes>, unknown> {
  const bot = v.custom<AnyBot>((value) => typeof value === 'function', 'must be a bot');
  const shape = v.strictObject({ bots: v.optional(v.record(v.string(), bot), {}) });
  const { bots } = unwrap(parseShape(shape, options, 'invalid-options', 'options'));
  const games = { variants, engine: createEngine(variants), bots: botsFor(variants, bots) };
  return {
    createRoom: reducer.createRoom.bind(null, games),
    playInRoom: reducer.playInRoom.bind(null, games),
    tickRoom: reducer.tickRoom.bind(null, games),
    nextTick: reducer.nextTick,
    updateFor: reducer.updateFor.bind(null, games),
    giveSeat: reducer.giveSeat.bind(null, games),
    seatMember: members.seatMember,
    pauseRoom: pauses.pauseRoom,
    resumeRoom: pauses.resumeRoom,
    saveRoom: saves.saveRoom.bind(null, games),
    loadRoom: saves.loadRoom.bind(null, games),
  };
}

const builtIn: Rooms<BuiltInTypes> = /* @__PURE__ */ roomsFor(builtInVariants);

/** {@link Rooms.createRoom} for the three built-in games. */
export const createRoom = builtIn.createRoom;
/** {@link Rooms.playInRoom} for the three built-in games. */
export const playInRoom = builtIn.playInRoom;
/** {@link Rooms.tickRoom} for the three built-in games. */
export const tickRoom = builtIn.tickRoom;
/** {@link Rooms.nextTick} for the three built-in games. */
export const nextTick = builtIn.nextTick;
/** {@link Rooms.updateFor} for the three built-in games. */
export const updateFor = builtIn.updateFor;
/** {@link Rooms.giveSeat} for the three built-in games. */
export const giveSeat = builtIn.giveSeat;
/** {@link Rooms.pauseRoom} for the three built-in games. */
export const pauseRoom = builtIn.pauseRoom;
/** {@link Rooms.resumeRoom} for the three built-in games. */
export const resumeRoom = builtIn.resumeRoom;
/** {@link Rooms.saveRoom} for the three built-in games. */
export const saveRoom = builtIn.saveRoom;
/** {@link Rooms.loadRoom} for the three built-in games. */
export const loadRoom = builtIn.loadRoom;
