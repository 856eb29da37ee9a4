import type { ClassicView, Offer, OfferTradeMove } from '../../../games/classic/index.js';
import type { Seat } from '../classic-adapter.js';
import { type Deal, isSameDeal, offerOf } from './deals.js';
import { planOffers, type Terms } from './haggling.js';
import { Demand, T } from './terms.js';
import { type Baseline, Valuation } from './valuation.js';

export function accepts(view: ClassicView, offer: Offer, baseline: Baseline): boolean {
  const { from, to, give, take } = offer;
  const lotsAt = (squares: readonly number[]) =>
    baseline.position.board.lots.filter(({ square }) => squares.includes(square));
  const deal = { player: to, other: from, give: lotsAt(take.squares), take: lotsAt(give.squares) };
  const cards = (take.jailCards - give.jailCards) * view.rules.jailFine;
  const valuation = new Valuation(deal, baseline);
  const gains = valuation.gainsAt(take.cash - give.cash + cards);
  return new Demand(valuation, view.round, false).surplus(gains) > 0;
}

/** A moment at which the expert thought about making an offer. */
interface Decision extends Pick<ClassicView, 'round' | 'moveNumber' | 'deedChanges'> {
  /** The offer that it made, and those that it would make next. Empty if it made none. */
  readonly plan: readonly Terms[];
}

function wasJustRefused({ events }: ClassicView, player: number): boolean {
  return events.some(
    (event) => event.type === 'tradeClosed' && event.from === player && event.result !== 'accepted',
  );
}

/** Makes the expert's offers. It repeats a refused deal only at a better price. */
export class Negotiator {
  private readonly decisions: Decision[] = [];

  constructor(
    private readonly seat: Seat,
    private readonly baselineIn: (view: ClassicView) => Baseline,
  ) {}

  propose(view: ClassicView): OfferTradeMove | undefined {
    const { decisions, seat } = this;
    const { round, moveNumber, deedChanges } = view;
    // An undo takes back what was decided since.
    while ((decisions.at(-1)?.moveNumber ?? -1) >= moveNumber) decisions.pop();
    const plan = this.planIn(view);
    if (!plan) return undefined;
    decisions.push({ round, moveNumber, deedChanges, plan });
    const move = plan.length > 0 ? offerOf(plan[0].deal, plan[0].price) : undefined;
    return move && seat.isLegalOffer(view, move) ? move : undefined;
  }

  /** The offers still to make in this turn, or `undefined` if there is nothing to think about. */
  private planIn(view: ClassicView): readonly Terms[] | undefined {
    const { seat } = this;
    const { round, moveNumber, deedChanges, turn, rules } = view;
    const last = this.decisions.at(-1);
    if (last?.deedChanges === deedChanges) {
      const wasRefused = last.moveNumber + 2 === moveNumber && last.plan.length > 1;
      if (last.round === round)
        return wasRefused && seat.mayOffer(view) ? last.plan.slice(1) : undefined;
      const isResting = last.plan.length === 0 && round < last.round * (1 + T.lull);
      if (isResting && round !== rules.maxRounds) return undefined;
    }
    if (!seat.mayOffer(view)) return undefined;

    // A bot that was seated in mid-turn does not know which offers it has made. A refusal changes
    // nothing, so they are the first of the plan that it makes now. After other moves it cannot tell.
    const unknown =
      last?.round === round ? 0 : turn.offers.filter((id) => id === seat.player).length;
    if (unknown > 0 && !wasJustRefused(view, seat.player)) return undefined;
    const refused = (deal: Deal) => this.highestRefused(deal);
    return planOffers(this.baselineIn(view), seat.player, round, refused).slice(unknown);
  }

  private highestRefused(deal: Deal): number {
    const asked = this.decisions.findLast(
      ({ plan }) => plan.length > 0 && isSameDeal(plan[0].deal, deal),
    );
    return asked?.plan[0].price ?? -Infinity;
  }
}
