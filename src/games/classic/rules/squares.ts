import { flawUnless } from '../../../core/kit/flaws.js';
import { BANK } from '../../../core/model/state.js';
import { charge, owed } from '../operations/charges.js';
import type { ClassicSite } from '../model/board.js';
import type { SquareRule } from '../model/game.js';
import { flawUnlessOnBoard } from '../model/places.js';
import { money } from '../model/shapes.js';
import { sendToJail } from '../operations/jail.js';
import { takeCard } from '../operations/decks.js';
import { station, street, utility } from './lots.js';

/** What each kind of square does. */
export const squares: { [Kind in ClassicSite['kind']]: SquareRule<ClassicSite & { kind: Kind }> } =
  {
    street,
    station,
    utility,
    tax: {
      fields: () => ({ tax: money() }),
      land: (game, { id, square }, { tax }, context) =>
        charge(game, owed(id, BANK, tax, 'tax', square), context),
    },
    go: {},
    jail: {
      flaw: (site, path, { board }) =>
        flawUnless(board.find(({ kind }) => kind === 'jail') === site, path, 'is a second jail'),
    },
    freeParking: {},
    goToJail: {
      land: (game, visitor, _, context) => sendToJail(game, visitor, 'square', context),
      odds: () => 'jail',
      flaw: (_, path, rules) => flawUnlessOnBoard('jail', path, rules),
    },
    chance: { land: (game, visitor, _, context) => takeCard(game, visitor, 'chance', context) },
    communityChest: {
      land: (game, visitor, _, context) => takeCard(game, visitor, 'communityChest', context),
    },
  };
