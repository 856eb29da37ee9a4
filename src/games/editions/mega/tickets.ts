// The Bus Tickets: the pile, the players' hands, and where a ticket leads.

import { type NamedSite, type PlayerId, playerOf } from 'board-rules/classic';
import type { Game, GameReader } from 'board-rules/extensions';
import * as v from 'valibot';
import { squaresAhead, wholeNumber } from '../board.js';

/** The squares that give out tickets. The Birthday Gift is its `amount` in cash, or a ticket. */
export type TicketSite = NamedSite<'busTicket'> | (NamedSite<'birthdayGift'> & { amount: number });

/** A ticket is drawn at random from what is left, so the pile has no order to keep secret. */
export const ticketsShape = v.strictObject({
  /** How many tickets each player holds, by their id. */
  held: v.record(v.string(), wholeNumber()),
  /** How many ordinary tickets are left in the pile. */
  plain: wholeNumber(),
  /** How many of the tickets that cancel all others are left in the pile. */
  cancelling: wholeNumber(),
});

export type Tickets = v.InferOutput<typeof ticketsShape>;

export interface BusTypes {
  name: 'busTickets';
  data: Tickets;
  site: TicketSite;
  phase:
    | { type: 'busStop'; player: PlayerId }
    | { type: 'birthdayGift'; player: PlayerId; amount: number };
  move:
    | { type: 'takeTicket' }
    | { type: 'rideToCard' }
    | { type: 'takeGift' }
    | { type: 'useTicket'; square: number };
  step: { type: 'afterBus'; player: PlayerId };
  event:
    | { type: 'ticketDrawn'; player: PlayerId; cancels: boolean }
    | { type: 'ticketUsed'; player: PlayerId };
  reason: 'birthday';
  code: 'no-ticket' | 'no-bus-from-jail' | 'not-on-this-side';
}

export const ticketsOf = ({ held }: Tickets, player: PlayerId) => held[player] ?? 0;

export const ticketsLeft = ({ plain, cancelling }: Tickets) => plain + cancelling;

export function addTickets(tickets: Tickets, player: PlayerId, count: number): void {
  tickets.held[player] = ticketsOf(tickets, player) + count;
}

/** The player takes a ticket, if any is left. */
export function drawTicket(game: Game<BusTypes>, player: PlayerId): void {
  const { data } = game;
  if (ticketsLeft(data) === 0) return;
  const cancels = game.random(ticketsLeft(data)) < data.cancelling;
  data[cancels ? 'cancelling' : 'plain']--;
  if (cancels) data.held = {};
  addTickets(data, player, 1);
  game.now.emit({ type: 'ticketDrawn', player, cancels });
}

/** The squares that a ticket can take a player to: the rest of their side, with the next corner. */
export function stopsFor({ view }: GameReader<BusTypes>, player: PlayerId): number[] {
  const side = view.squares.length / 4;
  return squaresAhead(view, player, side - (playerOf(view, player).square % side));
}
