import type { PlayerId } from 'board-rules';
import type { Table } from '../game/table.js';
import { DeedDialog } from './deed-dialog.js';
import { HostDialog } from './host-dialog.js';
import { TableDialog } from './table-dialog.js';
import { TradeDialog } from './trade-dialog.js';

export type OpenDialog =
  | { type: 'deed'; square: number }
  | { type: 'trade'; from: PlayerId }
  | { type: 'summary' | 'host' };

export function Dialogs({ open, ...props }: { table: Table; open: OpenDialog; onClose(): void }) {
  const { game, narrator, words } = props.table;
  switch (open.type) {
    case 'deed':
      return <DeedDialog {...props} square={open.square} />;
    case 'trade':
      return <TradeDialog {...props} from={open.from} />;
    case 'host':
      return <HostDialog {...props} />;
    case 'summary':
      return (
        <TableDialog {...props} label={words.toolbar.summary} class="summary">
          <p>{narrator.describeState(game)}</p>
        </TableDialog>
      );
  }
}
