// Gives each decision its own clock. The room knows no game's rules, so it recognises a decision by
// what every game has: the turn, the phase, who is awaited, the default move and the core events.
import type { Engine } from '../core/engine/contract.js';
import { type GameState, HOST, type Move, type PlayerId } from '../core/model/state.js';
import type { GameTypes } from '../core/model/variant.js';
import type { Room, RoomClocks, RunningClock, StoppedClock } from './types.js';

export type AnyEngine = Engine<GameTypes>;

/** Interruptions do not nest this deep, but an auction stops a clock at every bid. */
const MAX_STOPPED_PER_PLAYER = 4;

/** A decision that nobody can make by default has no clock, since nothing could happen at its end. */
function timedPlayers(engine: AnyEngine, game: GameState): PlayerId[] {
  return engine.awaiting(game).filter((player) => engine.defaultMove(game, player));
}

export function startClocks(engine: AnyEngine, game: GameState, now: number): RoomClocks {
  const running = timedPlayers(engine, game).map((player) => ({ player, startedAt: now }));
  return { running, stopped: [], absent: [], movedAt: now };
}

/** After a new turn, a roll or a token's move, every decision is a new one, even in the same phase. */
function hasMovedOn(before: GameState, after: GameState): boolean {
  return (
    before.round !== after.round ||
    before.current !== after.current ||
    after.events.some(({ type }) => type === 'rolled' || type === 'moved' || type === 'turnEnded')
  );
}

function latestOfEachPlayer(clocks: readonly StoppedClock[]): StoppedClock[] {
  return clocks.filter(
    ({ player }, at) =>
      clocks.slice(at).filter((later) => later.player === player).length <= MAX_STOPPED_PER_PLAYER,
  );
}

/** The clocks after `move` has turned `room.game` into `after`. */
export function clocksAfter(
  engine: AnyEngine,
  { game: before, clocks }: Room,
  move: Move,
  after: GameState,
  now: number,
): RoomClocks {
  if (hasMovedOn(before, after))
    return { ...startClocks(engine, after, now), absent: clocks.absent };

  const mover = move.player;
  const awaited = timedPlayers(engine, after);
  const [oldPhase, newPhase] = [JSON.stringify(before.phase), JSON.stringify(after.phase)];
  // A move of the default move's type answers the decision, even if the phase stays as it was.
  const answered = engine.defaultMove(before, mover)?.type === move.type;
  const open = clocks.running.filter(({ player }) => !(answered && player === mover));
  // A rival's bid changes the phase, but the bidders who are still awaited have the same decision.
  const keepsRunning = ({ player }: RunningClock) =>
    awaited.includes(player) &&
    (player === mover ? oldPhase === newPhase : before.phase.type === after.phase.type);
  const interrupted = open
    .filter((clock) => !keepsRunning(clock))
    .map((clock) => ({ ...clock, stoppedAt: now, phase: oldPhase }));
  const resumes = ({ player, phase }: StoppedClock) =>
    awaited.includes(player) && phase === newPhase;

  function clockOf(player: PlayerId): RunningClock {
    const running = open.find((clock) => clock.player === player && keepsRunning(clock));
    if (running) return running;
    const stopped = clocks.stopped.findLast((clock) => clock.player === player && resumes(clock));
    if (!stopped) return { player, startedAt: now };
    // The wait for somebody else's decision is given back. A player who withdraws an offer gets nothing.
    const withdrew = player === mover && !engine.awaiting(before).includes(player);
    return { player, startedAt: stopped.startedAt + (withdrew ? 0 : now - stopped.stoppedAt) };
  }

  return {
    running: awaited.map(clockOf),
    stopped: latestOfEachPlayer([...clocks.stopped.filter((it) => !resumes(it)), ...interrupted]),
    absent: clocks.absent,
    movedAt: now,
  };
}

/** A move that concerns one member answers nobody's decision, unless the game goes on because of it. */
export function clocksAfterMember(
  engine: AnyEngine,
  { game: before, clocks }: Room,
  after: GameState,
  now: number,
): RoomClocks {
  const fresh = { ...startClocks(engine, after, now), absent: clocks.absent };
  const isSamePhase = JSON.stringify(before.phase) === JSON.stringify(after.phase);
  if (hasMovedOn(before, after) || !isSamePhase) return fresh;
  const running = fresh.running.map(
    (clock) => clocks.running.find(({ player }) => player === clock.player) ?? clock,
  );
  return { ...clocks, running };
}

export function setAbsent(clocks: RoomClocks, player: PlayerId, isAbsent: boolean): RoomClocks {
  const others = clocks.absent.filter((other) => other !== player);
  return { ...clocks, absent: isAbsent ? [...others, player] : others };
}

/** Gives a seat's new holder the full time for the open decision. */
export function restartClock(clocks: RoomClocks, player: PlayerId, now: number): RoomClocks {
  return {
    ...setAbsent(clocks, player, false),
    running: clocks.running.map((it) => (it.player === player ? { player, startedAt: now } : it)),
    stopped: clocks.stopped.filter((clock) => clock.player !== player),
  };
}

export interface Deadline {
  readonly player: PlayerId;
  readonly at: number;
}

function secondsFor({ game, clocks, settings }: Room, player: PlayerId): number | null {
  const { phaseSeconds = {} } = settings;
  if (Object.hasOwn(phaseSeconds, game.phase.type)) return phaseSeconds[game.phase.type];
  const limit = player === HOST ? settings.hostSeconds : settings.moveSeconds;
  const isAbsent = clocks.absent.includes(player);
  return limit !== null && isAbsent ? Math.min(limit, settings.absentSeconds) : limit;
}

/** The deadlines of the awaited players who have a time limit, the earliest first. */
export function deadlinesOf(room: Room): Deadline[] {
  if (room.clocks.pausedAt !== undefined) return [];
  return room.clocks.running
    .flatMap(({ player, startedAt }) => {
      const seconds = secondsFor(room, player);
      return seconds === null ? [] : [{ player, at: startedAt + seconds * 1000 }];
    })
    .sort((a, b) => a.at - b.at);
}
