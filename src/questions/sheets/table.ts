import { type Draft, type Item, notice, type Place, quote, skip, type Warn } from '../item.js';
import { readLevel, withTags } from '../labels.js';
import {
  dropAttachedPicture,
  essentialText,
  explanationText,
  guessMarkup,
} from '../text/markup.js';
import type { DecimalMark } from '../text/numbers.js';
import { keyword, tidy } from '../text/tidy.js';
import { type Cells, type Field, type Header, type OptionColumn, readHeader } from './header.js';
import { readRowKey } from './row-key.js';

/** A row with something in it. */
export interface Row extends Place {
  readonly cells: Cells;
  /** Why the row cannot be trusted, whatever its cells hold. */
  readonly fault?: string;
  /** The columns in which a formula failed. */
  readonly failed?: readonly number[];
  /** How many fields the row has, in delimited text. */
  readonly width?: number;
}

export interface Table {
  readonly header: Header;
  readonly headerRow: Row;
  /** The rows below the header, not yet read. */
  readonly rows: Iterable<Row>;
}

const MAX_ROWS_ABOVE_HEADER = 100;
const INSTRUCTIONS = /^text of the question|\(required\)$/;

export function findTable(rows: IterableIterator<Row>): Table | undefined {
  for (let above = 0; above <= MAX_ROWS_ABOVE_HEADER; above++) {
    const next = rows.next();
    if (next.done) break;
    const header = readHeader(next.value.cells);
    if (header) return { header, headerRow: next.value, rows };
  }
  return undefined;
}

export function* tableItems(
  { header, headerRow, rows }: Table,
  decimal: DecimalMark,
): Iterable<Item> {
  if (header.doubtful.length > 0) {
    const names = header.doubtful.slice(0, 5).map(quote).join(', ');
    yield notice(
      placeOf(headerRow),
      'ignored',
      `These columns are unknown or repeated, and were not read: ${names}.`,
    );
  }
  const content = [header.fields.get('prompt'), header.fields.get('answer')]
    .concat([...header.options, ...header.wrong].map(({ column }) => column))
    .filter((column) => column !== undefined);
  for (const row of rows) {
    const failed = content.some((column) => row.failed?.includes(column));
    // Templates come with their rows numbered and timed, ready to fill in.
    const blank = !row.fault && !failed && !content.some((column) => row.cells.has(column));
    if (blank || isFurniture(row, header)) continue;
    const read = (warn: Warn) => {
      if (row.fault) skip('malformed-item', row.fault);
      if (failed)
        skip('malformed-item', 'A cell holds an error, or a formula with no saved value.');
      if (overflows(row, headerRow) && header.layout !== 'blooket') {
        skip(
          'malformed-item',
          'The row has more cells than the header. Put quotes round text that holds the separator.',
        );
      }
      return readRow(row.cells, header, decimal, warn);
    };
    yield { ...placeOf(row), read };
  }
}

const placeOf = ({ line, sheet }: Row): Place => (sheet === undefined ? { line } : { line, sheet });

/** A spare separator at the end is harmless, unless a cell starts as text after a comma does. */
function overflows({ cells, width = 0 }: Row, { width: columns = width }: Row): boolean {
  if (width <= columns) return false;
  const spaced = [...cells].filter(([column, text]) => column > 0 && text.startsWith(' '));
  const cutInTwo = spaced.length > 0 && spaced.length < cells.size - 1;
  return cutInTwo || [...cells.keys()].some((column) => column >= columns);
}

/** The header again where files were joined, a rule under it, or Quizizz's row of instructions. */
function isFurniture({ cells }: Row, header: Header): boolean {
  const column = header.fields.get('prompt') ?? -1;
  const prompt = keyword(cells.get(column) ?? '');
  if (/^:?-{3,}$/.test(prompt)) return true;
  const keyed = /^\s*\d/.test(cells.get(header.fields.get('answer') ?? -1) ?? '');
  if (header.layout === 'quizizz' && !keyed && INSTRUCTIONS.test(prompt)) return true;
  return prompt === keyword(header.cells.get(column) ?? '') && readHeader(cells) !== undefined;
}

function readRow(cells: Cells, header: Header, decimal: DecimalMark, warn: Warn): Draft {
  const field = (name: Field) => cells.get(header.fields.get(name) ?? -1) ?? '';
  const markup = guessMarkup(field('prompt'), [...cells.values()]);
  if (markup !== 'plain')
    warn('ambiguous', 'The row seems to hold HTML, which was turned into text.');
  const shown = (written: string) => tidy(essentialText(written, markup));
  const filled = (columns: readonly OptionColumn[]) =>
    columns
      .map(({ column, position }) => ({ position, text: shown(cells.get(column) ?? '') }))
      .filter(({ text }) => text !== '');

  const prompt = shown(field('prompt'));
  if (/^(?:grand )?totals?$/i.test(prompt)) warn('ambiguous', 'This may be a row of totals.');
  const typing = header.layout === 'blooket' && isTyping(cells, header);
  const key = readRowKey(
    {
      layout: header.layout,
      type: typing ? 'text' : field('type'),
      answer: shown(field('answer')),
      options: filled(header.options),
      wrong: filled(header.wrong).map(({ text }) => text),
      tolerance: field('tolerance'),
      decimal,
    },
    warn,
  );
  if (field('picture') !== '') dropAttachedPicture(prompt, warn);
  const tagged = withTags({}, field('tags').split(/[,;]/), warn);
  return {
    id: field('id'),
    topic: field('topic') || tagged.topic,
    level: readLevel(field('level'), warn) ?? tagged.level,
    prompt,
    ...key,
    explanation: explanationText(field('explanation'), markup, warn),
  };
}

/** Blooket marks a typed answer in a column with no name. */
function isTyping(cells: Cells, header: Header): boolean {
  return [...cells].some(
    ([column, text]) => !header.cells.has(column) && keyword(text) === 'typing',
  );
}
