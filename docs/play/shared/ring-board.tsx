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

/** A board of any size. It is a CSS container, so what it holds can be sized in `cqw`. */
export function RingBoard({ size, square, children, class: name = '' }: Props) {
  const { rows, columns, places } = ringOf(size);
  return (
    <div class={`ring-frame ${name}`}>
      <div
        class="ring"
        style={{ gridTemplateRows: tracks(rows), gridTemplateColumns: tracks(columns) }}
      >
        {places.map((place, index) => (
          <div
            key={index}
            class={`ring-cell ${place.side}${place.corner ? ' corner' : ''}`}
            style={{ gridArea: `${place.row + 1} / ${place.column + 1}` }}
          >
            {square(index, place)}
          </div>
        ))}
        {rows > 2 && <div class="ring-middle">{children}</div>}
      </div>
    </div>
  );
}
