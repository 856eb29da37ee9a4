import type { Words } from '../words/en.js';

/** The value of `houses` that stands for a hotel. */
export const HOTEL = 5;

export function buildingsText(houses: number, { board }: Words): string {
  return houses === HOTEL ? board.hotel : board.houses(houses);
}

export function Buildings({ houses, words }: { houses: number; words: Words }) {
  if (houses === 0) return null;
  const hotel = houses === HOTEL;
  return (
    <span class="buildings" role="img" aria-label={buildingsText(houses, words)}>
      {Array.from({ length: hotel ? 1 : houses }, (_, at) => (
        <svg
          key={at}
          class={hotel ? 'hotel' : 'house'}
          viewBox={hotel ? '0 0 14 12' : '0 0 12 12'}
          aria-hidden="true"
        >
          <path d={hotel ? 'M1 11V3.5L7 1l6 2.5V11zM5.5 11V7h3v4' : 'M1 11V5.5L6 1l5 4.5V11z'} />
        </svg>
      ))}
    </span>
  );
}
