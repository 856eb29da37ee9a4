import { keyword } from '../../text/tidy.js';
import type { ColumnRole, TableLayout } from '../../types.js';
import type { Assignment } from './assignment.js';
import { isNumbering, isProse, letterNameOf, nameOf, shareOf } from './column.js';
import { columnName, namesPartOfKey, roleNamed } from './headings.js';

export function assignChosen(
  table: Assignment,
  chosen: Readonly<Record<string, ColumnRole>>,
): void {
  const roles = new Map(Object.entries(chosen).map(([name, role]) => [keyword(name), role]));
  if (roles.size === 0) return;
  for (const column of table.columns) {
    const names = [letterNameOf(column.index), nameOf(column, table.columns)];
    const role = names.map((name) => roles.get(keyword(name))).find(Boolean);
    if (role) table.give(role, column);
  }
}

/** Of several columns with one role the first is read, unless each holds one answer. The key waits for the contents. */
export function assignByHeadings(table: Assignment): void {
  const taken = new Set<string>(table.roles.values());
  const columns = table.unassigned();
  const options = columns.filter(({ heading }) => roleNamed(heading) === 'option').length;
  const prompts = columns.filter(({ heading }) => roleNamed(heading) === 'prompt');
  const hasProse = table.columns.some(isProse);
  if (options > 1 && !table.has('answer'))
    table.give('answer', ...columns.filter(({ heading }) => namesPartOfKey(heading)));
  for (const column of columns) {
    const role = roleNamed(column.heading);
    if (role === undefined || role === 'answer') continue;
    // A lone "A" stands for "answer", and "Question" may head the questions' numbers.
    if (role === 'option' && options === 1 && columnName(column.heading).length === 1) continue;
    if (role === 'prompt' && hasProse && column.texts.length > 1 && isNumbering(column)) continue;
    // Of two columns called "question", a much shorter one holds numbers or titles.
    if (role === 'prompt' && prompts.some(({ length }) => length > 2 * column.length)) continue;
    if (/^(?:option|wrong|accepted)$/.test(role) || !taken.has(role)) table.give(role, column);
    taken.add(role);
  }
}

/** What the sites' templates have beside the questions. Socrative's key columns have no names. */
export function assignByLayout(table: Assignment, layout: TableLayout): void {
  if (layout === 'table') return;
  const lastOption = table.of('option').at(-1)?.index ?? Number.POSITIVE_INFINITY;
  for (const column of table.free()) {
    if (roleNamed(column.heading) === 'answer') continue;
    const isTime = /^time\b/.test(columnName(column.heading));
    const isKey = column.index > lastOption && shareOf(column, /^[a-e](?:\W+[a-e])*$/i) > 0.5;
    if (layout === 'socrative' && isKey) table.give('answer', column);
    else if (isTime || isNumbering(column) || shareOf(column, /^typing$/i) === 1)
      table.give('ignored', column);
  }
}
