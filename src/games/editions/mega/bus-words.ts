import type { Extension } from 'board-rules/extensions';
import { type BusTypes, type Tickets, ticketsLeft } from './tickets.js';

type Words = NonNullable<Extension<BusTypes>['words']>;

const hands = ({ held }: Tickets, name: (player: number) => string) =>
  Object.entries(held).flatMap(([player, count]) =>
    count > 0 ? [`${name(Number(player))} (${count})`] : [],
  );

export const english: Words = {
  events: {
    ticketDrawn: ({ player, cancels }, t) =>
      `${t.name(player)} takes a Bus Ticket${cancels ? ', which cancels all the others' : ''}.`,
    ticketUsed: ({ player }, t) => `${t.name(player)} uses a Bus Ticket.`,
  },
  phases: {
    busStop: ({ player }, t) =>
      `${t.name(player)} must take a Bus Ticket, or ride on to the next card.`,
    birthdayGift: ({ player, amount }, t) =>
      `${t.name(player)} must take ${t.money(amount)} or a Bus Ticket.`,
  },
  moves: {
    takeTicket: 'Take a Bus Ticket',
    rideToCard: 'Ride to the next Chance or Community Chest',
    takeGift: 'Take the cash',
    useTicket: ({ square }, t) => `Use a Bus Ticket to ${t.square(square)}`,
  },
  reasons: { birthday: 'as a birthday gift' },
  items: { busTicket: (count, t) => t.count(count, { one: 'Bus Ticket', other: 'Bus Tickets' }) },
  errors: {
    'no-ticket': 'You have no Bus Ticket.',
    'no-bus-from-jail': 'A prisoner cannot use a Bus Ticket.',
    'not-on-this-side': 'A Bus Ticket goes forward, and no further than the next corner.',
  },
  data: (tickets, t) =>
    `Bus Tickets held: ${t.list(hands(tickets, t.name)) || 'none'}. Left to take: ${ticketsLeft(tickets)}.`,
};

export const spanish: Words = {
  events: {
    ticketDrawn: ({ player, cancels }, t) =>
      `${t.name(player)} toma un billete de autobús${cancels ? ', que anula todos los demás' : ''}.`,
    ticketUsed: ({ player }, t) => `${t.name(player)} usa un billete de autobús.`,
  },
  phases: {
    busStop: ({ player }, t) =>
      `${t.name(player)} debe tomar un billete de autobús o seguir hasta la próxima carta.`,
    birthdayGift: ({ player, amount }, t) =>
      `${t.name(player)} debe elegir entre ${t.money(amount)} y un billete de autobús.`,
  },
  moves: {
    takeTicket: 'Tomar un billete de autobús',
    rideToCard: 'Seguir hasta la próxima Suerte o Caja de Comunidad',
    takeGift: 'Tomar el dinero',
    useTicket: ({ square }, t) => `Usar un billete de autobús hasta ${t.square(square)}`,
  },
  reasons: { birthday: 'como regalo de cumpleaños' },
  items: {
    busTicket: (count, t) =>
      t.count(count, { one: 'billete de autobús', other: 'billetes de autobús' }),
  },
  errors: {
    'no-ticket': 'No tienes ningún billete de autobús.',
    'no-bus-from-jail': 'En la cárcel no se puede usar un billete de autobús.',
    'not-on-this-side':
      'Un billete de autobús lleva hacia delante, como mucho hasta la próxima esquina.',
  },
  data: (tickets, t) =>
    `Billetes de autobús en mano: ${t.list(hands(tickets, t.name)) || 'ninguno'}. Quedan: ${ticketsLeft(tickets)}.`,
};
