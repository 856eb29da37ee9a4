import { ringOf } from '../../../core/kit/ring.js';
import type { Box, Edge } from '../svg/box.js';

/** A square's place in the picture. */
export interface Place {
  readonly box: Box;
  /** The edge at the rim of the board. */
  readonly outer: Edge;
  /** The edge opposite. */
  readonly inner: Edge;
  readonly corner: boolean;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** By square number. */
  readonly places: readonly Place[];
  /** What the ring encloses. */
  readonly middle: Box;
}

/** A square's length along its side of the board, and its depth. A corner is as long as deep. */
const LENGTH = 86;
const DEPTH = 138;

const OPPOSITE = { top: 'bottom', right: 'left', bottom: 'top', left: 'right' } as const;

/** Where a row or a column starts, among `count` of them. */
function offsetOf(index: number, count: number): number {
  const deep = Math.min(index, 1) + (index === count ? 1 : 0);
  return deep * DEPTH + (index - deep) * LENGTH;
}

export function layoutOf(size: number): Layout {
  const { rows, columns, places } = ringOf(size);
  // A board of one or two squares leaves the top row empty.
  const top = offsetOf(Math.min(rows, ...places.map(({ row }) => row)), rows);
  const width = offsetOf(columns, columns);
  const height = offsetOf(rows, rows) - top;
  return {
    width,
    height,
    middle: { x: DEPTH, y: DEPTH, width: width - 2 * DEPTH, height: height - 2 * DEPTH },
    places: places.map(({ row, column, side, corner }) => {
      const x = offsetOf(column, columns);
      const y = offsetOf(row, rows);
      const box = {
        x,
        y: y - top,
        width: offsetOf(column + 1, columns) - x,
        height: offsetOf(row + 1, rows) - y,
      };
      const outer = corner ? (row === 0 ? 'top' : 'bottom') : side;
      return { box, outer, inner: OPPOSITE[outer], corner };
    }),
  };
}
