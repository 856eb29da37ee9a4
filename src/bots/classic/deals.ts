import type { PlayerId } from '../../core/model/state.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import type { Holding } from './ownership.js';
import { type BotContext, isPartner } from './tactics.js';

/** The deeds of a trade, before cash evens it out. */
export interface Deal {
  readonly rival: PlayerId;
  /** The bot gets the rival's share of this group. */
  readonly wanted: Holding;
  /** The rival gets the bot's share of this one, if there is one. */
  readonly spared: Holding | undefined;
}

export function shareOf(view: ClassicView, owner: PlayerId, holding?: Holding): number[] {
  return holding?.group.squares.filter((square) => view.squares[square].owner === owner) ?? [];
}

/**
 * A rival's share of a sold-out group: for cash, or for the lots that complete another for them.
 * Rivals come from the next player on, so that equal deals favour no seat.
 */
export function forEachDeal(
  view: ClassicView,
  bot: BotContext,
  visit: (rival: PlayerId, wanted: Holding, spared: Holding | undefined) => void,
): void {
  const { player, estate } = bot;
  const { shared } = estate;
  const seated = view.players.length;
  for (let at = 0; at < shared.length; at++) {
    const wanted = shared[at];
    for (let step = 1; step < seated; step++) {
      const rival = ((player - 1 + step) % seated) + 1;
      if (wanted.counts[rival] === 0 || isPartner(view, rival, bot)) continue;
      visit(rival, wanted, undefined);
      for (let other = 0; other < shared.length; other++) {
        const { counts, group } = shared[other];
        const completes = counts[player] + counts[rival] >= group.needed && counts[rival] > 0;
        if (completes && other !== at) visit(rival, wanted, shared[other]);
      }
    }
  }
}
