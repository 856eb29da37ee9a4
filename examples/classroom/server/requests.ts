// Who may ask for what. The room and the game decide everything about moves.
import { type RuleError, refuse } from 'board-rules';
import { type Either, left, right } from 'fp-ts/lib/Either.js';
import type { Request } from '../protocol.js';
import { join, type Lesson, PROJECTOR, play, rooms, TEACHER, teamUser } from './lesson.js';
import type { Store } from './store.js';

export const NOT_ALLOWED = refuse('not-allowed', 'This page may not do that.');

export function handleRequest(
  store: Store,
  lesson: Lesson | null,
  user: string,
  request: Exclude<Request, { type: 'hello' }>,
  now: number,
): Either<RuleError, Lesson | null> {
  if (!lesson) return left(refuse('no-lesson', 'The teacher has not opened a lesson yet.'));
  if (user === PROJECTOR) return left(NOT_ALLOWED);
  if (request.type === 'move') {
    const { move, seen } = request;
    // The teacher may roll and choose for a team.
    const sender = user === TEACHER && move.player ? teamUser(move.player) : user;
    return play(lesson, sender, move, now, seen);
  }
  if (request.type === 'join') {
    return user === TEACHER
      ? left(NOT_ALLOWED)
      : join(lesson, user, request.code, request.name, now);
  }
  if (user !== TEACHER) return left(NOT_ALLOWED);
  switch (request.type) {
    case 'pause':
      return right({ ...lesson, room: rooms.pauseRoom(lesson.room, now) });
    case 'resume':
      return right({ ...lesson, started: true, room: rooms.resumeRoom(lesson.room, now) });
    case 'lock':
    case 'unlock':
      return right({ ...lesson, locked: request.type === 'lock' });
    case 'putAway':
      store.archive(lesson);
      return right(null);
  }
}
