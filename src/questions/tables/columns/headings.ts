import { keyword } from '../../text/tidy.js';
import type { ColumnRole, TableLayout } from '../../types.js';
import type { Cells } from '../types.js';
import { COLUMN_ROLES, HEADINGS } from './roles.js';

export const NEEDED_COLUMNS =
  'A table needs a header row with the columns “question” and “answer”.';

export const MAX_COLUMNS = 256;

const OPTION =
  /^(?:(?:options?|answers?|choices?|opt|ans) ?(\d{1,2})|(?:(?:options?|answers?|choices?) |(?:option|answer|choice)(?!s))?([a-z]))$/;

export const positionOfLetter = (letter: string): number => Number.parseInt(letter, 36) - 9;

/** Options are lettered in the writer's own alphabet. */
const ALPHABETS = ['абвгде', 'αβγδε', 'أبجد', 'אבגד', 'กขคง'];

export function positionOfLabel(label: string): number {
  if (/^[a-z]$/.test(label)) return positionOfLetter(label);
  const alphabet = ALPHABETS.find((letters) => letters.includes(label));
  return alphabet ? alphabet.indexOf(label) + 1 : Number(label);
}

/** The column, from 0, of an address such as `AB12`. */
export function columnOf(address: string): number | undefined {
  const letters = /^[a-z]{1,3}/i.exec(address)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((column, letter) => column * 26 + positionOfLetter(letter), 0) - 1;
}

export function lettersOf(column: number): string {
  const letter = (10 + (column % 26)).toString(36).toUpperCase();
  return column < 26 ? letter : lettersOf(Math.floor(column / 26) - 1) + letter;
}

/** What templates add to a name: "Answer 3 (Optional)", "Question - max 120 characters". */
const ADVICE = / ?\(.*| [-–—] .*| (?:max \d|choose at).*|\)$/;

/** A heading, however it was written: "3. Question:", "correctAnswer", "Option (a)". */
export function columnName(written: string): string {
  const name = keyword(
    written
      .trim()
      .slice(0, 200)
      .replace(/([a-z])([A-Z][a-z])/g, '$1 $2'),
  )
    .replace(/^\d{1,2}\. /, '')
    .replace(/(?<=\w)-(?=\w)/g, ' ')
    .replace(/^((?:option|choice) ?)?\((\w)\)$/, '$1$2')
    .replace(/^(?:answers (?=answer )|question (?=choices|options))/, '');
  return keyword(name.replace(ADVICE, ''));
}

/** A heading as a key may repeat it: "Option 2" or "option2". */
export const optionName = (written: string): string => columnName(written).replaceAll(' ', '');

/** The number that a heading gives its option, where A is 1. */
export function optionNumber(written: string): number | undefined {
  const [, digits, letter] = OPTION.exec(columnName(written)) ?? [];
  return letter ? positionOfLetter(letter) : digits ? Number(digits) : undefined;
}

export function roleNamed(written: string): ColumnRole | undefined {
  const name = columnName(written);
  if (name === 'q') return 'prompt';
  const role = COLUMN_ROLES.find((candidate) => HEADINGS[candidate]?.test(name));
  return role ?? (OPTION.test(name) ? 'option' : undefined);
}

/** One of several columns that make up the key: "Correct 2", "Answer B correct". */
export function namesPartOfKey(written: string): boolean {
  return /^correct(?: answer| option)? (?:\d|[a-h])$|(?:option|answer|choice) ?\w (?:is )?correct$/.test(
    columnName(written),
  );
}

export const namesPrompt = (written: string): boolean => roleNamed(written) === 'prompt';

/** Whether the row names a question column and a column of answers. */
export function isHeader(cells: Cells): boolean {
  if (cells.size > MAX_COLUMNS) return false;
  // "Q" and a key of "A" could be a row of data.
  const words = [...cells.values()].filter((text) => keyword(text) !== 'q');
  const roles = words.map(roleNamed);
  const options = roles.filter((role) => role === 'option').length;
  const answered = roles.some((role) => role === 'answer' || role === 'options');
  return roles.includes('prompt') && (answered || options > 1);
}

/** "Opción B" and "alt2" are each the second of a series, whose stem is what is left. */
export function seriesOf(written: string): { stem: string; number: number } | undefined {
  const [, stem, label] = /^(.*?) ?(\d{1,2}|[a-hабвгд])$/.exec(columnName(written)) ?? [];
  return label === undefined ? undefined : { stem, number: positionOfLabel(label) };
}

export function layoutOf(cells: Cells): TableLayout {
  const names = [...cells.values()].map(keyword);
  const has = (...patterns: RegExp[]) =>
    patterns.every((pattern) => names.some((name) => pattern.test(name)));
  if ([...cells.values()].some((text) => roleNamed(text) === 'wrong'))
    return has(/^correct answer/, /^incorrect answer(?!s)/) ? 'gimkit' : 'table';
  if (has(/^\d\. question type/, /^\d\. question$/, /^answer a/)) return 'socrative';
  if (has(/^question #/, /^question text/, /^correct answer\(s\)/)) return 'blooket';
  if (has(/^question text/, /^question type/, /^option 1/, /^correct answer/)) return 'quizizz';
  return has(/^answer 1/, /^correct answer\(s\)/, /^time limit|max \d+ char/) ? 'kahoot' : 'table';
}

/** In these layouts a key is always a position, counted from 1. */
export const keyedByPosition = (layout: TableLayout): boolean =>
  layout !== 'table' && layout !== 'gimkit';
