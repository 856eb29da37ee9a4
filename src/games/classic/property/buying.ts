import { wholeNumber } from '../../../core/model/shape.js';
import { BANK } from '../../../core/model/state.js';
import { openAuction } from '../operations/auction.js';
import { checkCash, checkVisitor, wrongPhase } from '../operations/checks.js';
import { isForSale, isPlaying, transferDeed } from '../operations/holdings.js';
import { pay } from '../operations/charges.js';
import type { PhaseRule, RuleOf } from '../model/game.js';
import type { BuyPhase } from '../model/phases.js';
import { awaitVisitor, phaseOf, visitorField, visitorIn } from '../turn/phase.js';

export const buyPhase: PhaseRule<BuyPhase> = {
  fields: () => ({ square: wholeNumber(), ...visitorField() }),
  awaiting: awaitVisitor,
  answers: (_view, _phase, player) => [
    { type: 'decline', player },
    { type: 'buy', player },
  ],
  holds: (view, { square }, lookup) => isForSale(view, square, lookup),
  /** To leave is to decline. */
  resume(game, phase, context) {
    if (!isForSale(game, phase.square, context)) return undefined;
    return isPlaying(game, visitorIn(game, phase))
      ? phase
      : openAuction(game, 'lot', phase.square, context);
  },
};

export const buy: RuleOf<'buy'> = {
  check(view, { player }, lookup) {
    if (view.phase.type !== 'buy') return wrongPhase(view);
    const { price } = lookup.tables.places[view.phase.square];
    return checkVisitor(view, player, 'buy') ?? checkCash(view, player, price);
  },
  play(game, { player }, context) {
    const { square } = phaseOf(game, 'buy');
    pay(game, player, BANK, context.tables.places[square].price, 'purchase', square, context);
    transferDeed(game, square, player, context);
    return undefined;
  },
};

export const decline: RuleOf<'decline'> = {
  check: (view, { player }) => checkVisitor(view, player, 'buy'),
  play(game, { player }, context) {
    const { square } = phaseOf(game, 'buy');
    context.emit({ type: 'declined', player, square });
    return openAuction(game, 'lot', square, context);
  },
};
