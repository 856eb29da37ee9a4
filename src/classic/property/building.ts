import { refuse } from '../../core/model/errors.js';
import { openAuction, takeBid } from '../deals/auction.js';
import { checkAtRest } from '../ledger/checks.js';
import { type Book, type Refusal, type Rule, squareShape } from '../model/context.js';
import type { Building } from '../model/phases.js';
import type { ClassicView } from '../model/state.js';
import { buildersOf, checkSite, erect, inStock, nextBuilding } from './sites.js';

function checkStock(view: ClassicView, building: Building, book: Book): Refusal {
  if (inStock(view, building, book) > 0) return undefined;
  return refuse('bank-shortage', `The bank has no ${building} left.`);
}

/** Whether more players could build than the bank has buildings for. */
function isContested(view: ClassicView, building: Building, book: Book): boolean {
  const stock = inStock(view, building, book);
  return stock < view.players.length && stock < buildersOf(view, building, book).length;
}

/** In a shortage, a request to build is the opening bid of an auction, at list price. */
export const build: Rule<'build'> = {
  shape: /* @__PURE__ */ squareShape(),
  check: (view, { player, square }, book) =>
    checkAtRest(view) ??
    checkSite(view, player, square, book) ??
    checkStock(view, nextBuilding(view, square, book), book),
  play(game, { player, square }, table) {
    const building = nextBuilding(game, square, table);
    const { houseCost } = table.tables.places[square];
    const auction =
      isContested(game, building, table) && openAuction(game, building, square, table);
    return auction
      ? takeBid(game, auction, player, houseCost, square, table)
      : erect(game, square, houseCost, table);
  },
};
