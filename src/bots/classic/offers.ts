import { playerOf } from '../../core/kit/players.js';
import type { PlayerId } from '../../core/model/state.js';
import { refusalOf } from '../../core/play/moves.js';
import type { Money } from '../../games/classic/model/board.js';
import type { OfferTradeMove } from '../../games/classic/model/moves.js';
import type { Offer } from '../../games/classic/model/phases.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { interestOn } from '../../games/classic/operations/holdings.js';
import { type Deal, shareOf } from './deals.js';
import { type BotContext, rulesAt } from './tactics.js';

/** A deal at a price, which the rival pays if it is below zero. */
export interface Terms {
  readonly deal: Deal;
  readonly price: Money;
}

/** An offer that was made, and when. */
export interface Asked extends Terms {
  readonly round: number;
  readonly moveNumber: number;
}

/** Whether accepting an offer would cost the bot nothing, or still leave it half the price of a lot. */
export function keepsFloat(view: ClassicView, { give, take }: Offer, bot: BotContext): boolean {
  const outlay = take.cash - give.cash + interestOn(rulesAt(view, bot), give.squares);
  return outlay <= 0 || playerOf(view, bot.player).cash - outlay >= bot.layout.unit / 2;
}

function isSame(a: Deal, b: Deal): boolean {
  return a.rival === b.rival && a.wanted === b.wanted && a.spared === b.spared;
}

function wasJustRefused({ events }: ClassicView, player: PlayerId): boolean {
  return events.some(
    (event) => event.type === 'tradeClosed' && event.from === player && event.result !== 'accepted',
  );
}

/** Makes a bot's offers, and remembers them so that it does not pester those who refuse. */
export class Offers {
  private readonly asked: Asked[] = [];

  constructor(private readonly bot: BotContext) {}

  /** The last time that it put a deal. */
  last(deal: Deal): Asked | undefined {
    return this.asked.findLast((asked) => isSame(asked.deal, deal));
  }

  /** The offer of the terms that `choose` likes best, if there are any and they are legal. */
  next(view: ClassicView, choose: () => Terms | undefined): OfferTradeMove | undefined {
    const { asked, bot } = this;
    const { round, moveNumber } = view;
    if (round < bot.firstOfferRound) return undefined;
    // What an undo has taken back was never asked.
    while (asked.length > 0 && asked[asked.length - 1].moveNumber >= moveNumber) asked.pop();
    if (view.turn.offers.length > 0 && !this.catchUp(view, choose)) return undefined;
    const terms = choose();
    if (!terms) return undefined;
    const move = this.offerOf(view, terms);
    if (refusalOf(rulesAt(view, bot), move)) return undefined;
    this.remember(terms, round, moveNumber);
    return move;
  }

  /**
   * A bot that was seated in mid-turn works out the offers that it has made. A refusal changes
   * nothing, so they are those that it would choose now. After any other move it cannot tell.
   */
  private catchUp(view: ClassicView, choose: () => Terms | undefined): boolean {
    const { asked, bot } = this;
    const { round, moveNumber, turn } = view;
    const made = turn.offers.filter((maker) => maker === bot.player).length;
    let forgotten = made - asked.filter((offer) => offer.round === round).length;
    if (forgotten > 0 && !wasJustRefused(view, bot.player)) return false;
    for (; forgotten > 0; forgotten--) {
      const terms = choose();
      if (!terms) return false;
      this.remember(terms, round, moveNumber - 1);
    }
    return true;
  }

  private remember({ deal, price }: Terms, round: number, moveNumber: number): void {
    this.asked.push({ deal, price, round, moveNumber });
  }

  private offerOf(view: ClassicView, { deal, price }: Terms): OfferTradeMove {
    const { player } = this.bot;
    return {
      type: 'offerTrade',
      player,
      to: deal.rival,
      give: { cash: Math.max(price, 0), squares: shareOf(view, player, deal.spared) },
      take: { cash: Math.max(-price, 0), squares: shareOf(view, deal.rival, deal.wanted) },
    };
  }
}
