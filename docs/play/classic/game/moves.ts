import type { PlayerId } from 'board-rules';
import { en } from 'board-rules/display';
import type { Table } from './table.js';
import type { GameMove } from './variant.js';

/** These have controls of their own: beside the deeds, in an auction's rows or under an offer. */
const PLACED = ['build', 'sell', 'mortgage', 'unmortgage', 'resign', 'bid', 'pass', 'cancelTrade'];

export const isExtensionPhase = ({ game }: Table) => !(game.phase.type in en.classic.phases);

/**
 * A player's other legal moves. The `answers` are to what the game is waiting for, and the `extras`
 * are what extensions allow meanwhile.
 */
export function movesOf(table: Table, player: PlayerId): Record<'answers' | 'extras', GameMove[]> {
  const { game, engine } = table;
  const moves = engine.legalMoves(game, player).filter(({ type }) => !PLACED.includes(type));
  const askedByExtension = isExtensionPhase(table) && engine.awaiting(game).includes(player);
  const isAnswer = ({ type }: GameMove) => askedByExtension || type in en.classic.moves;
  return { answers: moves.filter(isAnswer), extras: moves.filter((move) => !isAnswer(move)) };
}
