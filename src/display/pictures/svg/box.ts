/** A rectangle, whose fields are also the attributes of a `<rect>`. */
export type Box = Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;

export type Edge = 'top' | 'right' | 'bottom' | 'left';

const VERTICAL = ['y', 'height'] as const;
const HORIZONTAL = ['x', 'width'] as const;

export function centreOf({ x, y, width, height }: Box): [x: number, y: number] {
  return [x + width / 2, y + height / 2];
}

export function inset({ x, y, width, height }: Box, margin: number): Box {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}

/** Cuts a strip from one edge of a box. */
export function cut(box: Box, edge: Edge, depth: number): [strip: Box, rest: Box] {
  const [start, length] = edge === 'top' || edge === 'bottom' ? VERTICAL : HORIZONTAL;
  const part = (from: number, size: number) => ({ ...box, [start]: from, [length]: size });
  const rest = box[length] - depth;
  return edge === 'top' || edge === 'left'
    ? [part(box[start], depth), part(box[start] + depth, rest)]
    : [part(box[start] + rest, depth), part(box[start], rest)];
}

/** Packs equal square cells, as large as fit up to `largest`, into centred rows. */
export function pack(box: Box, count: number, largest: number): Box[] {
  const sizeWith = (columns: number) =>
    Math.min(largest, box.width / columns, box.height / Math.ceil(count / columns));
  let columns = count;
  for (let fewer = count - 1; fewer > 0; fewer--) {
    if (sizeWith(fewer) > sizeWith(columns)) columns = fewer;
  }
  const size = sizeWith(columns);
  const rows = Math.ceil(count / columns);
  const [x, y] = centreOf(box);
  return Array.from({ length: count }, (_, at) => {
    const row = Math.floor(at / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: x + ((at % columns) - inRow / 2) * size,
      y: y + (row - rows / 2) * size,
      width: size,
      height: size,
    };
  });
}
