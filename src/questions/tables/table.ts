import {
  type Item,
  notice,
  type Place,
  quote,
  refuseFile,
  type Source,
  skip,
  type Warn,
} from '../item.js';
import { checkCount, MAX_OPTIONS, QUESTION_FILE_LIMITS } from '../limits.js';
import { keyword } from '../text/tidy.js';
import type { ColumnRole, KeyChoice, TableOptions } from '../types.js';
import { type BodyRow, bodyOf } from './body.js';
import { columnsIn, letterNameOf, nameOf } from './columns/column.js';
import { columnName, optionNumber } from './columns/headings.js';
import { isUnderstood } from './columns/plan.js';
import { type Keyed, type KeyStyle, keyStyleOf } from './key-style.js';
import { outlineOf } from './outline.js';
import { overflows } from './repair.js';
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
    refuseFile('unknown-format', complaint, { table: outlineOf(first) });
  }
  const style = keyStyleOf(keysOf(tables, options), givenKeys(first, options));
  const table = outlineOf(first, style.firstOption);
  if (style.rivals.length > 0) {
    const { prompt } = style.rivals[0].examples[0];
    const answers = new Set(style.rivals.flatMap(({ examples: [own] }) => own.answers.map(quote)));
    const complaint = `has keys that can be read in more than one way: the answer to ${quote(prompt)} could be ${[...answers, 'nothing'].slice(0, Math.max(answers.size, 2)).join(' or ')}. Say whether numbers count from 0 or from 1 (firstOption), or are the options' own texts (textKeys).`;
    refuseFile('ambiguous-keys', complaint, { table, readings: style.rivals });
  }
  function* items(): Iterable<Item> {
    for (const table of tables) yield* tableItems(table, style, options);
  }
  return { format: `${first.plan.layout}-${container}`, items: items(), table };
}

/** A misspelt name would otherwise leave the column as it was, without a word. */
function checkNames(tables: readonly Table[], { columns = {} }: TableOptions): void {
  for (const wanted of Object.keys(columns)) {
    const has = (table: Table) =>
      outlineOf(table).columns.some(({ name }) => keyword(name) === keyword(wanted));
    if (!/^column [a-z]{1,3}$/.test(keyword(wanted)) && !tables.some(has))
      refuseFile('invalid-options', `has no column called ${quote(wanted)}.`, {
        table: outlineOf(tables[0]),
      });
  }
}

function* keysOf(
  tables: readonly Table[],
  options: TableOptions,
): Iterable<Keyed & { prompt: string }> {
  let [count, choices] = [0, 0];
  for (const table of tables) {
    for (const body of bodyOf(table, options)) {
      const keyed = keyedIn(body);
      if (keyed.key.length === 0) continue;
      // Any more, and the file is refused.
      if (++count > QUESTION_FILE_LIMITS.questions) return;
      choices += keyed.options.length;
      checkCount(choices, MAX_OPTIONS, 'options and answers');
      if (keyed.options.length > 1) yield { ...keyed, prompt: promptOf(body) };
    }
  }
}

const promptOf = ({ row, plan }: BodyRow) => row.cells.get(plan.columnsOf('prompt')[0]) ?? '';

/** What the caller says of the keys, or else what the headings "option 0" and "correct text" say. */
function givenKeys({ plan }: Table, { firstOption, textKeys }: TableOptions): KeyChoice {
  const headingOf = (column: number | undefined) => plan.header?.cells.get(column ?? -1) ?? '';
  if (firstOption !== undefined || textKeys) return { firstOption, textKeys };
  return {
    firstOption: optionNumber(headingOf(plan.options[0]?.column)) === 0 ? 0 : undefined,
    textKeys: / text$/.test(columnName(headingOf(plan.columnsOf('answer')[0]))),
  };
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
    return row.pictures?.length ? [notice(placeOf(row), 'ignored', message)] : [];
  }
  const read = (warn: Warn) => {
    if (row.fault) skip('malformed-item', row.fault);
    checkFormulas(failed, warn);
    if (overflows(row, plan)) {
      skip(
        'malformed-item',
        'The row has more cells than the header. Put quotes round text that holds the separator.',
      );
    }
    return readRow({ row, plan }, grid, style, warn);
  };
  const prompt = () => promptOf({ row, plan });
  const item = { ...placeOf(row), read, prompt };
  // A notice of its own, since it may explain why the row is skipped.
  return row.doubt ? [{ ...notice(placeOf(row), 'ambiguous', row.doubt), prompt }, item] : [item];
}

function checkFormulas(failed: readonly (ColumnRole | undefined)[], warn: Warn): void {
  const fault = 'an error, or a formula with no saved value';
  for (const role of failed) {
    if (ESSENTIAL.has(role) || role === 'tolerance' || role === 'passage') {
      skip('malformed-item', `A cell holds ${fault}.`);
    }
    if (role && role !== 'ignored')
      warn('ignored', `The ${role} was left out, since its cell holds ${fault}.`);
  }
}

/** A rule under the header, or Quizizz's row of instructions. */
function isDecoration({ cells }: Row, { columnsOf, layout }: Plan): boolean {
  const prompt = keyword(cells.get(columnsOf('prompt')[0]) ?? '');
  if (/^:?-{3,}$/.test(prompt)) return true;
  const keyed = /^\s*\d/.test(cells.get(columnsOf('answer')[0]) ?? '');
  return layout === 'quizizz' && !keyed && INSTRUCTIONS.test(prompt);
}
