import type { Question } from '../quiz/model/question.js';

/** Whose columns a sheet has. `table` is the plain table of the template. */
export type SheetLayout = 'table' | 'kahoot' | 'blooket' | 'quizizz' | 'gimkit';

/** What a file turned out to be. `csv` stands for any separator, tabs included. */
export type QuestionFormat =
  `${SheetLayout}-${'csv' | 'xlsx'}` | 'gift' | 'aiken' | 'moodle-xml' | 'opentdb' | 'json';

/** Why a whole file was refused. */
export type QuestionFileErrorCode =
  | 'invalid-options'
  | 'unknown-format'
  | 'malformed-file'
  | 'no-questions'
  | 'too-large'
  | 'too-deep';

/** Why one item was left out. */
export type QuestionSkipCode =
  | 'unsupported-kind'
  | 'not-a-question'
  | 'needs-host'
  | 'needs-media'
  | 'no-answer'
  | 'malformed-item'
  | 'invalid-question';

/** What to check in something that was loaded all the same. */
export type QuestionWarningCode = 'ambiguous' | 'ignored' | 'doubtful-encoding';

/** An item that was left out, or a doubt about one that was loaded. */
export interface QuestionProblem {
  /** The line on which the item starts, or its row in a workbook, counted from 1. */
  readonly line: number;
  /** The name of the sheet, in a workbook. */
  readonly sheet?: string;
  /** Stable and kebab-case, for programs. */
  readonly code: QuestionSkipCode | QuestionWarningCode;
  /** A sentence for the file's author. It may quote the file, so show it as text. */
  readonly message: string;
  /** True if the item was left out, and false for a warning. */
  readonly skipped: boolean;
}

/** What was read from a file. */
export interface QuestionFile {
  /** The format, as found from the content. */
  readonly format: QuestionFormat;
  /** One or more questions in the file's order, ready for `rules.questions`. */
  readonly questions: readonly Question[];
  /** Everything that was left out or is in doubt. */
  readonly problems: readonly QuestionProblem[];
}

/** Options of {@link readQuestions}. */
export interface ReadQuestionsOptions {
  /** Named in error messages. The format is always found from the content. */
  readonly fileName?: string;
  /** Loads essays as open questions, which a host must mark. By default they are skipped. */
  readonly essays?: boolean;
  /**
   * The encoding of bytes that are neither UTF-8 nor UTF-16, as a `TextDecoder` label such as
   * `'windows-1251'` or `'shift_jis'`. The default is Windows-1252.
   */
  readonly encoding?: string;
}
