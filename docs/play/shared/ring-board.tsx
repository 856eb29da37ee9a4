import './ring-board.css';
import { type RingPlace, ringOf } from 'board-rules/starter';
import type { ComponentChildren } from 'preact';

interface Props {
  /** How many squares. */
  size: number;
  /** What a square holds. Its cell has the classes `ring-cell`, its side, and `corner` if it is one. */
  square(index: number, place: RingPlace): ComponentChildren;
  /** What lies in the middle, where the ring has one. */
  children?: ComponentChildren;
  class?: string;
}

/** The outer tracks are `--ring-depth` times as deep as a square is wide. */
function tracks(count: number): string {
  const edge = 'minmax(0, var(--ring-depth))';
  return count > 2 ? `${edge} repeat(${count - 2}, minmax(0, 1fr)) ${edge}` : `${edge} ${edge}`;
}

/** A square's place in a loop of two columns: down the left one, and up the right one. */
function placeInLoop(index: number, size: number): string {
  const rows = Math.ceil(size / 2);
  // The first row is kept for what lies in the middle of the ring.
  return index < rows ? `${index + 2} / 1` : `${2 * rows - index + 1} / 2`;
}

/**
 * A board of any size. It is a CSS container, so what it holds can be sized in `cqw` and by
 * `--columns`. A stylesheet can fold the ring into two columns by using each cell's `--loop-place`.
 */
export function RingBoard({ size, square, children, class: name = '' }: Props) {
  const { rows, columns, places } = ringOf(size);
  return (
    <div class={`ring-frame ${name}`}>
      <div
        class="ring"
        style={{ '--tracks': `${tracks(rows)} / ${tracks(columns)}`, '--columns': columns }}
      >
        {places.map((place, index) => (
          <div
            key={index}
            class={`ring-cell ${place.side}${place.corner ? ' corner' : ''}`}
            style={{
              '--place': `${place.row + 1} / ${place.column + 1}`,
              '--loop-place': placeInLoop(index, size),
            }}
          >
            {square(index, place)}
          </div>
        ))}
        {rows > 2 && <div class="ring-middle">{children}</div>}
      </div>
    </div>
  );
}
