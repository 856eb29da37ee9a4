import type { Offer, PlayerId } from 'board-rules';
import type { Table } from '../game/table.js';
import { summaryOf } from '../words/without-numbers.js';
import { DeedDialog } from './deed-dialog.js';
import { HostDialog } from './host-dialog.js';
import { TableDialog } from './table-dialog.js';
import { TradeDialog } from './trade-dialog.js';

export type OpenDialog =
  | { type: 'deed'; square: number }
  | { type: 'trade'; from: PlayerId }
  | { type: 'counter'; offer: Offer }
  | { type: 'summary' | 'host' };

export function Dialogs({ open, ...props }: { table: Table; open: OpenDialog; onClose(): void }) {
  const { game, narrator, words } = props.table;
  switch (open.type) {
    case 'deed':
      return <DeedDialog {...props} square={open.square} />;
    case 'trade':
      return <TradeDialog {...props} from={open.from} />;
    case 'counter':
      return <TradeDialog {...props} from={open.offer.to} answering={open.offer} />;
    case 'host':
      return <HostDialog {...props} />;
    case 'summary':
      return (
        <TableDialog {...props} label={words.toolbar.summary} class="summary">
          <p>{summaryOf(game, narrator)}</p>
        </TableDialog>
      );
  }
}
