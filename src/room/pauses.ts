import { assertTime } from './shapes.js';
import type { Room } from './types.js';

export function pauseRoom(room: Room, now: number): Room {
  assertTime(now);
  const { clocks } = room;
  return clocks.pausedAt === undefined ? { ...room, clocks: { ...clocks, pausedAt: now } } : room;
}

/** Moves every stored time on by the length of the pause. */
export function resumeRoom(room: Room, now: number): Room {
  assertTime(now);
  const { pausedAt, running, stopped, movedAt, absent } = room.clocks;
  if (pausedAt === undefined) return room;
  const pause = now - pausedAt;
  const clocks = {
    running: running.map((clock) => ({ ...clock, startedAt: clock.startedAt + pause })),
    stopped: stopped.map((clock) => ({
      ...clock,
      startedAt: clock.startedAt + pause,
      stoppedAt: clock.stoppedAt + pause,
    })),
    absent,
    movedAt: movedAt + pause,
  };
  return { ...room, clocks };
}
