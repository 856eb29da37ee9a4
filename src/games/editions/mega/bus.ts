import { type PlayerId, playerOf } from 'board-rules/classic';
import { defineExtension, type Game, refuse } from 'board-rules/extensions';
import * as v from 'valibot';
import { squaresAhead, stepsTo, wholeNumber } from '../board.js';
import { adviseOnTickets, ticketWorth } from './bus-advice.js';
import { english, spanish } from './bus-words.js';
import {
  addTickets,
  type BusTypes,
  drawTicket,
  stopsFor,
  ticketsLeft,
  ticketsOf,
  ticketsShape,
} from './tickets.js';

const BANK = 0;
const player = wholeNumber(1);
const amount = v.pipe(wholeNumber(), v.maxValue(1e9));

function rideToCard({ view, rules, now }: Game<BusTypes>, rider: PlayerId): void {
  const at = squaresAhead(view, rider).findIndex((square) =>
    ['chance', 'communityChest'].includes(rules.board[square].kind),
  );
  if (at >= 0) now.advance(rider, at + 1, 'speedDie');
}

/** The Bus on the Speed Die, the Bus Tickets, and the two squares that give tickets out. */
export const busTickets = defineExtension<BusTypes>({
  name: 'busTickets',
  version: 1,
  data: { shape: ticketsShape, initial: () => ({ held: {}, plain: 13, cancelling: 3 }) },
  validateRules: ({ board }) =>
    board.length % 4 === 0
      ? undefined
      : refuse('unequal-sides', 'board must have four equal sides.', 'board'),
  validate: ({ data, view }) =>
    Object.keys(data.held).every((id) => view.players[Number(id) - 1]?.bankrupt === false)
      ? undefined
      : refuse(
          'not-a-player',
          'extensions.busTickets.held is not a player.',
          'extensions.busTickets.held',
        ),

  // On the Bus, the player moves by the ordinary dice. The rest waits until that square is settled.
  interceptMove({ now }, thrown) {
    if (thrown.faces.speedDie !== 'bus') return false;
    now.defer({ type: 'afterBus', player: thrown.player });
    now.advance(thrown.player, thrown.steps, 'speedDie');
    return true;
  },
  steps: {
    afterBus: {
      shape: v.strictObject({ player }),
      isValid: ({ view }, step) => step.player === view.current,
      play(game, step) {
        const { id, bankrupt, inJail } = playerOf(game.view, step.player);
        if (bankrupt || inJail) return;
        if (ticketsLeft(game.data) > 0) game.now.ask({ type: 'busStop', player: id });
        else rideToCard(game, id);
      },
    },
  },
  squares: {
    busTicket: { land: (game, visitor) => drawTicket(game, visitor), odds: () => 'stay' },
    birthdayGift: {
      shape: v.strictObject({ amount }),
      odds: () => 'stay',
      land({ data, now }, visitor, site) {
        if (ticketsLeft(data) > 0)
          now.ask({ type: 'birthdayGift', player: visitor, amount: site.amount });
        else now.pay(BANK, visitor, site.amount, 'birthday');
      },
    },
  },
  phases: {
    busStop: { shape: v.strictObject({ player }) },
    birthdayGift: { shape: v.strictObject({ player, amount }) },
  },
  moves: {
    takeGift: {
      during: 'birthdayGift',
      play: ({ now }, move, gift) => now.pay(BANK, move.player, gift.amount, 'birthday'),
    },
    takeTicket: {
      during: ['busStop', 'birthdayGift'],
      play: (game: Game<BusTypes>, move: { player: PlayerId }) => drawTicket(game, move.player),
    },
    rideToCard: { during: 'busStop', play: (game, move) => rideToCard(game, move.player) },
    useTicket: {
      during: 'roll',
      shape: v.strictObject({ square: wholeNumber() }),
      check(game, move) {
        if (ticketsOf(game.data, move.player) === 0) return 'no-ticket';
        if (playerOf(game.view, move.player).inJail) return 'no-bus-from-jail';
        return stopsFor(game, move.player).includes(move.square) ? undefined : 'not-on-this-side';
      },
      play({ data, now, view }, move) {
        addTickets(data, move.player, -1);
        now.emit({ type: 'ticketUsed', player: move.player });
        now.useRoll();
        now.advance(move.player, stepsTo(view, move.player, move.square));
      },
      examples: (game, holder) =>
        ticketsOf(game.data, holder) === 0
          ? []
          : stopsFor(game, holder).map((square) => ({ type: 'useTicket', player: holder, square })),
    },
  },

  items: (holder, { data, rules }) => [
    { name: 'busTicket', count: ticketsOf(data, holder), worth: ticketWorth(rules) },
  ],
  transferItems({ data }, { from, to, count }) {
    addTickets(data, from, -count);
    addTickets(data, to, count);
  },
  onBankrupt({ data }, leaver, creditor) {
    if (creditor !== BANK) addTickets(data, creditor, ticketsOf(data, leaver));
    delete data.held[leaver];
  },
  advise: (_, holder, game) => adviseOnTickets(game, holder),
  words: english,
  translations: { es: spanish },
});
