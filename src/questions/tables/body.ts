import { QUESTION_LIMITS } from '../../games/quiz/setup/parse-question.js';
import type { TableOptions } from '../types.js';
import { isHeader, roleNamed } from './columns/headings.js';
import { planOf } from './columns/plan.js';
import { repeatsHeader } from './find.js';
import { repaired } from './repair.js';
import type { Plan, Row, Table } from './types.js';

export interface BodyRow {
  readonly row: Row;
  readonly plan: Plan;
}

export const DITTO = /^\s*(?:["”〃]|'')\s*$/;

/** The rows below the header. Where files were joined, a later header brings a plan of its own. */
export function* bodyOf(
  { grid, plan: first, above }: Table,
  options: TableOptions,
): Iterable<BodyRow> {
  const mergedTo = new Map<string, number>();
  for (const { column, top, bottom } of grid.merges?.() ?? [])
    mergedTo.set(`${column} ${top}`, bottom);
  const labels = new Map<number, { text: string; until: number }>();

  /** A merged cell or a ditto mark repeats the label above it. */
  function withLabels(row: Row, { columnsOf }: Plan): Row {
    let { cells } = row;
    for (const role of ['topic', 'level', 'type', 'tags'] as const) {
      const [column] = columnsOf(role);
      const [own, last] = [cells.get(column), labels.get(column)];
      if (own !== undefined && !DITTO.test(own)) {
        const text = own.slice(0, QUESTION_LIMITS.label + 1);
        labels.set(column, { text, until: mergedTo.get(`${column} ${row.line}`) ?? 0 });
      } else if (last && (own !== undefined || row.line <= last.until))
        cells = new Map(cells).set(column, last.text);
    }
    return cells === row.cells ? row : { ...row, cells };
  }

  let [plan, passed] = [first, 0];
  for (const written of grid.rows()) {
    if (passed++ < above) continue;
    const row = withPictures(written, plan);
    if (grid.headed || !plan.header) yield { row: withLabels(row, plan), plan };
    else if (repeatsHeader(row, plan.header)) continue;
    else if (startsSection(row, plan)) plan = planOf(row, [], options);
    else yield { row: withLabels(repaired(row, plan, grid.separator), plan), plan };
  }
}

/** A picture that starts in the empty cell of an option is that option. Any other belongs to the prompt. */
function withPictures(row: Row, { roles, columnsOf }: Plan): Row {
  if (!row.pictures?.length || row.cells.size === 0) return row;
  const cells = new Map(row.cells);
  for (const { column, mark } of row.pictures) {
    const role = roles.get(column) ?? '';
    const isOwn =
      role === 'explanation' || (/^(?:option|wrong|answer)$/.test(role) && !row.cells.has(column));
    const at = isOwn ? column : columnsOf('prompt')[0];
    cells.set(at, (cells.get(at) ?? '') + mark);
  }
  return { ...row, cells };
}

/** A question's options may be the words "question" and "answer", but its prompt names no column. */
function startsSection({ cells }: Row, { columnsOf }: Plan): boolean {
  const prompt = cells.get(columnsOf('prompt')[0]);
  return (prompt === undefined || roleNamed(prompt) !== undefined) && isHeader(cells);
}
