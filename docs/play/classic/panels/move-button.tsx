import {
  applyMove,
  type ClassicMove,
  type ClassicState,
  checkMove,
  type Deed,
  deedOf,
  formatMoney,
  isLeft,
  playerOf,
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

/** A sale is tried out, since breaking a hotel in a shortage sells more than one building. */
function proceedsOf(game: ClassicState, move: ClassicMove, { owner, houseResale }: Deed): number {
  const after = applyMove(game, move);
  return isLeft(after)
    ? houseResale
    : playerOf(after.right, owner).cash - playerOf(game, owner).cash;
}

/** What a move on a lot costs, or with a plus what it brings in. */
function amountOf(game: ClassicState, move: ClassicMove): string | undefined {
  const deed = 'square' in move && move.square !== undefined && deedOf(game, move.square);
  if (!deed) return undefined;
  if (move.type === 'sell') return `+${formatMoney(game, proceedsOf(game, move, deed))}`;
  if (move.type === 'mortgage') return `+${formatMoney(game, deed.mortgageValue)}`;
  if (move.type === 'unmortgage') return formatMoney(game, deed.unmortgageCost);
  return move.type === 'build' ? formatMoney(game, deed.houseCost) : undefined;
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
