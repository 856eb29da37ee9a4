import { type Deed, deedOf, playerOf } from 'board-rules';
import { buildingsText } from '../board/buildings.js';
import { DeedCard } from '../board/deed-card.js';
import type { Table } from '../game/table.js';
import { DeedMoves } from '../panels/estate.js';
import { TableDialog } from './table-dialog.js';

/** A utility's rent is shown for the likeliest roll. */
const ROLL = 7;

function standingOf({ game, engine, words, money }: Table, deed: Deed): string {
  const { name, owner, square, kind, houses, mortgaged } = deed;
  if (!owner) return words.deed.unowned;
  const held = [
    name,
    words.board.ownedBy(playerOf(game, owner).name),
    ...(houses ? [buildingsText(deed, words)] : []),
  ].join(', ');
  if (mortgaged) return `${held}, ${words.board.mortgaged}.`;
  const rent = money(engine.rentFor(game, square, ROLL));
  return `${held}. ${words.deed.rentNow(rent, kind === 'utility' ? ROLL : undefined)}`;
}

interface Props {
  table: Table;
  square: number;
  onClose(): void;
}

export function DeedDialog({ table, square, onClose }: Props) {
  const deed = deedOf(table.game, square);
  if (!deed) return null;
  return (
    <TableDialog table={table} label={deed.name} class="deed-dialog" onClose={onClose}>
      <DeedCard table={table} deed={deed} />
      <p role="status">{standingOf(table, deed)}</p>
      <DeedMoves table={table} deed={deed} />
    </TableDialog>
  );
}
