import { keyword } from '../text/tidy.js';
import type { SheetLayout } from '../types.js';

export const NEEDED_COLUMNS =
  'A table needs a header row with the columns “question” and “answer”.';

/** The cells that hold something, by column from 0. A sheet may be far wider than its content. */
export type Cells = ReadonlyMap<number, string>;

const FIELDS = [
  ['prompt', /^(?:questions?|question ?text|prompt)$/],
  [
    'answer',
    /^(?:(?:correct |right )?answers?|correct(?: ?options?| choices?|answer)?|(?:answer )?key)$/,
  ],
  ['topic', /^(?:topic|category|subject)$/],
  ['level', /^(?:level|difficulty(?: level)?)$/],
  ['explanation', /^(?:(?:answer )?explanation|feedback)$/],
  ['type', /^(?:(?:question )?type|kind)$/],
  ['tolerance', /^tolerance$/],
  ['tags', /^tags?$/],
  ['picture', /^(?:image|picture)(?: link| url)?$/],
  ['id', /^id$/],
] as const;
const OPTION =
  /^(?:(?:option|answer|choice) ?(\d{1,2})|(?:(?:option|answer|choice)(?: |(?!s)))?([a-z]))$/;
/** Such as "Alternative 1", "Choices" or "Difficulty rating". */
const NEARLY_KNOWN =
  /^[a-z]* ?(?:\d|\b[a-e])$|option|choice|alternative|distractor|answer|topic|categor|level|difficult|expla|image|picture/;
const WRONG_OPTION = /^(?:(?:incorrect|wrong)(?: answer| option)?|distractor) ?(\d{0,2})$/;

export type Field = (typeof FIELDS)[number][0];

export interface OptionColumn {
  readonly column: number;
  /** From 1, as the header numbers or letters it, wherever it stands. */
  readonly position: number;
}

export interface Header {
  readonly layout: SheetLayout;
  readonly cells: Cells;
  readonly fields: ReadonlyMap<Field, number>;
  readonly options: readonly OptionColumn[];
  /** Columns of wrong answers, where the answer column holds the right one. */
  readonly wrong: readonly OptionColumn[];
  /** Names of unused columns that look as if they were meant to be used. */
  readonly doubtful: readonly string[];
}

export const positionOfLetter = (letter: string): number => Number.parseInt(letter, 36) - 9;

/** The column, from 0, of an address such as `AB12`. */
export function columnOf(address: string): number | undefined {
  const letters = /^[a-z]{1,3}/i.exec(address)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((column, letter) => column * 26 + positionOfLetter(letter), 0) - 1;
}

const MAX_COLUMNS = 256;

/** The row as a header, if it names a question column and a column of answers. */
export function readHeader(cells: Cells): Header | undefined {
  if (cells.size > MAX_COLUMNS) return undefined;
  const fields = new Map<Field, number>();
  const options: OptionColumn[] = [];
  const wrong: OptionColumn[] = [];
  const doubtful: string[] = [];
  for (const [column, written] of cells) {
    const name = columnName(written);
    const field = FIELDS.find(([, names]) => names.test(name))?.[0];
    const [, digits, letter] = OPTION.exec(name) ?? [];
    const position = letter ? positionOfLetter(letter) : Number(digits);
    const wrongNumber = WRONG_OPTION.exec(name)?.[1];
    if (field && !fields.has(field)) fields.set(field, column);
    else if (position >= 0 && !options.some((option) => option.position === position))
      options.push({ column, position });
    else if (wrongNumber !== undefined) wrong.push({ column, position: Number(wrongNumber) });
    else if (field || position >= 0 || NEARLY_KNOWN.test(name)) doubtful.push(written);
  }
  if (!fields.has('prompt') || !(fields.has('answer') || options.length > 1)) return undefined;
  for (const list of [options, wrong]) list.sort((a, b) => a.position - b.position);
  return { layout: layoutOf(cells, wrong.length > 0), cells, fields, options, wrong, doubtful };
}

/** What templates add to a name: "Answer 3 (Optional)", "Question - max 120 characters". */
const ADVICE = / ?\(.*| [-–—] .*| (?:max \d|choose at).*|\)$/;

function columnName(written: string): string {
  const name = keyword(written).replace(/^((?:option|choice) ?)?\((\w)\)$/, '$1$2');
  return keyword(name.replace(ADVICE, ''));
}

/** Whether the text would name a column that is read. */
export function namesColumn(written: string): boolean {
  const name = columnName(written);
  return (
    OPTION.test(name) || WRONG_OPTION.test(name) || FIELDS.some(([, names]) => names.test(name))
  );
}

function layoutOf(cells: Cells, hasWrongColumns: boolean): SheetLayout {
  const names = [...cells.values()].map(keyword);
  const has = (...patterns: RegExp[]) =>
    patterns.every((pattern) => names.some((name) => pattern.test(name)));
  if (hasWrongColumns) return has(/^correct answer/, /^incorrect answer/) ? 'gimkit' : 'table';
  if (has(/^question #/, /^question text/, /^correct answer\(s\)/)) return 'blooket';
  if (has(/^question text/, /^question type/, /^option 1/, /^correct answer/)) return 'quizizz';
  return has(/^answer 1/, /^correct answer\(s\)/, /^time limit|max \d+ char/) ? 'kahoot' : 'table';
}
