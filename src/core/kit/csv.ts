// Only entry points that write CSV may import this: it brings Papa Parse with it.
import Papa from 'papaparse';

export type Row = (string | number | null)[];

/** What a spreadsheet would run. Papa's own pattern misses a formula after a space, or in full width. */
const FORMULA = /^([\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** A spreadsheet that expects semicolons or tabs starts a cell after each, or after a line break, even in quotes. */
const INNER_FORMULA = /(?<=[;\t\r\n])(?=(?:"|[^\S\t\r\n])*[=+\-@＝＋－＠])/g;

/** Without it, Excel reads the file in the system's old code page. */
const BYTE_ORDER_MARK = '\uFEFF';

const escaped = (row: Row): Row =>
  row.map((cell) => (typeof cell === 'string' ? cell.replace(INNER_FORMULA, "'") : cell));

/** Writes tables with an empty line between them. Text is always quoted. */
export function csvOf(tables: readonly Row[][]): string {
  const quotes = (cell: unknown) => typeof cell === 'string';
  const written = tables.map(
    (rows) => `${Papa.unparse(rows.map(escaped), { quotes, escapeFormulae: FORMULA })}\r\n`,
  );
  return BYTE_ORDER_MARK + written.join('\r\n');
}
