import * as v from 'valibot';
import { flawUnless } from '../../../core/kit/flaws.js';
import { playerOf } from '../../../core/kit/players.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { pay } from '../../../core/play/payments.js';
import { playerIn } from '../../../core/play/phases.js';
import { HOTEL } from '../model/board.js';
import type { ClassicRule, Game } from '../model/game.js';
import type { Debt } from '../model/phases.js';
import { flawUnlessOnBoard, stays } from '../model/places.js';
import { money, visitorField } from '../model/shapes.js';
import { charge, debtAs, owed } from '../operations/charges.js';
import { drawCard } from '../operations/decks.js';
import { lotsOf, playersFrom } from '../operations/holdings.js';
import { sendToJail } from '../operations/jail.js';
import { forVisitor } from '../operations/movement.js';
import { classicProblem } from '../words/problems.js';

const withAmount = { shape: v.strictObject({ amount: money() }), odds: stays };

/** The agenda is a stack, so the charge for the last player in turn order goes on it first. */
function chargeEach(game: Game, drawer: PlayerId, debtWith: (other: PlayerId) => Debt): void {
  for (const other of playersFrom(game.view, drawer).slice(1).reverse()) {
    game.now.defer(debtAs('charge', debtWith(other)));
  }
}

/** The cards that move money, and those that concern the jail. */
export const cards: ClassicRule = {
  name: 'cards',
  version: 1,
  cards: {
    goToJail: {
      play: (game, player) => sendToJail(game, player, 'card'),
      odds: () => 'jail',
      validate: (_, rules) => flawUnlessOnBoard('jail', rules),
    },
    // Drawing this card puts it in the player's hand, so there is nothing more to do.
    getOutOfJail: { play() {}, odds: stays },
    collect: {
      ...withAmount,
      play: (game, player, { amount }) => pay(game, BANK, player, amount, 'card'),
    },
    pay: {
      ...withAmount,
      play: (game, player, { amount }) => charge(game, owed(player, BANK, amount, 'card')),
    },
    payEach: {
      ...withAmount,
      play: (game, player, { amount }) =>
        chargeEach(game, player, (other) => owed(player, other, amount, 'card')),
    },
    collectFromEach: {
      ...withAmount,
      play: (game, player, { amount }) =>
        chargeEach(game, player, (other) => owed(other, player, amount, 'card')),
    },
    payOrDrawChance: {
      ...withAmount,
      play: ({ now, view }, player, { amount }) =>
        now.ask(forVisitor(view, player, { type: 'payOrDraw', amount })),
      validate: (_, { decks }) =>
        flawUnless(decks.chance.length > 0, '', classicProblem('needs-chance-card')),
    },
    repairs: {
      shape: v.strictObject({ perHouse: money(), perHotel: money() }),
      odds: stays,
      play(game, player, { perHouse, perHotel }) {
        let bill = 0;
        for (const { square, kind } of lotsOf(game, player)) {
          // A hotel is not also four houses. Anything above a hotel counts as a hotel.
          const { houses } = game.view.squares[square];
          if (kind === 'street') bill += houses >= HOTEL ? perHotel : houses * perHouse;
        }
        charge(game, owed(player, BANK, bill, 'repairs'));
      },
    },
  },
  phases: {
    payOrDraw: {
      shape: v.strictObject({ amount: wholeNumber(), ...visitorField() }),
      isValid: ({ view }, phase) => !playerOf(view, playerIn(view, phase)).inJail,
    },
  },
  moves: {
    payCard: {
      during: 'payOrDraw',
      play: (game, { player }, { amount }) => charge(game, owed(player, BANK, amount, 'card')),
    },
    drawChance: {
      during: 'payOrDraw',
      play: (game, { player }) => drawCard(game, player, 'chance'),
    },
  },
};
