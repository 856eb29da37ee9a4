import { fragmentsOf } from '../input/xml.js';
import type { Row } from '../tables/types.js';

/** A picture, a chart or an equation. Plain shapes and text boxes are a template's decoration. */
const SHOWS_SOMETHING = /<(?:\w{1,30}:)?(?:pic|graphicFrame|oMath)[\s>]/;
const TOP_ROW = /<(?:\w{1,30}:)?row>\s{0,9}(\d{1,9})/;

/** The rows, from 1 and from the top, in which the pictures that float over a sheet start. */
export function picturedRows(drawing: string): number[] {
  const rows = new Set<number>();
  for (const anchor of ['onecellanchor', 'twocellanchor']) {
    for (const { source } of fragmentsOf(drawing, anchor)) {
      const row = SHOWS_SOMETHING.test(source) && TOP_ROW.exec(source)?.[1];
      if (row) rows.add(Number(row) + 1);
    }
  }
  return [...rows].sort((a, b) => a - b);
}

/** Marks the pictured rows, and adds those that hold nothing else. */
export function* withPictures(
  rows: Iterable<Row>,
  pictured: readonly number[],
  sheet: string,
): IterableIterator<Row> {
  const bare = (line: number): Row => ({
    line,
    row: line,
    sheet,
    cells: new Map(),
    pictured: true,
  });
  let next = 0;
  for (const row of rows) {
    while (pictured[next] < row.line) yield bare(pictured[next++]);
    if (pictured[next] === row.line) {
      next++;
      yield { ...row, pictured: true };
    } else yield row;
  }
  yield* pictured.slice(next).map(bare);
}
