// The files in the lessons' folder.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { classReport, type QuizAttempt, unwrap } from 'board-rules';
import { classReportCsv } from 'board-rules/questions';
import * as v from 'valibot';
import type { LessonEvent } from '../game.js';
import { languageShape, setupShape } from '../protocol.js';
import { type Lesson, rooms } from './lesson.js';

const keysShape = v.object({ teacher: v.string(), projector: v.string() });

const lessonShape = v.nullable(
  v.object({
    id: v.string(),
    room: v.string(),
    code: v.string(),
    language: languageShape,
    started: v.boolean(),
    locked: v.boolean(),
    story: v.custom<LessonEvent[]>(Array.isArray),
    asked: v.custom<QuizAttempt | null>((asked) => typeof asked === 'object'),
    savedAt: v.number(),
  }),
);

export const resultsCsv = ({ room }: Lesson) => classReportCsv(classReport(room.game), 'members');

export type Store = ReturnType<typeof openStore>;

/** It throws if a file is damaged, and leaves that file as it is. */
export function openStore(folder: string) {
  mkdirSync(folder, { recursive: true, mode: 0o700 });

  /** Renames last, so that a crash cannot leave half a file. */
  function write(name: string, text: string): void {
    const file = join(folder, name);
    writeFileSync(`${file}.new`, text, { flush: true, mode: 0o600 });
    renameSync(`${file}.new`, file);
  }

  function read<Value>(name: string, parse: (json: unknown) => Value): Value | undefined {
    const file = join(folder, name);
    if (!existsSync(file)) return undefined;
    try {
      return parse(JSON.parse(readFileSync(file, 'utf8')));
    } catch (cause) {
      throw new Error(`${file} cannot be read. Move it away to start afresh. ${cause}`, { cause });
    }
  }

  function createKeys() {
    const [teacher, projector] = [1, 2].map(() => randomBytes(18).toString('base64url'));
    write('keys.json', JSON.stringify({ teacher, projector }));
    return { teacher, projector };
  }

  /** The lesson comes back paused, so that no question runs out while the phones reconnect. */
  function parseLesson(json: unknown): Lesson | null {
    const saved = v.parse(lessonShape, json);
    if (!saved) return null;
    const { savedAt, room, ...lesson } = saved;
    return { ...lesson, room: rooms.pauseRoom(unwrap(rooms.loadRoom(room)), savedAt) };
  }

  const textOf = (lesson: Lesson | null) =>
    JSON.stringify(lesson && { ...lesson, room: rooms.saveRoom(lesson.room), savedAt: Date.now() });

  const picturesIn = (json: unknown) => v.parse(setupShape.entries.pictures, json);

  return {
    keys: read('keys.json', (json) => v.parse(keysShape, json)) ?? createKeys(),
    loadLesson: () => read('lesson.json', parseLesson) ?? null,
    saveLesson: (lesson: Lesson | null) => write('lesson.json', textOf(lesson)),
    loadPictures: ({ id }: Lesson) => read(`${id}-pictures.json`, picturesIn) ?? {},
    savePictures({ id }: Lesson, pictures: Record<string, string>): void {
      if (Object.keys(pictures).length > 0) write(`${id}-pictures.json`, JSON.stringify(pictures));
    },
    /** Keeps a lesson and its results, before another takes its place. */
    archive(lesson: Lesson): void {
      write(`${lesson.id}.json`, textOf(lesson));
      write(`${lesson.id}.csv`, resultsCsv(lesson));
    },
  };
}
