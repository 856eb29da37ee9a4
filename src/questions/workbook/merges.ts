import { columnOf } from '../tables/headings.js';
import type { Table } from '../tables/table.js';
import type { Row } from '../tables/types.js';

const MERGE = /<(?:\w{1,30}:)?mergeCell ref=["']([A-Z]{1,3})(\d{1,9}):[A-Z]{1,3}(\d{1,9})/g;

/**
 * A topic or a level merged down the side of several questions is stored in the first row alone.
 * This gives it to the rest, telling `spend` of each copy.
 */
export function* withMergedLabels(
  { header, rows }: Table,
  xml: string,
  spend: (text: string) => void,
): Iterable<Row> {
  const labels = [header.fields.get('topic'), header.fields.get('level')]
    .filter((column) => column !== undefined)
    .map((column) => ({ column, ends: new Map<number, number>(), text: '', until: 0 }));
  for (const [, letters, top, bottom] of xml.matchAll(MERGE)) {
    labels
      .find(({ column }) => column === columnOf(letters))
      ?.ends.set(Number(top), Number(bottom));
  }
  for (const row of rows) {
    let { cells } = row;
    for (const label of labels) {
      const own = cells.get(label.column);
      if (own !== undefined) [label.text, label.until] = [own, label.ends.get(row.line) ?? 0];
      else if (row.line <= label.until) {
        spend(label.text);
        cells = new Map(cells).set(label.column, label.text);
      }
    }
    yield { ...row, cells };
  }
}
