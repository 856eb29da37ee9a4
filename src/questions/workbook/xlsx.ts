import type { XmlElement } from '@rgrove/parse-xml';
import { parsePart } from '../input/office-parts.js';
import type { Package } from '../input/unzip.js';
import { attributeOf, childOf, childrenOf, fragmentsOf } from '../input/xml.js';
import { type Item, notice, quote, refuseFile, type Source } from '../item.js';
import { checkSize } from '../limits.js';
import { columnOf, NEEDED_COLUMNS } from '../tables/columns/headings.js';
import { isUnderstood } from '../tables/columns/plan.js';
import { tableByHeadings, tableByShape } from '../tables/find.js';
import { openTables } from '../tables/table.js';
import type { Grid, Row, RowPicture } from '../tables/types.js';
import { UNSHOWN } from '../text/marks.js';
import type { TableOptions } from '../types.js';
import { mergesIn } from './merges.js';
import { showDate, showNumber } from './number-formats.js';
import { withPictures } from './pictures.js';
import { openWorkbook, richText, type Sheet, unescapeCell, type Workbook } from './workbook.js';

const HAS_CONTENT = /<(?:\w{1,30}:)?(?:v|is|f)[\s>]/;

/** Reads every sheet that is a table. Rows are sparse, so a sheet's declared range costs nothing. */
export function openXlsx({ xml: parts, pictures }: Package, options: TableOptions): Source {
  const book = openWorkbook(parts);
  const sheets = book.sheets.filter(({ xml }) => HAS_CONTENT.test(xml));
  if (sheets.length === 0) refuseFile('no-questions', 'is empty, so it has no questions.');
  const grids = gridsOf(sheets, book);
  const headed = grids.map((grid) => tableByHeadings(grid, options));
  const found = grids.map((grid, at) => headed[at] ?? tableByShape(grid, options));
  // Beside a sheet of questions, two columns are more likely notes or a class list than cards.
  const hasOptions = found.map((table, at) => headed[at] ?? (table?.plan.hasOptions && table));
  const tiers = [hasOptions, found].map((tier) =>
    tier.flatMap((table) => (table && isUnderstood(table.plan) ? [table] : [])),
  );
  const tables = tiers.find((tier) => tier.length > 0) ?? found.filter((table) => !!table);
  if (tables.length === 0)
    refuseFile('unknown-format', `has no sheet of questions. ${NEEDED_COLUMNS}`);

  const source = openTables(tables, 'xlsx', options);
  function* items(): Iterable<Item> {
    const read = new Set(tables.map(({ grid }) => grid));
    for (const [at, { name, hidden }] of sheets.entries()) {
      const place = { line: 1, row: 1, sheet: name };
      if (!read.has(grids[at]))
        yield notice(place, 'ignored', `The sheet ${quote(name)} was not read. ${NEEDED_COLUMNS}`);
      else if (hidden)
        yield notice(place, 'ambiguous', `The sheet ${quote(name)} is hidden, but was read.`);
    }
    yield* source.items;
  }
  return {
    ...source,
    items: items(),
    findFile: (source) => pictures.get(source.replace('@@/', '')),
  };
}

function gridsOf(sheets: readonly Sheet[], book: Workbook): Grid[] {
  let shown = 0;
  return sheets.map(({ name, xml, pictures }) => {
    let counted = 0;
    const rows = () => {
      let passed = 0;
      // One long shared text can stand in any number of cells. A second pass costs nothing more.
      const spend = (text: string) => {
        passed += text.length;
        shown += Math.max(0, passed - counted);
        counted = Math.max(counted, passed);
        checkSize(shown, ' once its cells are filled in');
      };
      return withPictures(rowsOf(name, xml, book, spend), pictures, name);
    };
    return { rows, decimal: '.', merges: () => mergesIn(xml) };
  });
}

function* rowsOf(
  sheet: string,
  xml: string,
  book: Workbook,
  spend: (text: string) => void,
): Iterable<Row> {
  let line = 0;
  for (const fragment of fragmentsOf(xml, 'row')) {
    line = Number(/^<[^<>]*\sr=["'](\d{1,9})/.exec(fragment.source)?.[1]) || line + 1;
    if (!HAS_CONTENT.test(fragment.source)) continue;
    const cells = new Map<number, string>();
    const failed: number[] = [];
    const pictures: RowPicture[] = [];
    let column = -1;
    const element = parsePart(fragment);
    const hidden = isTrue(attributeOf(element, 'hidden'));
    const doubt = hidden ? 'The row is hidden, but was read.' : undefined;
    for (const cell of childrenOf(element, 'c')) {
      column = columnOf(attributeOf(cell, 'r')) ?? column + 1;
      // A picture placed in a cell is stored as an error with metadata.
      const picture = Number(attributeOf(cell, 'vm'));
      if (picture) pictures.push({ column, mark: book.cellPictures[picture - 1] ?? UNSHOWN });
      const text = picture ? '' : cellText(cell, book);
      spend(text ?? '');
      if (text === undefined) failed.push(column);
      else if (text.trim() !== '') cells.set(column, text);
    }
    if (cells.size + failed.length + pictures.length > 0)
      yield { line, row: line, sheet, cells, failed, pictures, doubt };
  }
}

const isTrue = (value: string) => /^\s*(?:1|true)\s*$/i.test(value);

/** What the sheet shows, or undefined for an error or a formula that was never worked out. */
function cellText(cell: XmlElement, { strings, formats, from1904 }: Workbook): string | undefined {
  const type = attributeOf(cell, 't');
  const value = childOf(cell, 'v')?.text ?? '';
  if (type === 'inlineStr') return richText(childOf(cell, 'is'));
  if (type === 'str') return unescapeCell(value);
  if (value === '') return childOf(cell, 'f') ? undefined : '';
  if (type === 's') return strings[Number(value)];
  if (type === 'b') return isTrue(value) ? 'TRUE' : 'FALSE';
  const format = formats[Number(attributeOf(cell, 's'))];
  if (type === 'd') return showDate(value, format);
  if (!Number.isFinite(Number(value))) return undefined;
  return showNumber(Number(value), format, from1904);
}
