import { playerOf, saleOf } from 'board-rules';
import type { Table } from './table.js';
import type { GameMove } from './variant.js';

/** What a drastic move would cost, for asking first. */
export function warningOf(
  { game, words: { warnings } }: Table,
  move: GameMove,
): string | undefined {
  if (move.type === 'resign') return warnings.leaves(playerOf(game, move.player).name);
  if (move.type === 'removePlayer') return warnings.leaves(playerOf(game, move.target).name);
  if (move.type === 'endGame') return warnings.ends;
  if (move.type !== 'sell') return undefined;
  const lots = saleOf(game, move.square)?.squares.toSorted((a, b) => a - b) ?? [];
  return lots.length > 1
    ? warnings.groupFalls(lots.map((lot) => game.rules.board[lot].name).join(', '))
    : undefined;
}
