import {
  type ClassicView,
  type Deed,
  deedOf,
  formatMoney,
  playerOf,
  rentFor,
} from 'board-rules/classic';
import { buildingsText } from '../board/buildings.js';
import { DeedCard } from '../board/deed-card.js';
import type { Table } from '../game/table.js';
import { DeedMoves } from './estate.js';
import { Modal } from '../../shared/modal.js';

function standingOf(game: ClassicView, { owner, square, kind, houses, mortgaged }: Deed): string {
  if (!owner) return 'Nobody owns it.';
  const held = `Owned by ${playerOf(game, owner).name}${houses ? `, with ${buildingsText(houses)}` : ''}`;
  if (mortgaged) return `${held}, and mortgaged.`;
  const rent = formatMoney(game, rentFor(game, square, 7));
  return `${held}. The rent is ${rent}${kind === 'utility' ? ' on a roll of 7' : ''}.`;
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
    <Modal label={deed.name} class="deed-dialog" onClose={onClose}>
      <DeedCard game={table.game} deed={deed} />
      <p role="status">{standingOf(table.game, deed)}</p>
      <DeedMoves table={table} deed={deed} />
      <p class="error" role="alert">
        {table.refusal}
      </p>
      <button type="button" autofocus onClick={onClose}>
        Close
      </button>
    </Modal>
  );
}
