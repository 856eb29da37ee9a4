import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import type { ClassicRule, Reader } from '../model/game.js';
import type { Building } from '../model/phases.js';
import { squareShape } from '../model/shapes.js';
import { announceAuction, biddersFor, mayBuy, takeBid } from '../operations/auction.js';
import { checkMayRaise, checkOwns, type Refusal } from '../operations/checks.js';
import { movesOnLots, priceOf } from '../operations/holdings.js';
import {
  afterSale,
  buildOn,
  checkEven,
  checkSite,
  inStock,
  mayBuild,
  nextBuilding,
  sellDownTo,
} from '../operations/sites.js';

/** The house or the hotel for a square, if the bank has too few for the players who could use one. */
function contestedBuilding(game: Reader, player: PlayerId, square: number): Building | undefined {
  const building = nextBuilding(game, square);
  if (building !== 'house' && building !== 'hotel') return undefined;
  const stock = inStock(game, building);
  if (stock >= game.view.players.length) return undefined;
  return stock < new Set([player, ...biddersFor(game, building)]).size ? building : undefined;
}

function checkSupply(game: Reader, player: PlayerId, square: number): Refusal {
  const building = nextBuilding(game, square);
  if (inStock(game, building) <= 0) {
    return refuseWith('bank-shortage', { building }, `The bank has no ${building} left.`);
  }
  const prize = game.rulebook.hooks.mayBuy && contestedBuilding(game, player, square);
  if (!prize || mayBuy(game, player, prize)) return undefined;
  const message = `That ${prize} would be auctioned, and ${playerOf(game.view, player).name} may not bid.`;
  return refuseWith('not-bidding', { player, building }, message);
}

function checkBuilt({ view, tables }: Reader, square: number): Refusal {
  if (view.squares[square].houses > 0) return undefined;
  return refuseWith('no-buildings', { square }, `${tables.places[square].name} has no buildings.`);
}

/** Houses, hotels, and any further levels in `rules.buildings`. */
export const building: ClassicRule = {
  name: 'building',
  version: 1,
  keepsOdds: true,
  moves: {
    sell: {
      during: 'any',
      keepsPhase: true,
      // A sale loses half of what was paid, so it is listed after a mortgage.
      listOrder: -3,
      shape: squareShape(),
      check: (game, { player, square }) =>
        checkMayRaise(game, player) ??
        checkOwns(game, player, square) ??
        checkBuilt(game, square) ??
        checkEven(game, square, 'sell'),
      play(game, { square }) {
        for (const [lot, houses] of afterSale(game, square)) sellDownTo(game, lot, houses);
      },
      examples: (game, player) => movesOnLots(game, 'sell', player, ({ houses }) => houses > 0),
    },
    build: {
      during: 'rest',
      listOrder: -1,
      shape: squareShape(),
      check: (game, { player, square }) =>
        checkSite(game, player, square) ?? checkSupply(game, player, square),
      // In a shortage, a request to build is the opening bid of an auction.
      play(game, { player, square }) {
        const price = priceOf(game, square, player, 'building');
        const prize = contestedBuilding(game, player, square);
        const auction = prize && announceAuction(game, prize, square);
        if (auction) takeBid(game, auction, player, price, square);
        else buildOn(game, square, price);
      },
      examples: (game, player) =>
        movesOnLots(
          game,
          'build',
          player,
          (_, { levels, square }) => levels.length > 1 && mayBuild(game, player, square),
        ),
    },
  },
};
