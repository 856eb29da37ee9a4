import * as v from 'valibot';
import { flawUnless } from '../../../core/kit/flaws.js';
import { playerOf } from '../../../core/kit/players.js';
import { BANK } from '../../../core/model/state.js';
import type { ClassicRule } from '../model/game.js';
import { flawUnlessOnBoard, stays } from '../model/places.js';
import { money } from '../model/shapes.js';
import { charge, owed } from '../operations/charges.js';
import { drawCard } from '../operations/decks.js';
import { sendToJail } from '../operations/jail.js';
import { classicProblem } from '../words/problems.js';

const restingPlace = { land() {}, odds: stays };

/** What each square does, except the lots. */
export const squares: ClassicRule = {
  name: 'squares',
  version: 1,
  squares: {
    tax: {
      shape: v.strictObject({ tax: money() }),
      land: (game, player, { tax }) =>
        charge(game, owed(player, BANK, tax, 'tax', playerOf(game.view, player).square)),
      odds: stays,
    },
    go: restingPlace,
    jail: {
      ...restingPlace,
      validate: (site, { board }) =>
        flawUnless(
          board.find(({ kind }) => kind === 'jail') === site,
          '',
          classicProblem('second-jail'),
        ),
    },
    freeParking: restingPlace,
    goToJail: {
      land: (game, player) => sendToJail(game, player, 'square'),
      odds: () => 'jail',
      validate: (_, rules) => flawUnlessOnBoard('jail', rules),
    },
    // The odds follow each card of a deck by the card's own rule.
    chance: { land: (game, player) => drawCard(game, player, 'chance'), odds: stays },
    communityChest: {
      land: (game, player) => drawCard(game, player, 'communityChest'),
      odds: stays,
    },
  },
};
