import { offerTrade } from '../../classic/deals/trade.js';
import type { Money } from '../../classic/model/board.js';
import type { OfferTradeMove } from '../../classic/model/moves.js';
import type { ClassicView } from '../../classic/model/state.js';
import type { PlayerId } from '../../core/model/state.js';
import type { Holding } from './ownership.js';
import type { BotContext } from './tactics.js';

/** The deeds of a trade, before cash evens it out. */
export interface Deal {
  readonly rival: PlayerId;
  /** The bot gets the rival's share of this group. */
  readonly wanted: Holding;
  /** The rival gets the bot's share of this one, if there is one. */
  readonly spared: Holding | undefined;
}

/** How many rounds pass before a bot forgets that it has put a deal. */
const PATIENCE = 5;

export function shareOf(view: ClassicView, owner: PlayerId, holding?: Holding): number[] {
  return holding?.group.squares.filter((square) => view.squares[square].owner === owner) ?? [];
}

/**
 * A rival's share of a sold-out group: for cash, or for the lots that complete another for them.
 * Rivals come from the next player on, so that equal deals favour no seat.
 */
export function forEachDeal(
  view: ClassicView,
  { player, estate }: BotContext,
  visit: (rival: PlayerId, wanted: Holding, spared: Holding | undefined) => void,
): void {
  const { shared } = estate;
  const seated = view.players.length;
  for (let at = 0; at < shared.length; at++) {
    const wanted = shared[at];
    for (let step = 1; step < seated; step++) {
      const rival = ((player - 1 + step) % seated) + 1;
      if (wanted.counts[rival] === 0) continue;
      visit(rival, wanted, undefined);
      for (let other = 0; other < shared.length; other++) {
        const { counts, group } = shared[other];
        const completes = counts[player] + counts[rival] === group.lots.length;
        if (completes && other !== at) visit(rival, wanted, shared[other]);
      }
    }
  }
}

interface Asked {
  readonly deal: Deal;
  readonly round: number;
  readonly moveNumber: number;
}

/** Makes a bot's offers, and remembers them so that it does not pester those who refuse. */
export class Offers {
  private readonly asked: Asked[] = [];

  constructor(private readonly bot: BotContext) {}

  /** How often it has put a deal of late. */
  timesAsked(view: ClassicView, { rival, wanted, spared }: Deal): number {
    let times = 0;
    for (let at = this.asked.length - 1; at >= 0; at--) {
      const { deal, round, moveNumber } = this.asked[at];
      if (round + PATIENCE <= view.round) break;
      const isSame = deal.rival === rival && deal.wanted === wanted && deal.spared === spared;
      if (isSame && moveNumber < view.moveNumber) times++;
    }
    return times;
  }

  /** The offer of a deal for a price, which the rival pays if it is below zero, if that is legal. */
  make(view: ClassicView, deal: Deal, price: Money): OfferTradeMove | undefined {
    const { player, lookup } = this.bot;
    const move: OfferTradeMove = {
      type: 'offerTrade',
      player,
      to: deal.rival,
      give: { cash: Math.max(price, 0), squares: shareOf(view, player, deal.spared) },
      take: { cash: Math.max(-price, 0), squares: shareOf(view, deal.rival, deal.wanted) },
    };
    if (offerTrade.check(view, move, lookup)) return undefined;
    const { asked } = this;
    const { round, moveNumber } = view;
    // What an undo has taken back was never asked.
    while (asked.length > 0 && asked[asked.length - 1].moveNumber >= moveNumber) asked.pop();
    asked.push({ deal, round, moveNumber });
    return move;
  }
}
