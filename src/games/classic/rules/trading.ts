import type { Draft } from 'immer';
import * as v from 'valibot';
import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { wrongPhase } from '../operations/checks.js';
import { isPlaying, transferDeed } from '../operations/holdings.js';
import { debtAs, debtIn, isOwed, pay } from '../operations/charges.js';
import type {
  Context,
  Game,
  Lookup,
  NextPhase,
  PhaseRule,
  Refusal,
  RuleOf,
} from '../model/game.js';
import type { OfferMove, OfferTradeMove } from '../model/moves.js';
import type { Goods, TradePhase } from '../model/phases.js';
import { debtFields, goodsShape } from '../model/shapes.js';
import type { ClassicView } from '../model/state.js';
import { interestOn } from './mortgages.js';
import { transferJailCard } from '../operations/jail.js';
import { phaseOf } from '../turn/phase.js';
import { checkMayOffer, checkTerms } from '../operations/trade-terms.js';

function offerShape() {
  const goods = v.optional(v.partial(goodsShape()));
  return v.strictObject({ to: wholeNumber(), give: goods, take: goods });
}

const answerShape = () => v.strictObject({ id: wholeNumber() });

function goodsOf({ cash = 0, squares = [], jailCards = 0 }: Partial<Goods> = {}): Draft<Goods> {
  return { cash, squares: squares.slice(), jailCards };
}

function termsOf({ player, to, give, take }: OfferTradeMove) {
  return { from: player, to, give: goodsOf(give), take: goodsOf(take) };
}

export const offerTrade: RuleOf<'offerTrade'> = {
  shape: /* @__PURE__ */ offerShape(),
  check: (view, move, lookup) =>
    checkMayOffer(view, move.player, lookup) ??
    checkTerms(view, termsOf(move), view.phase.type === 'debt' ? view.phase.amount : 0, lookup),
  play(game, move, context) {
    const { moveNumber: id, phase } = game;
    const { from, to, give, take } = termsOf(move);
    game.turn.offers.push(from);
    context.emit({ type: 'tradeOffered', id, from, to, give, take });
    const debt = phase.type === 'debt' ? debtIn(phase) : null;
    return { type: 'trade', id, from, to, give, take, debt };
  },
};

/** A debt that the offer interrupted is taken up again. */
function closeTrade(
  { id, from, to, debt }: TradePhase,
  result: 'accepted' | 'rejected' | 'cancelled' | 'lapsed',
  context: Context,
): NextPhase {
  context.emit({ type: 'tradeClosed', id, from, to, result });
  return debt ? debtAs('debt', debt) : undefined;
}

function termsStand(view: ClassicView, trade: TradePhase, lookup: Lookup): boolean {
  return isPlaying(view, trade.from) && !checkTerms(view, trade, trade.debt?.amount ?? 0, lookup);
}

export const tradePhase: PhaseRule<TradePhase> = {
  fields: () => ({
    id: wholeNumber(),
    from: wholeNumber(),
    to: wholeNumber(),
    give: goodsShape(),
    take: goodsShape(),
    debt: v.nullable(v.strictObject(debtFields())),
  }),
  awaiting: (_, { to }) => [to],
  answers: (_, { id }, player) =>
    (['rejectTrade', 'acceptTrade', 'cancelTrade'] as const).map((type) => ({ type, player, id })),
  holds: (view, trade, lookup) =>
    (!trade.debt || (trade.debt.debtor === trade.from && isOwed(view, trade.debt))) &&
    termsStand(view, trade, lookup),
  resume(game, trade, context) {
    if (trade.debt && !isOwed(game, trade.debt)) trade.debt = null;
    return termsStand(game, trade, context) ? trade : closeTrade(trade, 'lapsed', context);
  },
};

function checkAnswer(view: ClassicView, move: OfferMove<string>, side: 'from' | 'to'): Refusal {
  const { phase } = view;
  if (phase.type !== 'trade') return wrongPhase(view);
  if (phase.id !== move.id)
    return refuseWith('stale-offer', {}, 'That offer is not the open one.', 'move.id');
  if (phase[side] === move.player) return undefined;
  return refuseWith(
    'not-your-offer',
    { player: phase[side] },
    `Only ${playerOf(view, phase[side]).name} may do that.`,
  );
}

function handOver(game: Game, from: PlayerId, to: PlayerId, goods: Goods, context: Context): void {
  pay(game, from, to, goods.cash, 'trade', null, context);
  for (const square of goods.squares) transferDeed(game, square, to, context);
  for (let card = 0; card < goods.jailCards; card++) transferJailCard(game, from, to, context);
}

export const acceptTrade: RuleOf<'acceptTrade'> = {
  shape: /* @__PURE__ */ answerShape(),
  check: (view, move) => checkAnswer(view, move, 'to'),
  play(game, _, context) {
    const trade = phaseOf(game, 'trade');
    const { from, to, give, take } = trade;
    const next = closeTrade(trade, 'accepted', context);
    handOver(game, from, to, give, context);
    handOver(game, to, from, take, context);
    pay(game, from, BANK, interestOn(game, take.squares, context), 'interest', null, context);
    pay(game, to, BANK, interestOn(game, give.squares, context), 'interest', null, context);
    return next;
  },
};

export const rejectTrade: RuleOf<'rejectTrade'> = {
  shape: /* @__PURE__ */ answerShape(),
  check: (view, move) => checkAnswer(view, move, 'to'),
  play: (game, _, context) => closeTrade(phaseOf(game, 'trade'), 'rejected', context),
};

export const cancelTrade: RuleOf<'cancelTrade'> = {
  shape: /* @__PURE__ */ answerShape(),
  check: (view, move) => checkAnswer(view, move, 'from'),
  play: (game, _, context) => closeTrade(phaseOf(game, 'trade'), 'cancelled', context),
};
