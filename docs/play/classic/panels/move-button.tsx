import {
  type ClassicMove,
  type ClassicView,
  checkMove,
  deedOf,
  formatMoney,
} from 'board-rules/classic';
import type { Table } from '../game/table.js';

const LABELS: Partial<Record<ClassicMove['type'], string>> = {
  roll: 'Roll',
  endTurn: 'End turn',
  buy: 'Buy',
  decline: 'Decline',
  pass: 'Pass',
  build: 'Build',
  sell: 'Sell',
  mortgage: 'Mortgage',
  unmortgage: 'Lift mortgage',
  offerTrade: 'Make the offer',
  acceptTrade: 'Accept',
  rejectTrade: 'Reject',
  cancelTrade: 'Withdraw the offer',
  payFine: 'Pay the fine',
  useJailCard: 'Use a jail card',
  payCard: 'Pay',
  drawChance: 'Draw a Chance card',
  payDebt: 'Pay the debt',
  declareBankruptcy: 'Declare bankruptcy',
  resign: 'Resign',
};

/** What a move on a lot costs, or with a plus what it brings in. */
function amountOf(game: ClassicView, move: ClassicMove): string | undefined {
  const deed = 'square' in move && move.square !== undefined && deedOf(game, move.square);
  if (!deed) return undefined;
  const amounts: Partial<Record<ClassicMove['type'], string>> = {
    build: formatMoney(game, deed.houseCost),
    sell: `+${formatMoney(game, deed.houseResale)}`,
    mortgage: `+${formatMoney(game, deed.mortgageValue)}`,
    unmortgage: formatMoney(game, deed.unmortgageCost),
  };
  return amounts[move.type];
}

interface Props {
  table: Table;
  move: ClassicMove;
  label?: string;
  class?: string;
}

/** A move that is refused keeps its button, so that focus stays and pressing it tells why. */
export function MoveButton({ table, move, label, class: style = '' }: Props) {
  const refusal = checkMove(table.game, move);
  const amount = amountOf(table.game, move);
  return (
    <button
      type="button"
      class={style}
      aria-disabled={refusal !== undefined}
      title={refusal?.message}
      onClick={() => table.play(move)}
    >
      {label ?? LABELS[move.type]}
      {amount && <span class="amount"> {amount}</span>}
    </button>
  );
}
