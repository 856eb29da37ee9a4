import { bind, type Either, filterOrElseW, flatMap } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { firstFlaw, flawUnless, unlessFlawed } from '../core/kit/flaws.js';
import { type CoreErrorCode, type RuleError, refuseWith } from '../core/model/errors.js';
import { parseShape, wholeNumber } from '../core/model/shape.js';
import { parseJson, writeJson } from '../core/storage/stored-text.js';
import { problem } from '../core/words/problems.js';
import { startClocks } from './clocks.js';
import { memberSeatsFlaw } from './members.js';
import { roomProblem } from './problems.js';
import type { Games } from './reducer.js';
import { seatsFlaw } from './seats.js';
import { holderShape, settingsShape, timeShape, userShape } from './shapes.js';
import type { Room } from './types.js';

/** The format of the room's own fields. Its game is stored as the text of a save, with its own format. */
const ROOM_FORMAT = 1;

export function saveRoom({ engine }: Games, room: Room): string {
  return writeJson({ format: ROOM_FORMAT, ...room, game: engine.saveGame(room.game) }, 'The room');
}

function savedRoomShape(botNames: string[]) {
  const player = wholeNumber();
  const clock = { player, startedAt: timeShape() };
  const events = v.array(v.looseObject({ type: v.string() }));
  return v.object({
    game: v.string(),
    seats: v.array(v.object({ player, holder: holderShape(botNames), takenAt: wholeNumber() })),
    memberSeats: v.optional(
      v.array(v.object({ member: v.string(), holder: userShape(), takenAt: wholeNumber() })),
    ),
    settings: settingsShape(),
    since: v.optional(v.array(wholeNumber())),
    clocks: v.object({
      running: v.array(v.object(clock)),
      stopped: v.array(v.object({ ...clock, stoppedAt: timeShape(), phase: v.string() })),
      absent: v.array(player),
      movedAt: timeShape(),
      pausedAt: v.optional(timeShape()),
    }),
    log: v.array(v.object({ events, byPlayer: v.optional(v.record(v.string(), events)) })),
  });
}

function checkFormat(save: unknown): Either<RuleError<CoreErrorCode>, unknown> {
  return pipe(
    parseShape(v.object({ format: wholeNumber(1) }), save, 'invalid-save', 'room'),
    filterOrElseW(
      ({ format }) => format <= ROOM_FORMAT,
      ({ format }) => {
        const message = `The room has format ${format}, and this release reads up to ${ROOM_FORMAT}.`;
        return refuseWith('newer-format', { format, newest: ROOM_FORMAT }, message, 'format');
      },
    ),
  );
}

function roomFlaw({ engine, bots }: Games, room: Room): RuleError | undefined {
  const { game, seats, clocks, log } = room;
  const playersOf = ({ running }: Room['clocks']) => running.map(({ player }) => player).join();
  const clocksFit = playersOf(clocks) === playersOf(startClocks(engine, game, clocks.movedAt));
  return (
    seatsFlaw(seats, game, 'seats', bots) ??
    memberSeatsFlaw(room, 'memberSeats') ??
    firstFlaw(seats, ({ takenAt }, at) =>
      flawUnless(takenAt <= game.moveNumber, `seats.${at}.takenAt`, problem('past-last-move')),
    ) ??
    flawUnless(log.length <= game.moveNumber, 'log', roomProblem('log-too-long')) ??
    flawUnless(clocksFit, 'clocks.running', roomProblem('clocks-mismatch'))
  );
}

export function loadRoom(games: Games, text: string): Either<RuleError, Room> {
  return pipe(
    parseJson(text, 'invalid-save', 'The room'),
    flatMap((save) =>
      flatMap(checkFormat(save), () =>
        parseShape(savedRoomShape(games.bots.names), save, 'invalid-save', 'room'),
      ),
    ),
    bind('loaded', ({ game }) => games.engine.loadGame(game)),
    flatMap(({ loaded, ...saved }) => {
      const room = { ...saved, game: loaded };
      return unlessFlawed(room, roomFlaw(games, room), 'impossible-state', 'room.');
    }),
  );
}
