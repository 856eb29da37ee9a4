// The room's functions, for any game. `functions.ts` gives them the types of particular games.

import { type Either, flatMap, isRight, left, map, right } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { variantOf } from '../core/engine/roster.js';
import { concernsOneMember, isByMember } from '../core/engine/submit.js';
import { unlessFlawed } from '../core/kit/flaws.js';
import { type RuleError, refuseField, refuseWith, unwrap } from '../core/model/errors.js';
import { isRecord } from '../core/model/json.js';
import { parseShape, wholeNumber } from '../core/model/shape.js';
import { type GameState, HOST, type Move, type PlayerId } from '../core/model/state.js';
import type { AnyVariant } from '../core/model/variant.js';
import { problem } from '../core/words/problems.js';
import type { Bots } from './bots.js';
import {
  type AnyEngine,
  clocksAfter,
  clocksAfterMember,
  type Deadline,
  deadlinesOf,
  restartClock,
  setAbsent,
  startClocks,
} from './clocks.js';
import { eventsSince, logAfter } from './log.js';
import { memberSeatsFlaw, withoutLeavers } from './members.js';
import { notSeated, seatOf, seatsFlaw } from './seats.js';
import { moveSentBy, moveSentFrom } from './sender.js';
import {
  assertTime,
  holderShape,
  settingsShape,
  timeShape,
  userShape,
  withDefaults,
} from './shapes.js';
import type { Room, RoomMove, RoomOptions, RoomUpdate, SeatChange } from './types.js';

/** The games and the bots that some rooms use. */
export interface Games {
  readonly variants: readonly AnyVariant[];
  readonly engine: AnyEngine;
  readonly bots: Bots;
}

export function createRoom({ engine, bots }: Games, options: RoomOptions): Room {
  const shape = v.strictObject({
    ...v.partial(settingsShape()).entries,
    game: v.custom<GameState>(
      (game) => isRecord(game) && isRecord(game.hidden),
      'must be a whole state, as from createGame',
    ),
    host: v.optional(userShape()),
    players: v.array(holderShape(bots.names)),
    now: timeShape(),
  });
  const { game, host, players, now, ...settings } = unwrap(
    parseShape(shape, options, 'invalid-options', 'options'),
  );
  const takenAt = game.moveNumber;
  const seats = [
    ...(host === undefined ? [] : [{ player: HOST, holder: host, takenAt }]),
    ...players.map((holder, at) => ({ player: at + 1, holder, takenAt })),
  ];
  unwrap(unlessFlawed(seats, seatsFlaw(seats, game, 'options.players', bots), 'invalid-options'));
  return {
    game,
    seats,
    settings: withDefaults(settings, host !== undefined),
    clocks: startClocks(engine, game, now),
    log: [],
  };
}

interface Timing {
  readonly now: number;
  readonly seen?: number;
  readonly timedOut?: boolean;
}

/** Every move in a room is played here, whether a user, a bot or a timeout made it. */
function play(
  { engine, variants }: Games,
  room: Room,
  move: Move,
  { seen = room.game.moveNumber, now, timedOut = false }: Timing,
): Either<RuleError, Room> {
  const { pausedAt } = room.clocks;
  // Time stands still in a paused room, so a clock that the host starts there is full when play resumes.
  const time = pausedAt ?? now;
  return pipe(
    engine.submitMove(room, move, seen),
    map(({ game, since }) => {
      const clocks = concernsOneMember(variantOf(variants, game), move, game)
        ? clocksAfterMember(engine, room, game, time)
        : setAbsent(clocksAfter(engine, room, move, game, time), move.player, timedOut);
      return withoutLeavers(room, {
        ...room,
        game,
        since,
        clocks: pausedAt === undefined ? clocks : { ...clocks, pausedAt },
        log: logAfter(engine, room, game),
      });
    }),
  );
}

/** A client that sends no `seen` must not have its move played against whatever state is current. */
function parseSeen({ game }: Room, seen: unknown): Either<RuleError, number> {
  return typeof seen === 'number' && Number.isInteger(seen) && seen >= 0 && seen <= game.moveNumber
    ? right(seen)
    : left(refuseField('invalid-move', 'seen', problem('not-a-move-number')));
}

