import * as v from 'valibot';
import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { pay } from '../../../core/play/payments.js';
import type { ClassicRule, Game, Reader } from '../model/game.js';
import type { OfferMove, OfferTradeMove } from '../model/moves.js';
import type { Goods, TradePhase } from '../model/phases.js';
import { debtFields, goodsShape } from '../model/shapes.js';
import { debtAs, debtIn, isOwed } from '../operations/charges.js';
import { interestOn, isPlaying, transferDeed } from '../operations/holdings.js';
import { transferJailCard } from '../operations/jail.js';
import { checkMayOffer, checkTerms } from '../operations/trade-terms.js';

function goodsOf({ cash = 0, squares = [], jailCards = 0, items }: Partial<Goods> = {}): Goods {
  const goods = { cash, squares: squares.slice(), jailCards };
  const listed = items ? Object.entries(items).filter(([, count]) => count > 0) : [];
  return listed.length > 0 ? { ...goods, items: Object.fromEntries(listed) } : goods;
}

function termsOf({ player, to, give, take }: OfferTradeMove) {
  return { from: player, to, give: goodsOf(give), take: goodsOf(take) };
}

function termsStand(game: Reader, trade: TradePhase): boolean {
  return isPlaying(game.view, trade.from) && !checkTerms(game, trade, trade.debt?.amount ?? 0);
}

/** If the offer interrupted a debt, the game waits for that debt again. */
function closeTrade(
  { now }: Game,
  { id, from, to, debt }: TradePhase,
  result: 'accepted' | 'rejected' | 'cancelled' | 'lapsed',
): void {
  now.emit({ type: 'tradeClosed', id, from, to, result });
  if (debt) now.ask(debtAs('debt', debt));
}

function handOver(game: Game, from: PlayerId, to: PlayerId, goods: Goods): void {
  pay(game, from, to, goods.cash, 'trade');
  for (const square of goods.squares) transferDeed(game, square, to);
  for (let card = 0; card < goods.jailCards; card++) transferJailCard(game, from, to);
  for (const [name, count] of Object.entries(goods.items ?? {})) {
    game.rulebook.hooks.transferItems?.(game, { name, count, from, to });
  }
}

function accept(game: Game, trade: TradePhase): void {
  const { from, to, give, take } = trade;
  closeTrade(game, trade, 'accepted');
  handOver(game, from, to, give);
  handOver(game, to, from, take);
  pay(game, from, BANK, interestOn(game, take.squares), 'interest');
  pay(game, to, BANK, interestOn(game, give.squares), 'interest');
}

/** The rule of a move that one side of the open offer makes. */
function answer<const Type extends string>(
  type: Type,
  side: 'from' | 'to',
  close: (game: Game, trade: TradePhase) => void,
) {
  return {
    during: 'trade',
    by: 'anyone',
    shape: v.strictObject({ id: wholeNumber() }),
    check({ view }: Reader, { id, player }: OfferMove<Type>, trade: TradePhase) {
      if (trade.id !== id) {
        return refuseWith('stale-offer', {}, 'That offer is not the open one.', 'move.id');
      }
      if (trade[side] === player) return undefined;
      const message = `Only ${playerOf(view, trade[side]).name} may do that.`;
      return refuseWith('not-your-offer', { player: trade[side] }, message);
    },
    play: (game: Game, _: OfferMove<Type>, trade: TradePhase) => close(game, trade),
    examples: ({ view: { phase } }: Reader, player: PlayerId) =>
      phase.type === 'trade' ? [{ type, player, id: phase.id }] : [],
  } as const;
}

/** Players exchange cash, unbuilt lots, jail cards and extensions' items. */
export const trading: ClassicRule = {
  name: 'trading',
  version: 1,
  keepsOdds: true,
  enabled: (rules) => rules.trading,
  phases: {
    trade: {
      shape: v.strictObject({
        id: wholeNumber(),
        from: wholeNumber(),
        to: wholeNumber(),
        give: goodsShape(),
        take: goodsShape(),
        debt: v.nullable(v.strictObject(debtFields())),
      }),
      awaiting: ({ to }) => [to],
      isValid: (game, trade) =>
        (!trade.debt || (trade.debt.debtor === trade.from && isOwed(game, trade.debt))) &&
        termsStand(game, trade),
      resume(game, suspended) {
        const { debt } = suspended;
        const trade = debt && !isOwed(game, debt) ? { ...suspended, debt: null } : suspended;
        if (termsStand(game, trade)) game.now.ask(trade);
        else closeTrade(game, trade, 'lapsed');
      },
    },
  },
  moves: {
    offerTrade: {
      during: 'any',
      // The offer takes the place of any debt, and carries it.
      keepsPhase: true,
      shape: v.strictObject({
        to: wholeNumber(),
        give: v.optional(v.partial(goodsShape())),
        take: v.optional(v.partial(goodsShape())),
      }),
      check: (game, move, phase) =>
        checkMayOffer(game, move.player) ??
        checkTerms(game, termsOf(move), phase.type === 'debt' ? phase.amount : 0),
      play({ now }, move, phase) {
        const { moveNumber: id, turn } = now.state;
        const { from, to, give, take } = termsOf(move);
        const debt = phase.type === 'debt' ? debtIn(phase) : null;
        turn.offers.push(from);
        now.emit({ type: 'tradeOffered', id, from, to, give, take });
        now.closePhase();
        now.ask({ type: 'trade', id, from, to, give, take, debt });
      },
    },
    rejectTrade: answer('rejectTrade', 'to', (game, trade) => closeTrade(game, trade, 'rejected')),
    acceptTrade: answer('acceptTrade', 'to', accept),
    cancelTrade: answer('cancelTrade', 'from', (game, trade) =>
      closeTrade(game, trade, 'cancelled'),
    ),
  },
};
