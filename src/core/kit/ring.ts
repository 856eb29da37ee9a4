import { BoardRulesError, refuseWith } from '../model/errors.js';
import type { GameView } from '../model/state.js';

/** A square's cell in a grid, counted from 0 at the top left. */
export interface RingPlace {
  /** From the top. */
  readonly row: number;
  /** From the left. */
  readonly column: number;
  /** The side that it is on. A corner belongs to the side that it starts. */
  readonly side: 'bottom' | 'left' | 'top' | 'right';
  /** Whether it is one of the four corners. */
  readonly corner: boolean;
}

/** A board laid round the edge of a grid. */
export interface Ring {
  /** The grid's height. */
  readonly rows: number;
  /** The grid's width. */
  readonly columns: number;
  /** By square number: clockwise from the bottom right. An odd board leaves one cell empty. */
  readonly places: readonly RingPlace[];
}

/**
 * Lays a board of any size round the edge of a grid, as near to a square as it can be.
 *
 * @param board - A state, a view, or a number of squares.
 * @example
 * ```ts
 * import { ringOf } from 'board-rules';
 *
 * ringOf(40).places[10]; // { row: 10, column: 0, side: 'left', corner: true }
 * ```
 */
export function ringOf(board: GameView | number): Ring {
  const size = typeof board === 'number' ? board : board.squares.length;
  if (!Number.isInteger(size) || size < 0) {
    throw new BoardRulesError(
      refuseWith(
        'out-of-range',
        { received: String(size) },
        `A board cannot have ${size} squares.`,
      ),
    );
  }
  const half = Math.max(2, Math.ceil(size / 2));
  const width = Math.ceil(half / 2);
  const height = half - width;
  const side = (name: RingPlace['side'], length: number, cell: (step: number) => number[]) =>
    Array.from({ length }, (_, step) => {
      const [row, column] = cell(step);
      return { row, column, side: name, corner: step === 0 };
    });
  const places = [
    ...side('bottom', width, (step) => [height, width - step]),
    ...side('left', height, (step) => [height - step, 0]),
    ...side('top', width, (step) => [0, step]),
    ...side('right', height, (step) => [step, width]),
  ];
  return { rows: height + 1, columns: width + 1, places: places.slice(0, size) };
}
