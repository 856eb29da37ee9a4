import type { Words } from '../words/en.js';

/** The value of `houses` that stands for a hotel. */
export const HOTEL = 5;

const SHAPES = {
  house: { width: 12, path: 'M1 11V5.5L6 1l5 4.5V11z' },
  hotel: { width: 14, path: 'M1 11V3.5L7 1l6 2.5V11zM5.5 11V7h3v4' },
  skyscraper: { width: 14, path: 'M1 11V6h3V1h6v5h3v5zM6 4h2M6 7h2' },
  depot: { width: 16, path: 'M1 11V5l7-4 7 4v6zM5 11V7h6v4' },
};

/** What stands on a lot. Only Mega has a building above the hotel, or one on a station. */
interface Built {
  readonly kind: string;
  readonly houses: number;
}

function buildingOn({ kind, houses }: Built): keyof typeof SHAPES {
  if (kind !== 'street') return 'depot';
  if (houses > HOTEL) return 'skyscraper';
  return houses === HOTEL ? 'hotel' : 'house';
}

export function buildingsText(lot: Built, { board }: Words): string {
  const building = buildingOn(lot);
  return building === 'house' ? board.houses(lot.houses) : board[building];
}

export function Buildings({ words, ...lot }: Built & { words: Words }) {
  if (lot.houses === 0) return null;
  const building = buildingOn(lot);
  const { width, path } = SHAPES[building];
  return (
    <span class="buildings" role="img" aria-label={buildingsText(lot, words)}>
      {Array.from({ length: building === 'house' ? lot.houses : 1 }, (_, at) => (
        <svg key={at} class={building} viewBox={`0 0 ${width} 12`} aria-hidden="true">
          <path d={path} />
        </svg>
      ))}
    </span>
  );
}
