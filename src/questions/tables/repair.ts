import { fitOf, oneEach } from './columns/shape.js';
import type { Plan, Row } from './types.js';

/** A spare separator at the end is harmless, unless a cell starts as text after a comma does. */
export function overflows({ cells, width = 0 }: Row, { header, layout }: Plan): boolean {
  const columns = header?.width ?? width;
  if (width <= columns || layout === 'blooket') return false;
  const spaced = [...cells].filter(([column, text]) => column > 0 && text.startsWith(' '));
  const cutInTwo = spaced.length > 0 && spaced.length < cells.size - 1;
  return cutInTwo || [...cells.keys()].some((column) => column >= columns);
}

/**
 * Mends a row with too many cells, where its key shows which are spare: empty ones just before the
 * key, or the pieces of a last column of free text. A separator anywhere else would move the key.
 */
export function repaired(row: Row, plan: Plan, separator = ','): Row {
  if (!overflows(row, plan)) return row;
  const [key] = plan.columnsOf('answer');
  const last = (plan.header?.width ?? 0) - 1;
  const spare = Math.max(...row.cells.keys()) - last;
  const columns = plan.options.map(({ column }) => ({
    index: column,
    heading: '',
    texts: [],
    length: 0,
  }));
  const isKey = (column: number) => fitOf(row, column, oneEach(columns, true)) !== undefined;
  const [first, ...others] = [...row.cells.keys()].filter((column) => column >= key);
  if (spare < 1 || columns.some(({ index }) => index > key) || !isKey(first)) return row;
  const mended = (cells: (readonly [number, string])[], how: string): Row => ({
    ...row,
    cells: new Map(cells),
    width: last + 1,
    doubt: `The row has more cells than the header, so ${how}.`,
  });
  if (first - key >= spare && !row.cells.has(key - 1)) {
    const cells = [...row.cells].map(
      ([at, text]) => [at < key ? at : at - (first - key), text] as const,
    );
    return mended(cells, 'the empty cells before its key were left out');
  }
  const isFreeText = key < last && (plan.roles.get(last) ?? 'explanation') === 'explanation';
  if (first !== key || !isFreeText || others.slice(0, spare).some(isKey)) return row;
  const text = [...row.cells].flatMap(([at, own]) => (at >= last ? own : [])).join(separator);
  return mended(
    [...[...row.cells].filter(([at]) => at < last), [last, text]],
    'its last cells were joined',
  );
}
