import './pieces.css';
import { type AnyClassicView, type ClassicPlayer, ringOf } from 'board-rules';
import { useEffect, useState } from 'preact/hooks';
import { Token } from '../../shared/token.js';

/** As `--ring-depth`: how much deeper than wide a square is. */
const DEPTH = 1.55;
const HOP_MS = 55;
/** A longer way is glided, not walked. */
const LONGEST_WALK = 15;

/** How far across the board a track's middle is, in percent. */
function middleOf(track: number, tracks: number): number {
  const whole = tracks - 2 + 2 * DEPTH;
  if (track === 0) return (100 * (DEPTH / 2)) / whole;
  if (track === tracks - 1) return 100 - middleOf(0, tracks);
  return (100 * (DEPTH + track - 0.5)) / whole;
}

/** Follows a square, one hop at a time. */
function useWalk(square: number, size: number): number {
  const [shown, setShown] = useState(square);
  useEffect(() => {
    const ahead = (square - shown + size) % size;
    if (ahead === 0) return;
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (still || ahead > LONGEST_WALK) return setShown(square);
    const timer = setTimeout(() => setShown((shown + 1) % size), HOP_MS);
    return () => clearTimeout(timer);
  }, [square, shown, size]);
  return shown;
}

export const playersOn = ({ players }: AnyClassicView, at: number) =>
  players.filter(({ square, bankrupt }) => square === at && !bankrupt);

export const pieceClass = ({ current }: AnyClassicView, { id, inJail }: ClassicPlayer) =>
  `piece${id === current ? ' current' : ''}${inJail ? ' jailed' : ''}`;

function Piece({ game, player }: { game: AnyClassicView; player: ClassicPlayer }) {
  const { rows, columns, places } = ringOf(game);
  const { row, column, side, corner } = places[useWalk(player.square, places.length)];
  const company = playersOn(game, player.square);
  // Those who share a square stand in a circle.
  const angle = (2 * Math.PI * company.indexOf(player)) / company.length;
  const radius = company.length > 1 ? 1 + company.length / 4 : 0;
  return (
    <span
      class={pieceClass(game, player)}
      data-side={corner ? undefined : side}
      style={{
        left: `${middleOf(column, columns) - radius * Math.cos(angle)}%`,
        top: `${middleOf(row, rows) - radius * Math.sin(angle)}%`,
      }}
    >
      <Token player={player} />
    </span>
  );
}

export function Pieces({ game }: { game: AnyClassicView }) {
  return (
    <div class="pieces" style={{ '--columns': ringOf(game).columns }}>
      {game.players.map(
        (player) => !player.bankrupt && <Piece key={player.id} game={game} player={player} />,
      )}
    </div>
  );
}
