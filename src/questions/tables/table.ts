import { type Item, notice, type Place, quote, skip, skipMedia, type Warn } from '../item.js';
import type { DecimalMark } from '../text/numbers.js';
import { keyword } from '../text/tidy.js';
import { type Header, namesColumn, readHeader } from './headings.js';
import { readRow } from './row.js';
import type { Row } from './types.js';

interface Heading {
  readonly header: Header;
  readonly headerRow: Row;
}

export interface Table extends Heading {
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

export function* tableItems({ rows, ...first }: Table, decimal: DecimalMark): Iterable<Item> {
  let heading: Heading = first;
  yield* doubtsOf(heading);
  for (const row of rows) {
    const header = nextHeader(row, heading.header);
    if (header) {
      heading = { header, headerRow: row };
      yield* doubtsOf(heading);
    } else yield* rowItems(row, heading, decimal);
  }
}

/** Where files or sections were joined, another header may put the columns in another order. */
function nextHeader({ cells }: Row, { fields }: Header): Header | undefined {
  // A question's options may be the words "question" and "answer", but its prompt names no column.
  const prompt = cells.get(fields.get('prompt') ?? -1);
  return prompt === undefined || namesColumn(prompt) ? readHeader(cells) : undefined;
}

function doubtsOf({ header, headerRow }: Heading): Item[] {
  if (header.doubtful.length === 0) return [];
  const names = header.doubtful.slice(0, 5).map(quote).join(', ');
  const message = `These columns are unknown or repeated, and were not read: ${names}.`;
  return [notice(placeOf(headerRow), 'ignored', message)];
}

function rowItems(row: Row, { header, headerRow }: Heading, decimal: DecimalMark): Item[] {
  const content = [header.fields.get('prompt'), header.fields.get('answer')]
    .concat([...header.options, ...header.wrong].map(({ column }) => column))
    .filter((column) => column !== undefined);
  const failed = content.some((column) => row.failed?.includes(column));
  // Templates come with their rows numbered and timed, ready to fill in.
  const blank = !row.fault && !failed && !content.some((column) => row.cells.has(column));
  if (blank && row.pictured) {
    const message =
      'A picture was left out. Check that the questions near it make sense without it.';
    return [notice(placeOf(row), 'ignored', message)];
  }
  if (blank || isFurniture(row, header)) return [];
  const read = (warn: Warn) => {
    if (row.fault) skip('malformed-item', row.fault);
    if (failed && row.pictured) skipMedia();
    if (failed) skip('malformed-item', 'A cell holds an error, or a formula with no saved value.');
    if (overflows(row, headerRow) && header.layout !== 'blooket') {
      skip(
        'malformed-item',
        'The row has more cells than the header. Put quotes round text that holds the separator.',
      );
    }
    return readRow(row, header, decimal, warn);
  };
  return [{ ...placeOf(row), read }];
}

const placeOf = ({ line, sheet }: Row): Place => (sheet === undefined ? { line } : { line, sheet });

/** A spare separator at the end is harmless, unless a cell starts as text after a comma does. */
function overflows({ cells, width = 0 }: Row, { width: columns = width }: Row): boolean {
  if (width <= columns) return false;
  const spaced = [...cells].filter(([column, text]) => column > 0 && text.startsWith(' '));
  const cutInTwo = spaced.length > 0 && spaced.length < cells.size - 1;
  return cutInTwo || [...cells.keys()].some((column) => column >= columns);
}

/** A rule under the header, or Quizizz's row of instructions. */
function isFurniture({ cells }: Row, header: Header): boolean {
  const prompt = keyword(cells.get(header.fields.get('prompt') ?? -1) ?? '');
  if (/^:?-{3,}$/.test(prompt)) return true;
  const keyed = /^\s*\d/.test(cells.get(header.fields.get('answer') ?? -1) ?? '');
  return header.layout === 'quizizz' && !keyed && INSTRUCTIONS.test(prompt);
}
