import { excerptOf } from '../item.js';
import type { QuestionTable } from '../types.js';
import { columnsIn, nameOf } from './columns/column.js';
import type { Table } from './types.js';

const ROWS_SHOWN = 5;
const CELL_LENGTH = 200;

/** The table as a caller sees it. */
export function outlineOf({ plan, sample }: Table, firstOption?: 0 | 1): QuestionTable {
  const columns = columnsIn(plan.header, sample);
  return {
    columns: columns.map((column) => ({
      name: nameOf(column, columns),
      role: plan.roles.get(column.index) ?? 'ignored',
    })),
    sample: sample
      .slice(0, ROWS_SHOWN)
      .map(({ cells }) =>
        columns.map(({ index }) => excerptOf(cells.get(index) ?? '', CELL_LENGTH)),
      ),
    header: plan.header !== undefined,
    ...(firstOption !== undefined && { firstOption }),
  };
}
