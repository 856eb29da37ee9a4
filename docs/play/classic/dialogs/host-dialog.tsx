import type { ClassicPlayer } from 'board-rules';
import { useState } from 'preact/hooks';
import { HOST } from '../game/match.js';
import { movesOf } from '../game/moves.js';
import type { Table } from '../game/table.js';
import { MoveButton } from '../panels/move-button.js';
import { isTaken, MAX_NAME } from '../setup/seats.js';
import { TableDialog } from './table-dialog.js';

/** A name is typed, so no list of legal moves can offer it. */
function Renaming({ table, player }: { table: Table; player: ClassicPlayer }) {
  const { players: labels } = table.words;
  const [name, setName] = useState(player.name);
  const label = labels.newName(player.name);
  const others = table.game.players.filter(({ id }) => id !== player.id);
  const taken = isTaken(name, others);
  const rename = (event: Event) => {
    event.preventDefault();
    if (taken) return;
    table.play({ type: 'renamePlayer', player: HOST, target: player.id, name: name.trim() }, label);
  };
  return (
    <form class="move-list" onSubmit={rename}>
      <input
        aria-label={label}
        required
        maxLength={MAX_NAME}
        value={name}
        onInput={(e) => setName(e.currentTarget.value)}
      />
      <button type="submit" aria-disabled={taken}>
        {labels.rename}
      </button>
      {taken && (
        <p class="error" role="alert">
          {labels.nameTaken(name.trim())}
        </p>
      )}
    </form>
  );
}

export function HostDialog({ table, onClose }: { table: Table; onClose(): void }) {
  const { game, words } = table;
  return (
    <TableDialog table={table} label={words.toolbar.host} class="deed-dialog" onClose={onClose}>
      {movesOf(table, HOST).extras.map((move) => (
        <MoveButton key={JSON.stringify(move)} table={table} move={move} />
      ))}
      {game.players.map(
        (player) => !player.bankrupt && <Renaming key={player.id} table={table} player={player} />,
      )}
    </TableDialog>
  );
}
