import type { RuleError } from '../core/model/errors.js';
import type { Question } from '../games/quiz/model/question.js';

/** Whose columns a sheet has. `table` is the plain table of the template. */
export type TableLayout = 'table' | 'kahoot' | 'blooket' | 'quizizz' | 'gimkit' | 'socrative';

/** What a file turned out to be. `csv` stands for any separator, tabs included. The list may grow. */
export type QuestionFormat =
  | `${TableLayout}-${'csv' | 'xlsx'}`
  | 'gift'
  | 'aiken'
  | 'moodle-xml'
  | 'opentdb'
  | 'json'
  | 'table-json'
  | 'qti'
  | 'starred'
  | 'anki'
  | 'markdown'
  | 'docx';

/** Why a whole file was refused. */
export type QuestionFileErrorCode =
  | 'invalid-options'
  | 'unknown-format'
  | 'malformed-file'
  | 'ambiguous-keys'
  | 'doubtful-encoding'
  | 'no-questions'
  | 'too-large'
  | 'too-deep';

/** Why one item was left out. */
export type QuestionSkipCode =
  | 'unsupported-kind'
  | 'not-a-question'
  | 'needs-host'
  | 'needs-media'
  | 'missing-item'
  | 'doubtful-encoding'
  | 'no-answer'
  | 'malformed-item'
  | 'invalid-question';

/** What to check in something that was loaded all the same. */
export type QuestionWarningCode = 'ambiguous' | 'ignored' | 'missing-picture' | 'doubtful-encoding';

/** An item that was left out, or a doubt about one that was loaded. */
export interface QuestionProblem {
  /** The line on which the item starts, or its row in a workbook, counted from 1. */
  readonly line: number;
  /** In a CSV file or a workbook, the row that a spreadsheet shows. A row may take several lines. */
  readonly row?: number;
  /** The name of the sheet in a workbook, or of the file in a QTI zip. */
  readonly sheet?: string;
  /** The start of the question, if the problem belongs to one. Show it as text. */
  readonly excerpt?: string;
  /** Stable and kebab-case, for programs. */
  readonly code: QuestionSkipCode | QuestionWarningCode;
  /** A sentence for the file's author. It may quote the file, so show it as text. */
  readonly message: string;
  /** True if the item was left out, and false for a warning. */
  readonly skipped: boolean;
}

/**
 * What a table's column holds. `option` is one option and `options` a list of them in each cell.
 * `wrong` is one or more wrong answers, `accepted` is another spelling of a typed answer, and a
 * `passage` goes before the prompt. The list may grow.
 */
export type ColumnRole =
  | 'prompt'
  | 'passage'
  | 'answer'
  | 'option'
  | 'options'
  | 'wrong'
  | 'accepted'
  | 'modelAnswer'
  | 'explanation'
  | 'topic'
  | 'level'
  | 'tags'
  | 'type'
  | 'format'
  | 'tolerance'
  | 'picture'
  | 'id'
  | 'ignored';

/** One column of a table, and what it became. */
export interface TableColumn {
  /** Its heading, or a name such as `Column C` if it has none of its own. */
  readonly name: string;
  /** What it was read as. */
  readonly role: ColumnRole;
}

/** How a table was understood, so that an app can show it and ask for corrections. */
export interface QuestionTable {
  /** The columns that have a heading or content, from the left. */
  readonly columns: readonly TableColumn[];
  /** The first few rows below any header, with the start of a cell for each of `columns`. */
  readonly sample: readonly (readonly string[])[];
  /** Whether a row was taken for headings. */
  readonly header: boolean;
  /** The number of the first option, if any key is a number. */
  readonly firstOption?: 0 | 1;
}

export type KeyChoice = Pick<ReadQuestionsOptions, 'firstOption' | 'textKeys'>;

/** One way to read a table's keys, to show to the file's author. */
export interface KeyReading {
  /** The options of `readQuestions` that choose this reading. */
  readonly options: Pick<ReadQuestionsOptions, 'firstOption' | 'textKeys'>;
  /** A few questions on which the readings differ, with their right answers under this one. */
  readonly examples: readonly { readonly prompt: string; readonly answers: readonly string[] }[];
}

/** Why a file was refused. */
export interface QuestionFileError extends RuleError<QuestionFileErrorCode> {
  /** If the file is a table, what was made of it. The `columns` option may then make it load. */
  readonly table?: QuestionTable;
  /** With `ambiguous-keys`: the readings to choose from. */
  readonly readings?: readonly KeyReading[];
}

/** What was read from a file. */
export interface QuestionFile {
  /** The format, as found from the content. */
  readonly format: QuestionFormat;
  /** One or more questions in the file's order, ready for `rules.questions`. */
  readonly questions: readonly Question[];
  /** The pictures that the file embeds, by the `url` that the questions' `media` give them. */
  readonly files: Readonly<Record<string, Uint8Array>>;
  /** Everything that was left out or is in doubt. */
  readonly problems: readonly QuestionProblem[];
  /** If the file is a table, how it was understood. Of several, this is the first. */
  readonly table?: QuestionTable;
}

/** Options of {@link readQuestions}. */
export interface ReadQuestionsOptions {
  /** Named in error messages. The format is always found from the content. */
  readonly fileName?: string;
  /** Loads essays as open questions, which a host must mark. By default they are skipped. Code problems always load. */
  readonly essays?: boolean;
  /**
   * The encoding of bytes that are neither UTF-8 nor UTF-16, as a `TextDecoder` label such as
   * `'windows-1251'` or `'shift_jis'`. By default it is detected.
   */
  readonly encoding?: string;
  /** Roles for a table's columns, by the names in {@link QuestionTable}. The rest are worked out. */
  readonly columns?: Readonly<Record<string, ColumnRole>>;
  /** Whether a table has a row of headings. By default its contents decide. */
  readonly header?: boolean;
  /** The number by which a table's keys name the first option. By default its keys decide. */
  readonly firstOption?: 0 | 1;
  /** Reads a key as an option's text wherever it is one, even if it could be a number or a letter. */
  readonly textKeys?: boolean;
}

export type TableOptions = Omit<ReadQuestionsOptions, 'fileName' | 'essays' | 'encoding'>;
