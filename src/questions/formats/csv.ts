import Papa from 'papaparse';
import { MAX_ITEM_LENGTH } from '../limits.js';
import { MAX_COLUMNS } from '../tables/columns/headings.js';
import type { Grid, Row } from '../tables/types.js';
import { countMatches, lineFinder } from '../text/lines.js';

const SEPARATORS = ['\t', ';', '|', ','];

/** The text as each of its separators would cut it. The one that gives the best table is right. */
export function csvGrids(text: string): Grid[] {
  return SEPARATORS.filter((separator) => text.includes(separator)).map((separator) => ({
    rows: () => csvRows(text, separator),
    // Spreadsheets turn to semicolons where the comma is the decimal mark.
    decimal: separator === ';' ? ',' : '.',
    separator,
    cards: separator === '\t',
  }));
}

export function* csvRows(text: string, delimiter: string): Iterable<Row> {
  const lineAt = lineFinder(text);
  const content = new RegExp(`[^\\s"${delimiter}]`);
  let [row, usualWidth] = [0, 0];
  for (const { offset, record } of recordsOf(text, delimiter)) {
    // Excel takes this line as an instruction, and shows no row for it.
    if (offset === 0 && /^sep=.$/i.test(record)) continue;
    row++;
    if (!content.test(record)) continue;
    const line = lineAt(offset);
    const cells = new Map<number, string>();
    if (record.length > MAX_ITEM_LENGTH) {
      yield { line, row, cells, fault: 'The row is too long to read.' };
      continue;
    }
    const [fields = []] = Papa.parse<string[]>(record, { delimiter, newline: '\n' }).data;
    for (const [column, field] of fields.entries())
      if (field.trim() !== '') cells.set(column, field);
    if (cells.size > MAX_COLUMNS) {
      yield { line, row, cells: new Map(), fault: 'The row has too many cells to read.' };
      continue;
    }
    const doubt = swallowedRows(record, delimiter, usualWidth, line);
    yield { line, row, cells, width: fields.length, doubt };
    usualWidth = fields.length;
  }
}

/** A quote left open is closed by the next one, and the rows between them become one cell. */
function swallowedRows(record: string, separator: string, width: number, line: number) {
  if (width < 2 || !record.includes('\n')) return undefined;
  const lines = record.split('\n');
  const separators = new RegExp(`[${separator}]`, 'g');
  const isRow = (text: string) =>
    text.trim() === '' || countMatches(text, separators) >= Math.min(width - 1, 3);
  return lines.every(isRow)
    ? `Quote marks join lines ${line} to ${line + lines.length - 1} into one row, though each looks like a row. Was a quote left open?`
    : undefined;
}

/**
 * Cuts the text into records, mending the quotes that people type: a space before a quoted field,
 * and a field that merely starts with a quote ("Hamlet" is by…), which would swallow the next rows.
 * So would two ditto marks, each a cell to itself.
 */
function* recordsOf(text: string, separator: string): Iterable<{ offset: number; record: string }> {
  const edge = `${separator}\\n`;
  const [amid, last] = [
    `[${separator}][^"\\n]*\\n[^"]*(?<=[${edge}] ?)`,
    `\\n[^"]*(?<=[${separator}] ?)`,
  ];
  const dittos = `" *(?:${amid}|${last})"(?!")`;
  const quoted = `(?!${dittos})("[^"]*(?:""[^"]*){0,5000}") *(?![^${edge}])`;
  const pattern = new RegExp(`\\n|(?<![^${edge}]) *(?:${quoted}|("[^${edge}]*))`, 'g');
  let record = '';
  let [offset, from] = [0, 0];
  for (const { 0: found, 1: sound, 2: stray, index } of text.matchAll(pattern)) {
    if (found === sound) continue;
    if (record.length <= MAX_ITEM_LENGTH) {
      record += text.slice(from, index) + (sound ?? (stray ? enquoted(stray) : ''));
    }
    from = index + found.length;
    if (found !== '\n') continue;
    yield { offset, record };
    [offset, record] = [from, ''];
  }
  yield { offset, record: record + text.slice(from) };
}

const enquoted = (field: string) => `"${field.slice(0, MAX_ITEM_LENGTH).replaceAll('"', '""')}"`;
