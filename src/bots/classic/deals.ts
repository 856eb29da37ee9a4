import type { Money } from '../../classic/board.js';
import type { OfferTradeMove } from '../../classic/moves.js';
import { offerTrade } from '../../classic/trade.js';
import type { ClassicView } from '../../classic/types.js';
import type { Split } from './survey.js';
import type { Desk } from './tactics.js';

/** The deeds of a trade, before cash evens it out. Both splits are with the same rival. */
export interface Deal {
  /** The bot gets their share of this. */
  readonly wanted: Split;
  /** They get its share of this, if there is one. */
  readonly spared: Split | undefined;
}

/** How many rounds a bot lets pass before it puts the same deal to the same player. */
const PATIENCE = 5;

export function isTwoWay({ group, mine, theirs }: Split): boolean {
  return mine.length + theirs.length === group.squares.length;
}

/** A rival's share of a group: for cash, or for the lots that complete another for them. */
export function dealsAmong(splits: readonly Split[]): Deal[] {
  const deals: Deal[] = [];
  for (const wanted of splits) {
    deals.push({ wanted, spared: undefined });
    for (const spared of splits) {
      const suits = spared !== wanted && spared.rival === wanted.rival && isTwoWay(spared);
      if (suits) deals.push({ wanted, spared });
    }
  }
  return deals;
}

function isSame({ wanted, spared }: Deal, other: Deal): boolean {
  const sameGroups = wanted.group === other.wanted.group && spared?.group === other.spared?.group;
  return sameGroups && wanted.rival === other.wanted.rival;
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

  /** How often it has put a deal of late. */
  timesAsked(view: ClassicView, deal: Deal): number {
    let times = 0;
    for (let at = this.asked.length - 1; at >= 0; at--) {
      const asked = this.asked[at];
      if (asked.round + PATIENCE <= view.round) break;
      if (asked.moveNumber < view.moveNumber && isSame(asked.deal, deal)) times++;
    }
    return times;
  }

  /** The offer of a deal for a price, which the rival pays if it is below zero, if that is legal. */
  make(view: ClassicView, deal: Deal, price: Money): OfferTradeMove | undefined {
    const { player, book } = this.desk;
    const move: OfferTradeMove = {
      type: 'offerTrade',
      player,
      to: deal.wanted.rival,
      give: { cash: Math.max(price, 0), squares: deal.spared?.mine.slice() ?? [] },
      take: { cash: Math.max(-price, 0), squares: deal.wanted.theirs.slice() },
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
