import { refuse } from '../../core/model/errors.js';
import { openAuction, takeBid } from '../deals/auction.js';
import { checkAtRest } from '../ledger/checks.js';
import { type Lookup, type Refusal, type Rule, squareShape } from '../model/context.js';
import type { Building } from '../model/phases.js';
import type { ClassicView } from '../model/state.js';
import { buildersOf, checkSite, erect, inStock, nextBuilding } from './sites.js';

function checkStock(view: ClassicView, building: Building, lookup: Lookup): Refusal {
  if (inStock(view, building, lookup) > 0) return undefined;
  return refuse('bank-shortage', `The bank has no ${building} left.`);
}

/** Whether more players could build than the bank has buildings for. */
function isContested(view: ClassicView, building: Building, lookup: Lookup): boolean {
  const stock = inStock(view, building, lookup);
  return stock < view.players.length && stock < buildersOf(view, building, lookup).length;
}

/** In a shortage, a request to build is the opening bid of an auction, at list price. */
export const build: Rule<'build'> = {
  shape: /* @__PURE__ */ squareShape(),
  check: (view, { player, square }, lookup) =>
    checkAtRest(view) ??
    checkSite(view, player, square, lookup) ??
    checkStock(view, nextBuilding(view, square, lookup), lookup),
  play(game, { player, square }, context) {
    const building = nextBuilding(game, square, context);
    const { houseCost } = context.tables.places[square];
    const auction =
      isContested(game, building, context) && openAuction(game, building, square, context);
    return auction
      ? takeBid(game, auction, player, houseCost, square, context)
      : erect(game, square, houseCost, context);
  },
};
