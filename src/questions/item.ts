import type {
  QuestionFileError,
  QuestionFileErrorCode,
  QuestionFormat,
  QuestionSkipCode,
  QuestionTable,
  QuestionWarningCode,
} from './types.js';

export type Warn = (code: QuestionWarningCode, message: string) => void;

/** A question as a reader understood it, not yet tidied or checked. */
export type Draft = Readonly<Record<string, unknown>>;

export interface Place {
  readonly line: number;
  readonly row?: number;
  readonly sheet?: string;
}

/** The content of a picture that a file embeds, as bytes or in base 64. */
export type FindFile = (source: string) => Uint8Array | string | undefined;

const TEXT_FIELDS =
  'id topic prompt options accepted pairs distractors explanation modelAnswer'.split(' ');

/** Changes every text of a question, and leaves the app's `meta` and a problem's `code` alone. */
export function mapTexts(draft: Draft, change: (text: string, field: string) => string): Draft {
  const map = (value: unknown, field: string): unknown => {
    if (typeof value === 'string') return change(value, field);
    if (Array.isArray(value)) return value.map((item) => map(item, field));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([side, own]) => [side, map(own, field)]));
  };
  const changed = { ...draft };
  for (const field of TEXT_FIELDS) if (field in draft) changed[field] = map(draft[field], field);
  return changed;
}

/** One entry of a file. `read` gives its question, calls `skip`, or only warns. */
export interface Item extends Place {
  readonly read: (warn: Warn) => Draft | undefined;
  /** Its prompt as written, by which its author can find it. Asked for only after `read`. */
  readonly prompt?: () => string;
  readonly findFile?: FindFile;
}

/** Items come one at a time, so that a file's parsed form is never all in memory. */
export interface Source {
  readonly format: QuestionFormat;
  readonly items: Iterable<Item>;
  readonly table?: QuestionTable;
  readonly findFile?: FindFile;
}

type Details = Pick<QuestionFileError, 'table' | 'readings'>;

// These two are thrown but never leave `readQuestions`. They are not Errors, since a file can
// raise tens of thousands of them and nobody reads the stack.

export class Skip {
  constructor(
    readonly code: QuestionSkipCode,
    readonly message: string,
  ) {}
}

export class Refusal {
  constructor(
    readonly code: QuestionFileErrorCode,
    readonly complaint: string,
    readonly details: Details = {},
  ) {}
}

/** Leaves out the item being read. The rest of the file still loads. */
export function skip(code: QuestionSkipCode, message: string): never {
  throw new Skip(code, message);
}

/** Gives up on the whole file. The complaint follows the file's name: "is empty." */
export function refuseFile(
  code: QuestionFileErrorCode,
  complaint: string,
  details?: Details,
): never {
  throw new Refusal(code, complaint, details);
}

export function skipKind(kind: string): never {
  return skip('unsupported-kind', `The quiz has no ${quote(kind)} questions.`);
}

export function skipDescription(): never {
  return skip('not-a-question', 'This is a heading or a description: it has no answers.');
}

export function skipUnanswered(): never {
  return skip('no-answer', 'No right answer is given.');
}

export function skipOversized(): never {
  return skip('malformed-item', 'The item is too long to read.');
}

/** A warning that belongs to no question. */
export function notice(place: Place, code: QuestionWarningCode, message: string): Item {
  return { ...place, read: (warn) => void warn(code, message) };
}

/** The start of the file's own words, on one line. */
export function excerptOf(text: string, length = 40): string {
  const words = text
    .slice(0, 1000)
    .replace(/\uFDD0[^\uFDD1]*\uFDD1?/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return words.length > length ? `${words.slice(0, length).replace(/\p{Cs}$/u, '')}…` : words;
}

export const quote = (text: string): string => `“${excerptOf(text)}”`;
