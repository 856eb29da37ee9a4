// The messages between the pages and the server.
import type { MemberResult, QuizAttempt, RuleError } from 'board-rules';
import type { JudgeLanguage } from 'board-rules/judge';
import type { RoomUpdate } from 'board-rules/room';
import * as v from 'valibot';
import type { LessonEvent, LessonView } from './game.js';

export const MAX_MESSAGE_BYTES = 100_000;
export const MAX_NAME_LENGTH = 30;
export const [MIN_SECONDS, MAX_SECONDS] = [5, 3600];

/** The server sends something at least this often, so silence means that the connection is lost. */
export const HEARTBEAT_MS = 10_000;

const id = v.number();

export const requestShape = v.variant('type', [
  // The key is the teacher's, the projector's, or a secret that a pupil's browser has made up.
  v.object({ id, type: v.literal('hello'), key: v.pipe(v.string(), v.maxLength(100)) }),
  v.object({ id, type: v.literal('join'), code: v.string(), name: v.string() }),
  v.object({ id, type: v.literal('move'), move: v.looseObject({}), seen: v.number() }),
  v.object({ id, type: v.picklist(['pause', 'resume', 'lock', 'unlock', 'putAway']) }),
]);

export type Request = v.InferOutput<typeof requestShape>;

export const languageShape = v.picklist(['javascript', 'python']);

/** What the teacher's page posts to start a lesson. The library checks the teams and the rules. */
export const setupShape = v.object({
  teams: v.array(v.string()),
  rules: v.looseObject({}),
  seconds: v.pipe(v.number(), v.minValue(MIN_SECONDS), v.maxValue(MAX_SECONDS)),
  language: languageShape,
  /** In base64, by the `url` that the questions give. */
  pictures: v.record(v.string(), v.string()),
});

export type Setup = v.InferOutput<typeof setupShape>;

/** What one client may know of the lesson. */
export interface LessonScreen {
  readonly id: string;
  readonly update: RoomUpdate<LessonView>;
  /** A phone's own clock may be wrong, so the server sends a duration. */
  readonly millisecondsLeft: number | null;
  readonly started: boolean;
  readonly language: JudgeLanguage;
  /** The events of the last move that changed the board. */
  readonly story: readonly LessonEvent[];
  /** The open question, or else the last one. */
  readonly asked: QuizAttempt | null;
  /** For the teacher and the projector. */
  readonly invitation?: { readonly code: string; readonly url: string; readonly locked: boolean };
  /** For the teacher, once the game is over. */
  readonly results?: readonly MemberResult[];
}

export interface Screen {
  readonly role: 'teacher' | 'projector' | 'pupil' | 'stranger';
  readonly lesson?: LessonScreen;
  /** For the teacher. */
  readonly projectorKey?: string;
}

export type ServerMessage =
  | { readonly type: 'screen'; readonly screen: Screen }
  // A reply without an error means that the request is done, and is on the disk.
  | { readonly type: 'reply'; readonly id: number | null; readonly error?: RuleError }
  | { readonly type: 'heartbeat' };
