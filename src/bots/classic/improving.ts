import { mayBuy } from '../../games/classic/operations/auction.js';
import { HOTEL } from '../../games/classic/model/board.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { Place } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { build } from '../../games/classic/rules/building.js';
import { liftingCost } from '../../games/classic/rules/mortgages.js';
import { inStock, nextBuilding } from '../../games/classic/operations/sites.js';
import type { Group, Lot } from './layout.js';
import type { BotContext } from './tactics.js';

/** Where a whole group is improved next: a mortgaged street, or else the least built, if any. */
export function nextSite(view: ClassicView, { lots }: Group): Lot | undefined {
  let site: Lot | undefined;
  let fewest = HOTEL - 1;
  for (let at = 0; at < lots.length; at++) {
    const lot = lots[at];
    const { houses, mortgaged } = view.squares[lot.square];
    if (mortgaged) return lot;
    // Of equals the last wins, as a group's most expensive street comes last.
    if (houses > fewest) continue;
    site = lot;
    fewest = houses;
  }
  return site;
}

/** What lifting a lot's mortgage would cost or, if it has none, building on it. */
export function costToImprove(
  view: ClassicView,
  lot: Place,
  { player, lookup }: BotContext,
): number {
  const { square, houseCost } = lot;
  return view.squares[square].mortgaged ? liftingCost(view, player, square, lookup) : houseCost;
}

/** Whether the bank has what improving a lot takes, and would not auction it without this player. */
export function isSupplied(view: ClassicView, { square }: Place, bot: BotContext): boolean {
  const { player, lookup } = bot;
  if (view.squares[square].mortgaged) return true;
  const building = nextBuilding(view, square, lookup);
  if (inStock(view, building, lookup) <= 0) return false;
  if (mayBuy(view, player, building, lookup)) return true;
  return build.check(view, { type: 'build', player, square }, lookup)?.code !== 'not-bidding';
}

/** Lifts a lot's mortgage or, if it has none, builds on it. */
export function improve(view: ClassicView, { square }: Place, { player }: BotContext): ClassicMove {
  return { type: view.squares[square].mortgaged ? 'unmortgage' : 'build', player, square };
}
