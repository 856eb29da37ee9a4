import type { PlayerId, Tagged } from '../../../core/model/state.js';
import { BANK } from '../../../core/model/state.js';
import { lotsOf, playersFrom } from '../operations/holdings.js';
import { charge, chargeNext, owed, payOff } from '../operations/charges.js';
import type { Card } from '../model/board.js';
import { HOTEL } from '../model/board.js';
import type { CardRule, Game } from '../model/game.js';
import type { Debt } from '../model/phases.js';
import { flawUnlessOnBoard } from '../model/places.js';
import { money } from '../model/shapes.js';
import { sendToJail } from '../operations/jail.js';
import { payOrDrawChance } from '../squares/pay-or-draw.js';
import { advanceTo, moveBack, moveBackTo, nearestStation, nearestUtility } from './travel-cards.js';

const amountFields = () => ({ amount: money() });

/** The agenda is a stack, so the last in turn order goes on first. */
function chargeEach(game: Game, drawer: PlayerId, debtWith: (other: PlayerId) => Debt): undefined {
  for (const other of playersFrom(game, drawer).slice(1).reverse())
    chargeNext(game, debtWith(other));
}

/** What each card does. */
export const cards: { [Type in Card['type']]: CardRule<Card & Tagged<Type>> } = {
  advanceTo,
  moveBackTo,
  moveBack,
  nearestStation,
  nearestUtility,
  goToJail: {
    play: (game, drawer, _, context) => sendToJail(game, drawer, 'card', context),
    odds: () => 'jail',
    flaw: (_, path, rules) => flawUnlessOnBoard('jail', path, rules),
  },
  // Its drawer holds it, and that is all.
  getOutOfJail: { play: () => undefined },
  collect: {
    fields: amountFields,
    play: (game, { id }, { amount }, context) =>
      payOff(game, owed(BANK, id, amount, 'card'), context),
  },
  pay: {
    fields: amountFields,
    play: (game, { id }, { amount }, context) =>
      charge(game, owed(id, BANK, amount, 'card'), context),
  },
  payEach: {
    fields: amountFields,
    play: (game, { id }, { amount }) =>
      chargeEach(game, id, (other) => owed(id, other, amount, 'card')),
  },
  collectFromEach: {
    fields: amountFields,
    play: (game, { id }, { amount }) =>
      chargeEach(game, id, (other) => owed(other, id, amount, 'card')),
  },
  payOrDrawChance,
  repairs: {
    fields: () => ({ perHouse: money(), perHotel: money() }),
    play(game, { id }, { perHouse, perHotel }, context) {
      let bill = 0;
      for (const { square } of lotsOf(game, id, context)) {
        // A hotel is not also four houses.
        const { houses } = game.squares[square];
        bill += houses === HOTEL ? perHotel : houses * perHouse;
      }
      return charge(game, owed(id, BANK, bill, 'repairs'), context);
    },
  },
};
