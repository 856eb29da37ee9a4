import type { PlayerId } from '../../../core/model/state.js';
import type { ClassicView, Offer, OfferTradeMove } from '../../../games/classic/index.js';
import type { Seat } from '../classic-adapter.js';
import type { Position } from '../model/position.js';
import { type Deal, dealsFor, keyOf, offerOf } from './deals.js';
import { ANSWERING, Demand } from './demand.js';
import { planOffers, type Terms } from './haggling.js';
import { Baseline, type Model, Valuation } from './valuation.js';

export function accepts(view: ClassicView, offer: Offer, baseline: Baseline): boolean {
  const { from, to, give, take } = offer;
  const lotsAt = (squares: readonly number[]) =>
    baseline.position.board.lots.filter(({ square }) => squares.includes(square));
  const deal = { player: to, other: from, give: lotsAt(take.squares), take: lotsAt(give.squares) };
  const cards = (take.jailCards - give.jailCards) * view.rules.jailFine;
  const valuation = new Valuation(deal, baseline);
  const gains = valuation.gainsAt(take.cash - give.cash + cards);
  return new Demand(valuation, view.round, ANSWERING).surplus(gains) > 0;
}

/**
 * Valuing deals is most of the expert's cost. So a deal that was not worth offering is set aside for
 * this many rounds, and for this share of the rounds played so far.
 */
const REST = { rounds: 2, share: 0.2 };

/** A moment at which the expert thought about making an offer. */
interface Decision extends Pick<ClassicView, 'round' | 'moveNumber' | 'deedChanges'> {
  /** The offer that it made, and those that it would make next. Empty if it made none. */
  readonly plan: readonly Terms[];
  /** The keys of the deals that it valued and left out of the plan. */
  readonly setAside: readonly number[];
}

/** What the expert remembers of its offers. */
class Memory {
  private decisions: Decision[] = [];
  /** By deal: the price of the last offer. */
  private readonly prices = new Map<number, number>();
  /** By deal: the first round in which it is valued again. */
  private readonly wakes = new Map<number, number>();

  get last(): Decision | undefined {
    return this.decisions.at(-1);
  }

  add(decision: Decision): void {
    const { round, plan, setAside } = decision;
    this.decisions.push(decision);
    if (plan.length > 0) this.prices.set(keyOf(plan[0].deal), plan[0].price);
    for (const key of setAside) this.wakes.set(key, REST.rounds + round * (1 + REST.share));
  }

  /** An undo takes back what was decided from some move on. */
  forgetFrom(moveNumber: number): void {
    if ((this.last?.moveNumber ?? -1) < moveNumber) return;
    const kept = this.decisions.filter((decision) => decision.moveNumber < moveNumber);
    this.decisions = [];
    this.prices.clear();
    this.wakes.clear();
    for (const decision of kept) this.add(decision);
  }

  highestRefused(deal: Deal): number {
    return this.prices.get(keyOf(deal)) ?? -Infinity;
  }

  isSetAside(deal: Deal, round: number): boolean {
    return round < (this.wakes.get(keyOf(deal)) ?? 0);
  }
}

function wasJustRefused({ events }: ClassicView, player: PlayerId): boolean {
  return events.some(
    (event) => event.type === 'tradeClosed' && event.from === player && event.result !== 'accepted',
  );
}

/** Makes the expert's offers. It repeats a refused deal only at a better price. */
export class Negotiator {
  private readonly memory = new Memory();

  constructor(
    private readonly seat: Seat,
    private readonly model: Model,
  ) {}

  propose(view: ClassicView, position: Position): OfferTradeMove | undefined {
    const { memory, seat } = this;
    const { round, moveNumber, deedChanges } = view;
    memory.forgetFrom(moveNumber);
    const decided = this.decide(view, position);
    if (!decided) return undefined;
    const { plan, setAside } = decided;
    memory.add({ round, moveNumber, deedChanges, plan, setAside });
    const move = plan.length > 0 ? offerOf(plan[0].deal, plan[0].price) : undefined;
    return move && seat.isLegalOffer(view, move) ? move : undefined;
  }

  /** Gives `undefined` if there is nothing new to think about. */
  private decide(view: ClassicView, position: Position) {
    const { memory, seat, model } = this;
    const { player } = seat;
    const { round, moveNumber, deedChanges, turn } = view;
    const { last } = memory;
    const isSameTurn = last?.round === round;
    if (isSameTurn && last.deedChanges === deedChanges) {
      const goesOn = last.moveNumber + 2 === moveNumber && last.plan.length > 1;
      return goesOn && seat.mayOffer(view) ? { plan: last.plan.slice(1), setAside: [] } : undefined;
    }
    if (!seat.mayOffer(view)) return undefined;

    // A bot that was seated in mid-turn does not know which offers it has made. A refusal changes
    // nothing, so they are the first of the plan that it makes now. After other moves it cannot tell.
    const unknown = isSameTurn ? 0 : turn.offers.filter((maker) => maker === player).length;
    if (unknown > 0 && !wasJustRefused(view, player)) return undefined;

    const isLastTurn = position.roundsLeft < 1;
    const deals = dealsFor(position, player).filter(
      (deal) => isLastTurn || !memory.isSetAside(deal, round),
    );
    if (deals.length === 0) return { plan: [], setAside: [] };
    const baseline = new Baseline(position, model);
    const plan = planOffers(deals, baseline, round, (deal) => memory.highestRefused(deal));
    const unused = deals.filter((deal) => !plan.some((terms) => terms.deal === deal));
    return { plan: plan.slice(unknown), setAside: unused.map(keyOf) };
  }
}
