import type { JudgeLanguage } from 'board-rules/judge';
import {
  createHistory,
  type History,
  isLeft,
  loadHistory,
  type QuizMove,
  type QuizState,
  saveHistory,
} from 'board-rules/quiz';
import { right } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import type { Codec } from '../shared/storage.js';
import { languageShape } from './code/languages.js';

export type QuizHistory = History<QuizState, QuizMove>;

/** A game on this page, with what the page knows of it beside the rules. */
export interface Lesson {
  /** Its name on the leaderboard. */
  readonly id: string;
  /** The name of the bank that it was dealt from. */
  readonly bank: string;
  /** What its code problems are answered in. */
  readonly language: JudgeLanguage;
  readonly history: QuizHistory;
  /** Whether the last answer's mark is still on the screen. */
  readonly showingMark: boolean;
}

export function lessonOf(game: QuizState, bank: string, language: JudgeLanguage): Lesson {
  const id = `${new Date().toISOString()} ${Math.random().toString(36).slice(2)}`;
  return { id, bank, language, history: createHistory(game), showingMark: false };
}

/** When a lesson began, as its id tells. */
export function startOf(id: string): Date | undefined {
  const start = new Date(id.split(' ')[0]);
  return Number.isNaN(start.getTime()) ? undefined : start;
}

const savedLesson = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  bank: v.string(),
  language: languageShape,
  history: v.string(),
  showingMark: v.boolean(),
});

export const lessonCodec: Codec<Lesson> = {
  read(text) {
    const saved = v.parse(savedLesson, JSON.parse(text));
    const history = loadHistory(saved.history);
    return isLeft(history) ? history : right({ ...saved, history: history.right });
  },
  write: (lesson) => JSON.stringify({ ...lesson, history: saveHistory(lesson.history) }),
};
