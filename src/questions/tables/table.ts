import {
  type Item,
  notice,
  type Place,
  quote,
  refuseFile,
  type Source,
  skip,
  skipKind,
  skipMedia,
  type Warn,
} from '../item.js';
import { QUESTION_FILE_LIMITS } from '../limits.js';
import { keyword } from '../text/tidy.js';
import type { ColumnRole, TableOptions } from '../types.js';
import { type BodyRow, bodyOf } from './body.js';
import { columnsIn, letterNameOf, nameOf } from './columns/column.js';
import { optionNumber } from './columns/headings.js';
import { isUnderstood } from './columns/plan.js';
import { type Counting, type Keyed, type KeyStyle, keyStyleOf } from './key-style.js';
import { outlineOf } from './outline.js';
import { keyedIn, readRow } from './row.js';
import type { Grid, Plan, Row, Table } from './types.js';

const INSTRUCTIONS = /^text of the question|\(required\)$/;
/** Without these a question is not itself, so a row is blank if they are, and broken if one is. */
const ESSENTIAL: ReadonlySet<ColumnRole | undefined> = new Set<ColumnRole>([
  'prompt',
  'answer',
  'option',
  'options',
  'wrong',
  'modelAnswer',
]);

/** The questions in the tables of one file, which all write their keys in one way. */
export function openTables(
  tables: readonly Table[],
  container: 'csv' | 'xlsx',
  options: TableOptions,
): Source {
  const [first] = tables;
  checkNames(tables, options);
  if (!isUnderstood(first.plan)) {
    const complaint = `is a table, but it is not clear which columns hold the question, the options and the answer. Head them “question”, “option 1”, “option 2” and “answer”.`;
    refuseFile('unknown-format', complaint, outlineOf(first));
  }
  const style = keyStyleOf(keysOf(tables, options), countingOf(first, options));
  function* items(): Iterable<Item> {
    if (style.doubt) yield notice(topOf(first), 'ambiguous', style.doubt);
    for (const table of tables) yield* tableItems(table, style, options);
  }
  const table = outlineOf(first, style.firstOption);
  return { format: `${first.plan.layout}-${container}`, items: items(), table };
}

/** A misspelt name would otherwise leave the column as it was, without a word. */
function checkNames(tables: readonly Table[], { columns = {} }: TableOptions): void {
  for (const wanted of Object.keys(columns)) {
    const has = (table: Table) =>
      outlineOf(table).columns.some(({ name }) => keyword(name) === keyword(wanted));
    if (!/^column [a-z]{1,3}$/.test(keyword(wanted)) && !tables.some(has))
      refuseFile('invalid-options', `has no column called ${quote(wanted)}.`, outlineOf(tables[0]));
  }
}

function* keysOf(tables: readonly Table[], options: TableOptions): Iterable<Keyed> {
  let count = 0;
  for (const table of tables) {
    for (const body of bodyOf(table, options)) {
      const keyed = keyedIn(body);
      if (keyed.key.length === 0) continue;
      // Any more, and the file is refused.
      if (++count > QUESTION_FILE_LIMITS.questions) return;
      if (keyed.options.length > 1) yield keyed;
    }
  }
}

/** People count from 1. Programs count a list from 0, and call the number an index. */
function countingOf({ plan, sample }: Table, { firstOption }: TableOptions): Counting {
  const headingOf = (column: number | undefined) => plan.header?.cells.get(column ?? -1) ?? '';
  const fromZero = optionNumber(headingOf(plan.options[0]?.column)) === 0;
  const indexed =
    /index|idx|indices/i.test(headingOf(plan.columnsOf('answer')[0])) ||
    sample.some(({ lists }) => lists?.has(plan.columnsOf('options')[0]));
  return { given: firstOption ?? (fromZero ? 0 : undefined), usual: indexed ? 0 : 1 };
}

function placeOf({ line, row, sheet }: Row): Place {
  return { line, ...(row !== undefined && { row }), ...(sheet !== undefined && { sheet }) };
}

const topOf = ({ plan, sample }: Table): Place => placeOf(plan.header ?? sample[0]);

