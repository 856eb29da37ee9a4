// A lesson is a room, with what the pages need beside it. These functions change nothing.
import { randomInt } from 'node:crypto';
import { type QuizAttempt, type RuleError, refuse, unwrap } from 'board-rules';
import type { JudgeLanguage } from 'board-rules/judge';
import { type Room, roomsFor } from 'board-rules/room';
import { type Either, flatMap, left, map, right } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { engine, type LessonEvent, type LessonState, lessonGame } from '../game.js';
import { MAX_NAME_LENGTH, type Setup } from '../protocol.js';

export const rooms = roomsFor([lessonGame]);

export interface Lesson {
  /** When it was set up, in a form that can name a file. */
  readonly id: string;
  readonly room: Room<LessonState>;
  readonly code: string;
  readonly language: JudgeLanguage;
  readonly started: boolean;
  readonly locked: boolean;
  readonly story: readonly LessonEvent[];
  readonly asked: QuizAttempt | null;
}

export type Outcome = Either<RuleError, Lesson>;

/** The room's users. A pupil's is made from their key, and so can be none of the others. */
export const TEACHER = 'teacher';
export const PROJECTOR = 'projector';
export const teamUser = (team: unknown) => `team ${team}`;
export const pupilUser = (key: string) => `pupil ${key}`;

/** It leaves out the letters and digits that look alike from the back of a room. */
const CODE_CHARACTERS = 'ACDEFGHJKLMNPRTUVWXY34679';

/** The lesson is paused until the teacher starts it. It throws if the library refuses the setup. */
export function createLesson({ teams, rules, seconds, language }: Setup, now: number): Lesson {
  const game = engine.createGame({ variant: 'lesson', players: teams, rules });
  const room = rooms.createRoom({
    game,
    host: TEACHER,
    players: game.players.map(({ id }) => teamUser(id)),
    phaseSeconds: { answer: seconds },
    spectators: true,
    logLength: 1,
    now,
  });
  return {
    id: new Date(now).toISOString().replace(/[:.]/g, '-'),
    room: rooms.pauseRoom(room, now),
    code: Array.from({ length: 6 }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join(
      '',
    ),
    language,
    started: false,
    locked: false,
    story: [],
    asked: null,
  };
}

const isStory = ({ type }: LessonEvent) => !type.startsWith('member');

export function withRoom(lesson: Lesson, room: Lesson['room']): Lesson {
  const { events, phase } = engine.viewFor(room.game, 'spectator');
  const story = events.filter(isStory);
  return {
    ...lesson,
    room,
    story: story.length > 0 ? story : lesson.story,
    asked: 'question' in phase ? phase : lesson.asked,
  };
}

export function play(
  lesson: Lesson,
  user: string,
  move: unknown,
  now: number,
  seen = lesson.room.game.moveNumber,
): Outcome {
  return pipe(
    rooms.playInRoom(lesson.room, { user, move, seen, now }),
    map((room) => withRoom(lesson, room)),
  );
}

/** The member that a user is seated as, if any. */
export const memberOf = ({ room }: Lesson, user: string) =>
  unwrap(rooms.updateFor(room, user)).member;

const plainly = (name: string) => name.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();

function checkJoin(lesson: Lesson, code: string, name: string): RuleError | undefined {
  if (code.replace(/\s/g, '').toUpperCase() !== lesson.code) {
    return refuse('wrong-code', 'That is not the code of this lesson. Look at the big screen.');
  }
  if (lesson.locked) return refuse('locked', 'The teacher has closed this lesson to new pupils.');
  if (!plainly(name) || name.length > MAX_NAME_LENGTH) {
    return refuse('invalid-name', `Type a name of 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  // The teacher must be able to tell two pupils apart in the results.
  const isTaken = lesson.room.game.members?.some((other) => plainly(other.name) === plainly(name));
  return isTaken
    ? refuse('name-taken', 'Someone has that name. Add a letter of your surname.')
    : undefined;
}

/** Joining twice does nothing, so a phone that missed the reply can ask again. */
export function join(
  lesson: Lesson,
  user: string,
  code: string,
  name: string,
  now: number,
): Outcome {
  if (memberOf(lesson, user)) return right(lesson);
  const refusal = checkJoin(lesson, code, name);
  if (refusal) return left(refusal);
  const member = `p${lesson.room.game.moveNumber + 1}`;
  return pipe(
    play(lesson, TEACHER, { type: 'addMember', member, name: name.trim() }, now),
    flatMap(({ room }) => rooms.seatMember(room, { member, to: user })),
    map((room) => withRoom(lesson, room)),
  );
}
