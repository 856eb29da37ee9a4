import type { PlayerId } from 'board-rules';

/** Silhouettes on a 24 by 24 grid. The dog and the hat come first, to match the starter's players. */
const FIGURES = Object.values({
  dog: 'M2.5 5 5 10h8.5L15 3l2 3 5 2v3.5h-4l-1 3V20h-3.5v-4H8v4H4v-8z',
  hat: 'M6.5 3h11l-.8 10H7.3zM7.2 14.5h9.6V16H23c0 2.5-4.5 4-11 4S1 18.5 1 16h6.2z',
  car: 'M1 16v-4l3-1 3-6h8l4 6 4 1v4h-2.5a3 3 0 0 1-6 2v-2h-5v2a3 3 0 0 1-6-2zM8 7l-2 4h4.5V7zm4 0v4h4.7L14 7z',
  boat: 'M2 16h20l-4 5H6zM13 1l7.5 13.5H13zM11.5 5v9.5H4.5z',
  boot: 'M5 3h8v8l7 3c1.5.7 2 2 2 3v3H11l-2-1.5V20H4v-7z',
  cat: 'm4 2.5 5 4h6l5-4V13c0 5-4 8-8 8s-8-3-8-8zM7 11v3h2.5v-3zm7.5 0v3H17v-3zm-4 5 1.5 2 1.5-2z',
  crown: 'm2 6 5.5 5L12 3l4.5 8L22 6l-2 10H4zM4 17.5h16V20H4z',
  tree: 'm12 1 6 8h-3l5.5 8h-7v5h-3v-5h-7L9 9H6z',
});

/** A player's colour as a CSS value. There are eight colours. */
export const colourOf = (player: PlayerId) => `var(--player-${((player - 1) % 8) + 1})`;

/** Each player has their own figure, so tokens never differ by colour alone. */
export function Token({ player: { id } }: { player: { id: PlayerId; name?: string } }) {
  // After the eighth player the colours repeat, so the figures shift to make new pairs.
  const figure = FIGURES[(id - 1 + Math.floor((id - 1) / 8)) % FIGURES.length];
  return (
    <span class="token" style={{ background: colourOf(id) }} aria-hidden="true">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={figure} />
      </svg>
    </span>
  );
}
