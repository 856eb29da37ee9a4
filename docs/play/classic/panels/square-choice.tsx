import { type PlayerId, playerOf } from 'board-rules/classic';
import { useState } from 'preact/hooks';
import type { Table } from '../game/table.js';

/** Where to go after triples. */
export function SquareChoice({ table, player }: { table: Table; player: PlayerId }) {
  const { game } = table;
  const [square, setSquare] = useState(0);
  return (
    <div class="row">
      <select
        aria-label="Square"
        value={square}
        onChange={(e) => setSquare(Number(e.currentTarget.value))}
      >
        {game.squares.map(({ owner }, at) => (
          <option key={at} value={at}>
            {game.rules.board[at].name}
            {owner ? ` (${playerOf(game, owner).name})` : ''}
          </option>
        ))}
      </select>
      <button type="button" onClick={() => table.play({ type: 'moveTo', player, square })}>
        Move there
      </button>
    </div>
  );
}
