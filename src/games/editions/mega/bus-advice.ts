import type { Money, PlayerId } from 'board-rules/classic';
import type { GameReader } from 'board-rules/extensions';
import { squaresAhead } from '../board.js';
import { appealOf } from './appeal.js';
import { type BusTypes, stopsFor, ticketsOf } from './tickets.js';

/** A ticket is worth about as much as the cash that the Birthday Gift offers in its place. */
export const ticketWorth = ({ salary }: { salary: Money }) => Math.floor(salary / 2);

/** Most throws move a token between these distances. */
const [SHORT_THROW, LONG_THROW] = [4, 12];

/**
 * Advises taking every ticket that the Bus offers, and using one when its best stop beats an average
 * throw by more than the ticket is worth.
 */
export function adviseOnTickets(game: GameReader<BusTypes>, player: PlayerId) {
  const { view, rules } = game;
  if (view.phase.type === 'busStop') return [{ type: 'takeTicket', player } as const];
  if (view.phase.type !== 'roll' || ticketsOf(game.data, player) === 0) return [];
  const stops = stopsFor(game, player);
  const appeals = squaresAhead(view, player, Math.max(LONG_THROW, stops.length)).map((square) =>
    appealOf(game, player, square),
  );
  const thrown = appeals.slice(SHORT_THROW - 1, LONG_THROW);
  const average = thrown.reduce((sum, appeal) => sum + appeal) / thrown.length;
  const best = Math.max(...appeals.slice(0, stops.length));
  if (best - average <= ticketWorth(rules)) return [];
  // Of equally good stops, the furthest leaves the most danger behind.
  return [
    {
      type: 'useTicket',
      player,
      square: stops[appeals.lastIndexOf(best, stops.length - 1)],
    } as const,
  ];
}
