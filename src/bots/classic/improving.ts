import { refusalOf } from '../../core/play/moves.js';
import { HOTEL } from '../../games/classic/model/board.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { Place } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { liftingCost, priceOf } from '../../games/classic/operations/holdings.js';
import { inStock, mayBuild, nextBuilding } from '../../games/classic/operations/sites.js';
import type { Group, Lot } from './layout.js';
import { type BotContext, rulesAt } from './tactics.js';

/** Where the bot improves a group next: a mortgaged street, or else the least built, if any. */
export function nextSite(view: ClassicView, { lots }: Group, bot: BotContext): Lot | undefined {
  let site: Lot | undefined;
  let fewest = lots[0].levels.length - 2;
  for (let at = 0; at < lots.length; at++) {
    const lot = lots[at];
    const { owner, houses, mortgaged } = view.squares[lot.square];
    if (owner !== bot.player) continue;
    if (mortgaged) return lot;
    // Of equals the last wins, as a group's most expensive street comes last.
    if (houses > fewest) continue;
    site = lot;
    fewest = houses;
  }
  // A level above the hotel may need more of the group than a house does.
  const isBarred =
    site && fewest >= HOTEL && !mayBuild(rulesAt(view, bot), bot.player, site.square);
  return isBarred ? undefined : site;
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
