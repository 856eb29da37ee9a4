import type { Money } from '../../classic/board.js';
import { countOwned } from '../../classic/holdings.js';
import type { OfferTradeMove } from '../../classic/moves.js';
import { offerTrade } from '../../classic/trade.js';
import type { ClassicView } from '../../classic/types.js';
import type { PlayerId } from '../../core/state.js';
import type { Group } from './groups.js';
import type { Desk } from './tactics.js';

/** The deeds of a trade, before cash evens it out. */
export interface Deal {
  readonly to: PlayerId;
  readonly give: readonly number[];
  readonly take: readonly number[];
}

/** How many rounds a bot lets pass before it puts the same deal to the same player. */
const PATIENCE = 5;

function shareOf(view: ClassicView, owner: PlayerId, { squares }: Group): number[] {
  return squares.filter((square) => view.squares[square].owner === owner);
}

/** A rival's share of a shared group: for cash, or for the lots that complete one of theirs. */
export function dealsFor(view: ClassicView, desk: Desk): Deal[] {
  const { shared } = desk.survey(view);
  const deals: Deal[] = [];
  for (const wanted of shared) {
    for (const square of wanted.squares) {
      const to = view.squares[square].owner;
      if (to === desk.player) continue;
      const take = shareOf(view, to, wanted);
      if (take[0] !== square) continue;
      deals.push({ to, give: [], take });
      for (const spare of shared) {
        const { squares } = spare;
        const held = countOwned(view, to, squares) + countOwned(view, desk.player, squares);
        if (spare === wanted || held < squares.length) continue;
        deals.push({ to, give: shareOf(view, desk.player, spare), take });
      }
    }
  }
  return deals;
}

interface Asked {
  readonly deal: Deal;
  readonly round: number;
  readonly moveNumber: number;
}

/** Makes a bot's offers, and remembers them so that it does not pester those who refuse. */
export class Offers {
  private readonly asked: Asked[] = [];

  constructor(private readonly desk: Desk) {}

  isFresh(view: ClassicView, { to, give, take }: Deal): boolean {
    for (let at = this.asked.length - 1; at >= 0; at--) {
      const { deal, round, moveNumber } = this.asked[at];
      if (round + PATIENCE <= view.round) break;
      const same = deal.to === to && deal.take[0] === take[0] && deal.give[0] === give[0];
      if (same && moveNumber < view.moveNumber) return false;
    }
    return true;
  }

  /** The offer of a deal for a price, which the rival pays if it is below zero, if that is legal. */
  make(view: ClassicView, deal: Deal, price: Money): OfferTradeMove | undefined {
    const { player, book } = this.desk;
    const move: OfferTradeMove = {
      type: 'offerTrade',
      player,
      to: deal.to,
      give: { cash: Math.max(price, 0), squares: [...deal.give] },
      take: { cash: Math.max(-price, 0), squares: [...deal.take] },
    };
    if (offerTrade.check(view, move, book)) return undefined;
    const { asked } = this;
    const { round, moveNumber } = view;
    // What an undo has taken back was never asked.
    while (asked.length > 0 && asked[asked.length - 1].moveNumber >= moveNumber) asked.pop();
    asked.push({ deal, round, moveNumber });
    return move;
  }
}
