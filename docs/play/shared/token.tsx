import type { PlayerId } from 'board-rules';

/** A player's colour as a CSS value. Eight are told apart. */
export const colourOf = (player: PlayerId) => `var(--player-${((player - 1) % 8) + 1})`;

/** A player's piece. It bears their initial, so that colour is never the only sign. */
export function Token({ player }: { player: { id: PlayerId; name: string } }) {
  const [initial] = new Intl.Segmenter().segment(player.name.trim());
  return (
    <span class="token" style={{ background: colourOf(player.id) }} aria-hidden="true">
      {initial?.segment.toUpperCase() ?? player.id}
    </span>
  );
}
