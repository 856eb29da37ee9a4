import type { XmlElement } from '@rgrove/parse-xml';
import { type Item, notice, quote, refuseFile, type Source } from '../item.js';
import { checkSize } from '../limits.js';
import { columnOf, NEEDED_COLUMNS } from '../tables/headings.js';
import { findTable, tableItems } from '../tables/table.js';
import type { Row } from '../tables/types.js';
import { attributeOf, childOf, childrenOf, fragmentsOf } from '../xml.js';
import { withMergedLabels } from './merges.js';
import { showNumber } from './number-formats.js';
import { parsePart } from './parts.js';
import { withPictures } from './pictures.js';
import { openWorkbook, richText, unescapeCell, type Workbook } from './workbook.js';

const HAS_CONTENT = /<(?:\w{1,30}:)?(?:v|is|f)[\s>]/;

/** Reads every sheet that has a header. Rows are sparse, so a sheet's declared range costs nothing. */
export function openXlsx(zip: Uint8Array): Source {
  const book = openWorkbook(zip);
  let shown = 0;
  // One long shared text can stand in any number of cells.
  const spend = (text: string) => {
    shown += text.length;
    checkSize(shown, ' once its cells are filled in');
  };
  const sheets = book.sheets
    .filter(({ xml }) => HAS_CONTENT.test(xml))
    .map(({ name, xml, pictured }) => {
      const table = findTable(withPictures(rowsOf(name, xml, book, spend), pictured, name));
      return { name, table: table && { ...table, rows: withMergedLabels(table, xml, spend) } };
    });
  if (sheets.length === 0) refuseFile('no-questions', 'is empty, so it has no questions.');
  const layout = sheets.find(({ table }) => table)?.table?.header.layout;
  if (!layout) refuseFile('unknown-format', `has no sheet of questions. ${NEEDED_COLUMNS}`);

  function* items(): Iterable<Item> {
    for (const { name, table } of sheets) {
      if (table) yield* tableItems(table, '.');
      else
        yield notice(
          { line: 1, sheet: name },
          'ignored',
          `The sheet ${quote(name)} was not read. ${NEEDED_COLUMNS}`,
        );
    }
  }
  return { format: `${layout}-xlsx`, items: items() };
}

function* rowsOf(
  sheet: string,
  xml: string,
  book: Workbook,
  spend: (text: string) => void,
): IterableIterator<Row> {
  let line = 0;
  for (const fragment of fragmentsOf(xml, 'row')) {
    line = Number(/^<[^<>]*\sr=["'](\d{1,9})/.exec(fragment.source)?.[1]) || line + 1;
    if (!HAS_CONTENT.test(fragment.source)) continue;
    const cells = new Map<number, string>();
    const failed: number[] = [];
    let [column, pictured] = [-1, false];
    for (const cell of childrenOf(parsePart(fragment), 'c')) {
      column = columnOf(attributeOf(cell, 'r')) ?? column + 1;
      // A picture placed in a cell is stored as an error with metadata.
      pictured ||= attributeOf(cell, 'vm') !== '';
      const text = cellText(cell, book);
      spend(text ?? '');
      if (text === undefined) failed.push(column);
      else if (text.trim() !== '') cells.set(column, text);
    }
    if (cells.size + failed.length > 0) yield { line, sheet, cells, failed, pictured };
  }
}

/** What the sheet shows, or undefined for an error or a formula that was never worked out. */
function cellText(cell: XmlElement, { strings, formats, from1904 }: Workbook): string | undefined {
  const type = attributeOf(cell, 't');
  const value = childOf(cell, 'v')?.text ?? '';
  if (type === 'inlineStr') return richText(childOf(cell, 'is'));
  if (type === 'str') return unescapeCell(value);
  if (value === '') return childOf(cell, 'f') ? undefined : '';
  if (type === 's') return strings[Number(value)];
  if (type === 'b') return value === '0' ? 'FALSE' : 'TRUE';
  if (type === 'd') return value.replace(/T00:00:00.*/, '');
  if (!Number.isFinite(Number(value))) return undefined;
  return showNumber(Number(value), formats[Number(attributeOf(cell, 's'))], from1904);
}
