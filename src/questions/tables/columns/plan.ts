import type { ColumnRole, TableOptions } from '../../types.js';
import type { OptionColumn, Plan, Roles, Row } from '../types.js';
import { Assignment } from './assignment.js';
import { assignPrompt, assignTheRest } from './by-contents.js';
import { assignByHeadings, assignByLayout, assignChosen } from './by-headings.js';
import { type Column, columnsIn, inOrder, optionNumbersOf } from './column.js';
import { columnName, layoutOf, optionName } from './headings.js';
import { assignKey } from './key-column.js';
import { itemsIn, splitOf, whole, withoutLetters } from './lists.js';

/**
 * The one step that decides what each column is. The caller outranks what the file states
 * (`preset`), which outranks the headings, and the contents decide the rest.
 */
export function planOf(
  header: Row | undefined,
  sample: readonly Row[],
  options: TableOptions,
  preset: Roles = new Map(),
): Plan {
  const table = new Assignment(columnsIn(header, sample));
  const layout = layoutOf(header?.cells ?? new Map());
  for (const [index, role] of preset) table.roles.set(index, role);
  assignChosen(table, options.columns ?? {});
  assignByHeadings(table);
  assignByLayout(table, layout);
  assignPrompt(table);
  const doubts = assignKey(table, sample);
  assignTheRest(table);
  return {
    layout,
    header,
    roles: table.roles,
    columnsOf: columnsByRole(table),
    options: optionColumns(table.of('option')),
    listIn: listReader(table),
    hasOptions: table.has('option', 'options', 'wrong'),
    ...doubts,
  };
}

export function isUnderstood({ unsure, columnsOf, hasOptions }: Plan): boolean {
  const has = (role: ColumnRole) => columnsOf(role).length > 0;
  return !unsure && has('prompt') && (has('answer') || has('modelAnswer') || hasOptions);
}

/** From the left, except that numbered wrong answers come in their own order. */
function columnsByRole(table: Assignment): Plan['columnsOf'] {
  const numberOf = ({ heading }: Column) => Number(/\d+$/.exec(columnName(heading))?.[0] ?? 0);
  const wrong = table.of('wrong').sort((a, b) => numberOf(a) - numberOf(b));
  const byRole = new Map<ColumnRole, number[]>();
  for (const [index, role] of [...table.roles].sort(([a], [b]) => a - b))
    byRole.set(role, [...(byRole.get(role) ?? []), index]);
  byRole.set(
    'wrong',
    wrong.map(({ index }) => index),
  );
  return (role) => byRole.get(role) ?? [];
}

function optionColumns(unordered: readonly Column[]): OptionColumn[] {
  const columns = inOrder(unordered);
  const numbers = optionNumbersOf(columns);
  const shift = numbers?.[0] === 0 ? 1 : 0;
  return columns.map(({ index, heading }, at) => ({
    column: index,
    position: numbers ? numbers[at] + shift : at + 1,
    name: optionName(heading),
  }));
}

/** One of several columns of wrong answers, or one named in the singular, holds a single answer. */
function listReader(table: Assignment): Plan['listIn'] {
  const splits = new Map(table.of('options').map(({ index, texts }) => [index, splitOf(texts)]));
  const [wrong, ...moreWrong] = table.of('wrong');
  const singular = /(?:answer|option|choice|distractor|\d)$/;
  if (wrong && moreWrong.length === 0 && !singular.test(columnName(wrong.heading)))
    splits.set(wrong.index, splitOf(wrong.texts) ?? whole);
  return ({ cells, lists }, column) => {
    const [list, cell] = [lists?.get(column), cells.get(column)];
    if (list) return withoutLetters(list);
    if (cell === undefined) return [];
    return splits.has(column) ? itemsIn(cell, splits.get(column)) : [cell];
  };
}
