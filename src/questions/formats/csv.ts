import Papa from 'papaparse';
import type { Source } from '../item.js';
import { MAX_ITEM_LENGTH } from '../limits.js';
import { findTable, tableItems } from '../tables/table.js';
import type { Row } from '../tables/types.js';
import { lineFinder } from '../text/lines.js';

const SEPARATORS = [',', ';', '\t', '|'];

/** The separator is the one that reveals the fullest header, which a title above it cannot upset. */
export function openCsv(text: string): Source | undefined {
  const [best] = SEPARATORS.flatMap((separator) => {
    const table = findTable(rowsOf(text, separator));
    return table ? [{ table, separator }] : [];
  }).sort((a, b) => b.table.header.cells.size - a.table.header.cells.size);
  if (!best) return undefined;
  // Spreadsheets turn to semicolons where the comma is the decimal mark.
  const items = tableItems(best.table, best.separator === ';' ? ',' : '.');
  return { format: `${best.table.header.layout}-csv`, items };
}

function* rowsOf(text: string, delimiter: string): IterableIterator<Row> {
  const lineAt = lineFinder(text);
  const content = new RegExp(`[^\\s"${delimiter}]`);
  for (const { offset, record } of recordsOf(text, delimiter)) {
    if (!content.test(record)) continue;
    const line = lineAt(offset);
    const cells = new Map<number, string>();
    if (record.length > MAX_ITEM_LENGTH) {
      yield { line, cells, fault: 'The row is too long to read.' };
      continue;
    }
    const [fields = []] = Papa.parse<string[]>(record, { delimiter, newline: '\n' }).data;
    for (const [column, field] of fields.entries())
      if (field.trim() !== '') cells.set(column, field);
    yield { line, cells, width: fields.length };
  }
}

/**
 * Cuts the text into records, mending the quotes that people type: a space before a quoted field,
 * and a field that merely starts with a quote ("Hamlet" is by…), which would swallow the next rows.
 */
function* recordsOf(text: string, separator: string): Iterable<{ offset: number; record: string }> {
  const edge = `${separator}\\n`;
  const quoted = `("[^"]*(?:""[^"]*){0,5000}") *(?![^${edge}])`;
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
