import { quote } from '../item.js';
import { truthOf } from '../keys.js';
import { keyword } from '../text/tidy.js';
import type { TableOptions } from '../types.js';
import { ASKS, columnsIn, LABEL, NUMBER, shareOf } from './columns/column.js';
import { columnName, isHeader, MAX_COLUMNS, roleNamed } from './columns/headings.js';
import { isUnderstood, planOf } from './columns/plan.js';
import { fitOf, listedIn, oneEach } from './columns/shape.js';
import type { Grid, Plan, Roles, Row, Table } from './types.js';

// Finds where a grid's table starts, and whether it is a table at all.

const MAX_ROWS_ABOVE_HEADER = 100;
const SAMPLE_ROWS = 100;
const CARD_SIDES = /^(?:term|front|word|definition|back|meaning|translation)s?$/;

function firstRows(grid: Grid, count: number): Row[] {
  const rows: Row[] = [];
  for (const row of grid.rows()) if (rows.push(row) >= count) break;
  return rows;
}

/** Whether the grid starts with several rows, all of one width. */
export function isEven(grid: Grid): boolean {
  let [count, width] = [0, 0];
  for (const { cells } of grid.rows()) {
    width ||= cells.size;
    if (width < 2 || cells.size !== width) return false;
    if (++count >= SAMPLE_ROWS) break;
  }
  // Any few lines may happen to hold one comma each.
  return count > (grid.separator === ',' ? 4 : 1);
}

/** Of the ways to cut one text, the one that gives the fullest table. */
export function bestTable(
  grids: readonly Grid[],
  find: (grid: Grid, options: TableOptions) => Table | undefined,
  options: TableOptions,
): Table | undefined {
  const rank = ({ plan, grid }: Table) => {
    if (isUnderstood(plan) && (plan.hasOptions || (plan.header && isHeader(plan.header.cells))))
      return 3 + (plan.header?.cells.size ?? plan.roles.size);
    // Any line with one comma makes a card, so wider rows count for more unless tabs made it.
    return isUnderstood(plan) ? (grid.cards ? 2 : 0) : 1;
  };
  return grids.flatMap((grid) => find(grid, options) ?? []).sort((a, b) => rank(b) - rank(a))[0];
}

/** The table under a row that names a question and its answer, which a title above cannot upset. */
export function tableByHeadings(grid: Grid, options: TableOptions): Table | undefined {
  if (options.header === false && !grid.headed) return undefined;
  const rows = firstRows(grid, MAX_ROWS_ABOVE_HEADER + SAMPLE_ROWS);
  const at = rows.slice(0, MAX_ROWS_ABOVE_HEADER + 1).findIndex(({ cells }) => isHeader(cells));
  if (at < 0) return undefined;
  const below = rows.slice(at + 1, at + 1 + SAMPLE_ROWS);
  const sample = withoutLaterSections(below, rows[at]);
  return { grid, plan: planOf(rows[at], sample, options), above: at + 1, sample };
}

export const repeatsHeader = ({ cells }: Row, header: Row): boolean =>
  cells.size === header.cells.size &&
  [...cells].every(([column, text]) => keyword(text) === keyword(header.cells.get(column) ?? ''));

function withoutLaterSections(rows: readonly Row[], header: Row): Row[] {
  const own = rows.filter((row) => !repeatsHeader(row, header));
  const end = own.findIndex(({ cells }) => cells.size > 1 && isHeader(cells) && !asks(cells));
  return end < 0 ? own : own.slice(0, end);
}

const asks = (cells: Row['cells']) => [...cells.values()].some((text) => ASKS.test(text));

/** The table of a file that says itself what its columns are. */
export function tableByPreset(grid: Grid, preset: Roles, options: TableOptions): Table {
  const sample = firstRows(grid, SAMPLE_ROWS);
  return { grid, plan: planOf(undefined, sample, options, preset), above: 0, sample };
}

