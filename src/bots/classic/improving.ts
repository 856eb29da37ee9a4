import { refusalOf } from '../../core/play/moves.js';
import { HOTEL } from '../../games/classic/model/board.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { Place } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { liftingCost, priceOf } from '../../games/classic/operations/holdings.js';
import { inStock, nextBuilding } from '../../games/classic/operations/sites.js';
import type { Group, Lot } from './layout.js';
import { type BotContext, rulesAt } from './tactics.js';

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
export function costToImprove(view: ClassicView, { square }: Place, bot: BotContext): number {
  const game = rulesAt(view, bot);
  return view.squares[square].mortgaged
    ? liftingCost(game, bot.player, square)
    : priceOf(game, square, bot.player, 'building');
}

/** Whether a player who had the cash could improve a lot: the rules allow it, and the bank has the building. */
export function isSupplied(view: ClassicView, lot: Place, bot: BotContext): boolean {
  const game = rulesAt(view, bot);
  const { mortgaged } = view.squares[lot.square];
  if (!mortgaged && inStock(game, nextBuilding(game, lot.square)) <= 0) return false;
  if (!view.ruleChanges && !game.rulebook.hooks.mayBuy) return true;
  const refusal = refusalOf(game, improve(view, lot, bot));
  return !refusal || refusal.code === 'cannot-afford';
}

/** Lifts a lot's mortgage or, if it has none, builds on it. */
export function improve(view: ClassicView, { square }: Place, { player }: BotContext): ClassicMove {
  return { type: view.squares[square].mortgaged ? 'unmortgage' : 'build', player, square };
}
