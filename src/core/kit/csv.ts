// Only entry points that write CSV may import this: it brings Papa Parse with it.
import Papa from 'papaparse';

export type Row = (string | number | null)[];

/** What a spreadsheet would run. Papa's own pattern misses a formula after a space, or in full width. */
const FORMULA = /^([\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** Without it, Excel reads the file in the system's old code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Writes tables with an empty line between them. Text is always quoted. */
export function csvOf(tables: readonly Row[][]): string {
  const quotes = (cell: unknown) => typeof cell === 'string';
  const written = tables.map(
    (rows) => `${Papa.unparse(rows, { quotes, escapeFormulae: FORMULA })}\r\n`,
  );
  return BYTE_ORDER_MARK + written.join('\r\n');
}