/** A table with no header, or with one in unknown words. It may be a table that is not understood. */
export function tableByShape(grid: Grid, options: TableOptions): Table | undefined {
  const all = firstRows(grid, SAMPLE_ROWS);
  const sizes = all.map(({ cells }) => cells.size).sort((a, b) => a - b);
  const usual = sizes[sizes.length >> 1];
  if (!(usual > 1 && sizes[sizes.length - 1] <= MAX_COLUMNS)) return undefined;
  const isTitle = ({ cells }: Row) => cells.size * 2 <= usual && !asks(cells);
  const titles = grid.headed ? 0 : all.findIndex((row) => !isTitle(row));
  const [first, ...rest] = all.slice(titles);
  const below = rest.filter((row) => !repeatsHeader(row, first));
  const headed = planOf(first, below, options);
  const header = grid.headed ?? options.header ?? startsWithHeader(first, below, headed, options);
  const sample = header ? below : [first, ...rest];
  const plan = header ? headed : planOf(undefined, sample, options);
  const table = { grid, plan, above: titles + Number(header), sample };
  if (grid.headed || (isUnderstood(plan) && (plan.hasOptions || plan.trueOrFalse))) return table;

  // With no key to bear it out, it takes rows of one width to tell a table from prose.
  const even = sample.filter(({ cells }) => cells.size === usual).length >= sample.length * 0.6;
  const [left] = columnsIn(undefined, sample);
  const outline = left && shareOf(left, /^\(?\w{1,3}[.)]$/) > 0.5;
  const enough = rest.length > 0 || (grid.cards && usual === 2);
  if (!even || outline || !enough) return undefined;
  if (grid.cards && !header) return table;
  if (options.header !== undefined || namesColumns(first)) return table;
  const row = `The first row, ${quote([...first.cells.values()].join(', '))},`;
  const doubt = header
    ? `${row} was taken for headings. Is it a question?`
    : `${row} was taken for a question. Is it a row of headings?`;
  return { ...table, doubt };
}

function namesColumns({ cells }: Row): boolean {
  const texts = [...cells.values()];
  const known = texts.filter((text) => roleNamed(text) || CARD_SIDES.test(columnName(text)));
  return known.length > 1 || (known.length > 0 && roleNamed(known[0]) === 'prompt');
}

function startsWithHeader(
  first: Row,
  below: readonly Row[],
  plan: Plan,
  { columns = {} }: TableOptions,
): boolean {
  if (below.length === 0) return false;
  const names = new Set(Object.keys(columns).map(keyword));
  if ([...first.cells.values()].some((text) => names.has(keyword(text)))) return true;
  const found = columnsIn(undefined, below);
  const [key] = plan.columnsOf('answer');
  if (plan.hasOptions && key !== undefined) {
    const having = (role: string) => found.filter(({ index }) => plan.roles.get(index) === role);
    const [list] = having('options');
    const fits = fitOf(first, key, list ? listedIn(list, true) : oneEach(having('option'), true));
    // A first question with a blank or mistyped key is still no header.
    const prompt = first.cells.get(plan.columnsOf('prompt')[0]) ?? '';
    const isQuestion = ASKS.test(prompt) || prompt.trim().split(/\s+/, 5).length > 4;
    return !fits && !isQuestion && !LABEL.test(first.cells.get(key)?.trim() ?? '');
  }
  if (plan.trueOrFalse) return truthOf(keyword(first.cells.get(key) ?? '')) === undefined;
  if (asks(first.cells)) return false;
  const standsOut = found.some((column) => {
    const top = first.cells.get(column.index)?.trim() ?? '';
    const unlike = (kind: RegExp) => shareOf(column, kind) === 1 && !kind.test(top);
    return /^\S+(?: \S+)?$/.test(top) && [ASKS, NUMBER, LABEL].some(unlike);
  });
  return namesColumns(first) || standsOut;
}
