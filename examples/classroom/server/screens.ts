// What each client is sent. Only the teacher's screen can hold a key or a grade.
import { classReport, unwrap } from 'board-rules';
import type { Screen } from '../protocol.js';
import { type Lesson, PROJECTOR, rooms, TEACHER } from './lesson.js';

export interface Site {
  /** Where pupils find the server. */
  readonly address: string;
  readonly projectorKey: string;
}

export function screenFor(user: string, lesson: Lesson | null, site: Site): Screen {
  const staff: Screen | undefined =
    user === TEACHER
      ? { role: 'teacher', projectorKey: site.projectorKey }
      : user === PROJECTOR
        ? { role: 'projector' }
        : undefined;
  if (!lesson) return staff ?? { role: 'stranger' };
  const { id, room, code, locked, started, language, story, asked } = lesson;
  const update = unwrap(rooms.updateFor(room, user));
  const millisecondsLeft = update.deadline === null ? null : update.deadline - Date.now();
  const shared = { id, update, millisecondsLeft, started, language, story, asked };
  if (!staff) return update.member ? { role: 'pupil', lesson: shared } : { role: 'stranger' };
  const invitation = { code, locked, url: `${site.address}/#${code}` };
  const results =
    user === TEACHER && room.game.outcome ? classReport(room.game).members : undefined;
  return { ...staff, lesson: { ...shared, invitation, results } };
}

/**
 * Changes whenever a pupil's page would look different. A classmate's answer or arrival does not
 * change it, so the traffic for one answer does not grow with the class.
 */
export function digestOf({ role, lesson }: Screen): string {
  if (!lesson) return role;
  const { view, member, paused, deadline } = lesson.update;
  const { own, mayAnswer } = view.extensions.wholeClass;
  const self = view.members?.find((it) => it.member === member);
  const { phase, round, current, players } = view;
  return JSON.stringify([self, own, mayAnswer, paused, deadline, phase, round, current, players]);
}
