// A group counts only under one owner, so partners gather each group in one hand.

import type { PlayerId } from '../../core/model/state.js';
import { refusalOf } from '../../core/play/moves.js';
import type { OfferTradeMove } from '../../games/classic/model/moves.js';
import type { Offer } from '../../games/classic/model/phases.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { shareOf } from './deals.js';
import { keepsFloat } from './offers.js';
import type { Holding } from './ownership.js';
import { type BotContext, isPartner, rulesAt } from './tactics.js';

/** How many rounds pass before a bot repeats an offer that its partner refused. */
const PATIENCE = 5;

/** The offer that brings a group to the partner who has most of it, if the team has enough to build. */
function gathering(
  view: ClassicView,
  holding: Holding,
  bot: BotContext,
): OfferTradeMove | undefined {
  const { player } = bot;
  const { counts, group } = holding;
  if (!group.streets || counts[player] === 0) return undefined;
  const holders: PlayerId[] = [];
  for (const { id } of view.players) {
    if (counts[id] > 0 && (id === player || isPartner(view, id, bot))) holders.push(id);
  }
  const total = holders.reduce((sum, id) => sum + counts[id], 0);
  if (holders.length < 2 || total < group.needed) return undefined;
  const [keeper, other] = holders.sort((a, b) => counts[b] - counts[a]);
  return keeper === player
    ? { type: 'offerTrade', player, to: other, take: { squares: shareOf(view, other, holding) } }
    : { type: 'offerTrade', player, to: keeper, give: { squares: shareOf(view, player, holding) } };
}

/** Gives the function that finds a bot's next offer to a partner. No cash changes hands. */
export function partnerOffers(bot: BotContext) {
  const offeredIn = new Map<Holding, number>();
  return (view: ClassicView): OfferTradeMove | undefined => {
    for (const holding of bot.ownership.holdings) {
      const offer = gathering(view, holding, bot);
      if (!offer) continue;
      const isTooSoon = Math.abs(view.round - (offeredIn.get(holding) ?? -PATIENCE)) < PATIENCE;
      if (isTooSoon || refusalOf(rulesAt(view, bot), offer)) continue;
      offeredIn.set(holding, view.round);
      return offer;
    }
    return undefined;
  };
}

/** What a partner gains stays in the team, so a bot refuses only to go short or to split a group. */
export function acceptsFromPartner(view: ClassicView, offer: Offer, bot: BotContext): boolean {
  const { squares } = offer.take;
  const splits = bot.estate.whole.some((group) => {
    const own = group.squares.filter((square) => view.squares[square].owner === bot.player);
    const given = own.filter((square) => squares.includes(square)).length;
    return given > 0 && given < own.length;
  });
  return !splits && keepsFloat(view, offer, bot);
}