function* tableItems(table: Table, style: KeyStyle, options: TableOptions): Iterable<Item> {
  for (const doubt of [table.doubt, table.plan.doubt])
    if (doubt) yield notice(topOf(table), 'ambiguous', doubt);
  let [current, reported] = [table.plan, new Set<number>()];
  function* unread(rows: readonly Row[], place: () => Place): Iterable<Item> {
    const columns = rows
      .filter((row) => !overflows(row, current))
      .flatMap(({ cells }) => [...cells.keys()])
      .filter((column) => !current.roles.has(column) && !reported.has(column));
    for (const column of columns) reported.add(column);
    if (columns.length > 0) yield notice(place(), 'ignored', unreadMessage(columns, current));
  }
  yield* unread(table.sample, () => topOf(table));
  for (const { row, plan } of bodyOf(table, options)) {
    if (plan !== current) [current, reported] = [plan, new Set()];
    if (isDecoration(row, plan)) continue;
    yield* unread([row], () => placeOf(row));
    yield* rowItems({ row, plan }, table.grid, style);
  }
}

function unreadMessage(unread: readonly number[], { header }: Plan): string {
  const headed = columnsIn(header, []);
  const columns = [...new Set(unread)].sort((a, b) => a - b);
  const names = columns.slice(0, 10).map((index) => {
    const column = headed.find((candidate) => candidate.index === index);
    return quote(column ? nameOf(column, headed) : letterNameOf(index));
  });
  const more = columns.length > names.length ? `, and ${columns.length - names.length} more` : '';
  return `These columns are unknown or repeated, and were not read: ${names.join(', ')}${more}.`;
}

function rowItems({ row, plan }: BodyRow, grid: Grid, style: KeyStyle): Item[] {
  const failed = (row.failed ?? []).map((column) => plan.roles.get(column));
  // Templates come with their rows numbered and timed, ready to fill in.
  const filled = [...row.cells.keys()].map((column) => plan.roles.get(column));
  if (
    !row.fault &&
    ![...filled, ...failed].some((role) => ESSENTIAL.has(role) || role === 'passage')
  ) {
    const message =
      'A picture was left out. Check that the questions near it make sense without it.';
    return row.pictured ? [notice(placeOf(row), 'ignored', message)] : [];
  }
  const read = (warn: Warn) => {
    if (row.fault) skip('malformed-item', row.fault);
    if (row.unsupported) skipKind(row.unsupported);
    checkFormulas(failed, row.pictured, warn);
    if (overflows(row, plan)) {
      skip(
        'malformed-item',
        'The row has more cells than the header. Put quotes round text that holds the separator.',
      );
    }
    return readRow({ row, plan }, grid, style, warn);
  };
  const prompt = () => row.cells.get(plan.columnsOf('prompt')[0]) ?? '';
  const item = { ...placeOf(row), read, prompt };
  // A notice of its own, since it may explain why the row is skipped.
  return row.doubt ? [{ ...notice(placeOf(row), 'ambiguous', row.doubt), prompt }, item] : [item];
}

function checkFormulas(
  failed: readonly (ColumnRole | undefined)[],
  pictured: boolean | undefined,
  warn: Warn,
): void {
  const fault = 'an error, or a formula with no saved value';
  for (const role of failed) {
    if (ESSENTIAL.has(role) || role === 'tolerance' || role === 'passage') {
      if (pictured) skipMedia();
      skip('malformed-item', `A cell holds ${fault}.`);
    }
    if (role && role !== 'ignored' && !pictured)
      warn('ignored', `The ${role} was left out, since its cell holds ${fault}.`);
  }
}

/** A spare separator at the end is harmless, unless a cell starts as text after a comma does. */
function overflows({ cells, width = 0 }: Row, { header, layout }: Plan): boolean {
  const columns = header?.width ?? width;
  if (width <= columns || layout === 'blooket') return false;
  const spaced = [...cells].filter(([column, text]) => column > 0 && text.startsWith(' '));
  const cutInTwo = spaced.length > 0 && spaced.length < cells.size - 1;
  return cutInTwo || [...cells.keys()].some((column) => column >= columns);
}

/** A rule under the header, or Quizizz's row of instructions. */
function isDecoration({ cells }: Row, { columnsOf, layout }: Plan): boolean {
  const prompt = keyword(cells.get(columnsOf('prompt')[0]) ?? '');
  if (/^:?-{3,}$/.test(prompt)) return true;
  const keyed = /^\s*\d/.test(cells.get(columnsOf('answer')[0]) ?? '');
  return layout === 'quizizz' && !keyed && INSTRUCTIONS.test(prompt);
}
