import { refuseFile } from './item.js';

/** The most that {@link readQuestions} takes, so that a page can refuse a file before loading it. */
export const QUESTION_FILE_LIMITS = {
  /** The size of a file, and of a workbook once unzipped. For a string, its length. */
  bytes: 20_971_520,
  /** The items in a file, whether they load or not. */
  questions: 50_000,
} as const;

/** The characters of one item as written, with its markup. */
export const MAX_ITEM_LENGTH = 1_000_000;
/** The options, keys and accepted answers of a whole file. */
export const MAX_OPTIONS = 600_000;
export const MAX_DEPTH = 64;
/** Lines, XML tags or JSON values. Each costs far more memory than the byte or two it takes. */
export const MAX_PIECES = 3_000_000;

export const withCommas = (count: number): string => count.toLocaleString('en');

export function checkSize(bytes: number, state = ''): void {
  if (bytes <= QUESTION_FILE_LIMITS.bytes) return;
  const megabytes = QUESTION_FILE_LIMITS.bytes / 2 ** 20;
  refuseFile('too-large', `is larger than ${megabytes} MB${state}. Split it into smaller files.`);
}

export function checkCount(count: number, most: number, things: string): void {
  if (count <= most) return;
  refuseFile(
    'too-large',
    `has more than ${withCommas(most)} ${things}. Split it into smaller files.`,
  );
}

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) refuseFile('too-deep', `is nested more than ${MAX_DEPTH} levels deep.`);
}

/** Counts `mark` without storing anything, and stops at the limit. */
export function checkPieces(text: string, mark: string, things: string): void {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
    checkCount(++count, MAX_PIECES, things);
  }
}
