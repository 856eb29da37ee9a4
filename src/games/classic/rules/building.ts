import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import { biddersFor, mayBuy, openAuction, takeBid } from '../operations/auction.js';
import { checkAtRest, checkMayRaise, checkOwns } from '../operations/checks.js';
import { HOTEL } from '../model/board.js';
import type { Lookup, Refusal, RuleOf } from '../model/game.js';
import type { Building } from '../model/phases.js';
import { squareShape } from '../model/shapes.js';
import type { ClassicView } from '../model/state.js';
import { businessInHand } from '../turn/phase.js';
import { checkEven, checkSite, erect, inStock, nextBuilding, sellDownTo } from '../operations/sites.js';

function checkStock(view: ClassicView, building: Building, lookup: Lookup): Refusal {
  if (inStock(view, building, lookup) > 0) return undefined;
  return refuseWith('bank-shortage', { building }, `The bank has no ${building} left.`);
}

/** Whether the bank has too few of a building for a player and those who could bid against them. */
function isContested(
  view: ClassicView,
  player: PlayerId,
  building: Building,
  lookup: Lookup,
): boolean {
  const stock = inStock(view, building, lookup);
  if (!lookup.rules.auctions || stock >= view.players.length) return false;
  return stock < new Set([player, ...biddersFor(view, building, lookup)]).size;
}

function checkMayContest(
  view: ClassicView,
  player: PlayerId,
  building: Building,
  lookup: Lookup,
): Refusal {
  if (mayBuy(view, player, building, lookup) || !isContested(view, player, building, lookup))
    return undefined;
  const { name } = playerOf(view, player);
  return refuseWith(
    'not-bidding',
    { player, building },
    `That ${building} would be auctioned, and ${name} may not bid.`,
  );
}

/** In a shortage, a request to build is the opening bid of an auction, at list price. */
export const build: RuleOf<'build'> = {
  shape: /* @__PURE__ */ squareShape(),
  check: (view, { player, square }, lookup) =>
    checkAtRest(view) ??
    checkSite(view, player, square, lookup) ??
    checkStock(view, nextBuilding(view, square, lookup), lookup) ??
    checkMayContest(view, player, nextBuilding(view, square, lookup), lookup),
  play(game, { player, square }, context) {
    const building = nextBuilding(game, square, context);
    const { houseCost } = context.tables.places[square];
    const auction =
      isContested(game, player, building, context) && openAuction(game, building, square, context);
    return auction
      ? takeBid(game, auction, player, houseCost, square, context)
      : erect(game, square, houseCost, context);
  },
};

/**
 * The houses that a sale leaves on each street that it touches. With too few in the bank to break a
 * hotel, the group shares what there is, and the hotel sold gets least.
 */
export function afterSale(
  view: ClassicView,
  square: number,
  lookup: Lookup,
): [square: number, houses: number][] {
  const { houses } = view.squares[square];
  if (houses !== HOTEL) return [[square, houses - 1]];
  const { housesPerHotel, evenBuilding } = lookup.rules;
  const stock = inStock(view, 'house', lookup);
  if (stock >= housesPerHotel || !evenBuilding) return [[square, Math.min(stock, housesPerHotel)]];
  const streets = [square, ...lookup.tables.places[square].group.filter((lot) => lot !== square)];
  let pool = streets.reduce((sum, lot) => sum + (view.squares[lot].houses % HOTEL), stock);
  return streets.map((lot, done) => {
    const share = Math.floor(pool / (streets.length - done));
    pool -= share;
    return [lot, share];
  });
}

export const sell: RuleOf<'sell'> = {
  shape: /* @__PURE__ */ squareShape(),
  check: (view, { player, square }, lookup) =>
    checkMayRaise(view, player) ??
    checkOwns(view, player, square, lookup) ??
    (view.squares[square].houses === 0
      ? refuseWith(
          'no-buildings',
          { square },
          `${lookup.tables.places[square].name} has no buildings.`,
        )
      : checkEven(view, square, -1, lookup)),
  play(game, { square }, context) {
    for (const [lot, houses] of afterSale(game, square, context))
      sellDownTo(game, lot, houses, context);
    return businessInHand(game);
  },
};
