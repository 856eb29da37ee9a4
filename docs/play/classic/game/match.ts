import type { PlayerId } from 'board-rules';
import { type BotName, builtInBots } from 'board-rules/bots';
import { flatMap, left, right } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import type { Codec } from '../../shared/storage.js';
import { type Engine, engineOf, type GameHistory } from './variant.js';

/** The player whose moves are the host's. */
export const HOST = 0;

/** Who moves for a player. */
export type Seat = 'person' | BotName;

/** A game with its seats, in turn order. */
export interface Match {
  readonly engine: Engine;
  readonly seats: readonly Seat[];
  readonly history: GameHistory;
}

export function isSeat(value: unknown): value is Seat {
  return value === 'person' || (typeof value === 'string' && Object.hasOwn(builtInBots, value));
}

const savedShape = v.object({
  seats: v.array(v.custom<Seat>(isSeat)),
  history: v.string(),
  extensions: v.optional(v.array(v.string()), []),
});

export const matchCodec: Codec<Match> = {
  write: ({ engine, seats, history }) =>
    JSON.stringify({ seats, extensions: engine.extensions, history: engine.saveHistory(history) }),
  read(text) {
    const { seats, extensions, history: saved } = v.parse(savedShape, JSON.parse(text));
    const engine = engineOf(extensions);
    return flatMap(engine.loadHistory(saved), (history) =>
      history.present.players.length === seats.length
        ? right({ engine, seats, history })
        : left({ message: 'Its seats do not match its players.' }),
    );
  },
};

export const isPerson = ({ seats }: Match, player: PlayerId) => seats[player - 1] === 'person';

/** Bots answer before people, so that nothing changes under a person who is making up their mind. */
export function awaitedBot(match: Match): PlayerId | undefined {
  return match.engine.awaiting(match.history.present).find((player) => !isPerson(match, player));
}

/** Undo and redo stop before a person's move, or a bot would at once play its own again. */
function stopsOf(match: Match): number[] {
  const watching = !match.seats.includes('person');
  return match.history.moves.flatMap(({ player }, at) =>
    watching || player === HOST || isPerson(match, player) ? [at] : [],
  );
}

const at = (match: Match, cursor: number) => ({
  ...match,
  history: match.engine.jumpTo(match.history, cursor),
});

/** The way to take back the last decision, if there is one. */
export function undoOf(match: Match): (() => Match) | undefined {
  const stop = stopsOf(match).findLast((stop) => stop < match.history.cursor);
  return stop === undefined ? undefined : () => at(match, stop);
}

/** The way to play an undone decision again, with the bots' answers to it. */
export function redoOf(match: Match): (() => Match) | undefined {
  const { cursor, moves } = match.history;
  if (cursor === moves.length) return undefined;
  return () => at(match, stopsOf(match).find((stop) => stop > cursor) ?? moves.length);
}