export function playInRoom(games: Games, room: Room, sent: RoomMove): Either<RuleError, Room> {
  const { user, now } = sent;
  assertTime(now);
  const seat = seatOf(room, user);
  if (!seat) return left(notSeated());
  if (room.clocks.pausedAt !== undefined && seat.player !== HOST) {
    return left(refuseWith('paused', {}, 'The game is paused.'));
  }
  const variant = variantOf(games.variants, room.game);
  return flatMap(parseSeen(room, sent.seen), (seen) =>
    flatMap(moveSentFrom(variant, seat, sent.move), (move) => {
      // Members have no clocks of their own. They must move before the phase times out.
      const isTimed = ({ player }: Deadline) => player === seat.player || isByMember(variant, move);
      // Otherwise the result would depend on whether the server's timer had fired yet.
      return deadlinesOf(room).some((deadline) => isTimed(deadline) && deadline.at <= now)
        ? left(refuseWith('stale-move', {}, 'The time for that move has run out.'))
        : play(games, room, move, { seen, now });
    }),
  );
}

/** A move that the room will make by itself: a bot's choice, or else the default move. */
interface DueMove {
  readonly player: PlayerId;
  readonly at: number;
  readonly bot?: string;
}

/** The earliest first. A bot has a deadline too, in case its moves never decide anything. */
function dueMoves(room: Room): DueMove[] {
  const { seats, clocks, settings } = room;
  if (clocks.pausedAt !== undefined) return [];
  const at = clocks.movedAt + settings.botSeconds * 1000;
  // The bot that has waited longest goes first, or two bots could outbid each other while it waits.
  const waiting = [...clocks.running].sort((a, b) => a.startedAt - b.startedAt);
  const byBots = waiting.flatMap(({ player }) => {
    const holder = seats.find((seat) => seat.player === player)?.holder;
    return typeof holder === 'object' ? [{ player, at, bot: holder.bot }] : [];
  });
  return [...byBots, ...deadlinesOf(room)].sort((a, b) => a.at - b.at);
}

export function nextTick(room: Room): number | null {
  return dueMoves(room)[0]?.at ?? null;
}

function playDueMove(games: Games, room: Room, { player, bot }: DueMove, now: number): Room {
  const { engine, bots } = games;
  if (bot !== undefined) {
    const choice = bots.choose(bot, engine.viewFor(room.game, player), player);
    const played = flatMap(moveSentBy(player, choice), (move) => play(games, room, move, { now }));
    if (isRight(played)) return played.right;
  }
  const isUser = room.seats.some((it) => it.player === player && typeof it.holder === 'string');
  const move = unwrap(moveSentBy(player, engine.defaultMove(room.game, player)));
  return unwrap(play(games, room, move, { now, timedOut: isUser }));
}

export function tickRoom(games: Games, room: Room, now: number): Room {
  assertTime(now);
  // Each move ends a clock, and new clocks start at `now`. So a late tick does not play on for long.
  const [due] = dueMoves(room);
  return due && due.at <= now ? tickRoom(games, playDueMove(games, room, due, now), now) : room;
}

export function updateFor(
  { engine }: Games,
  room: Room,
  user: string,
  seen: unknown = room.game.moveNumber,
): Either<RuleError, RoomUpdate> {
  const seat = seatOf(room, user);
  if (!seat && !room.settings.spectators) return left(notSeated());
  const member = seat?.member === undefined ? undefined : { member: seat.member };
  const deadlines = deadlinesOf(room);
  const deadline = deadlines.find(({ player }) => player === seat?.player) ?? deadlines[0];
  return pipe(
    parseSeen(room, seen),
    map((from) => ({
      player: seat?.player ?? null,
      ...member,
      view: engine.viewFor(room.game, member ?? seat?.player ?? 'spectator'),
      ...eventsSince(room, seat, from),
      deadline: deadline?.at ?? null,
      paused: room.clocks.pausedAt !== undefined,
    })),
  );
}

export function giveSeat({ bots }: Games, room: Room, change: SeatChange): Either<RuleError, Room> {
  const { game } = room;
  assertTime(change.now);
  const shape = v.object({
    player: wholeNumber(HOST, game.players.length),
    to: holderShape(bots.names),
  });
  return flatMap(parseShape(shape, change, 'invalid-options', 'change'), ({ player, to }) => {
    const others = room.seats.filter((seat) => seat.player !== player);
    const seats = [...others, { player, holder: to, takenAt: game.moveNumber }];
    const flaw =
      seatsFlaw(seats, game, 'change.to', bots) ?? memberSeatsFlaw({ ...room, seats }, 'change.to');
    const clocks = restartClock(room.clocks, player, room.clocks.pausedAt ?? change.now);
    seats.sort((a, b) => a.player - b.player);
    return unlessFlawed({ ...room, seats, clocks }, flaw, 'invalid-options');
  });
}
