import { playerOf } from '../../core/kit/players.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import { dropBidder, openAuction } from '../deals/auction.js';
import { closeTrade } from '../deals/trade.js';
import type { Context, Game, NextPhase, Rule } from '../model/context.js';
import type { Debt } from '../model/phases.js';
import { goBankrupt } from './bankruptcy.js';
import { canCover, openDebt } from './debt.js';
import { debtIn, pay, payOff } from './money.js';

/** Settles a leaver's debt if they can cover it, and gives whom they are then bankrupt to. */
function settleUp(game: Game, debt: Debt, context: Context): PlayerId {
  if (!canCover(game, debt, context)) return debt.creditor;
  // The bank is about to take the whole estate, so it pays out just what the debt still needs.
  const shortfall = Math.max(debt.amount - playerOf(game, debt.debtor).cash, 0);
  pay(game, BANK, debt.debtor, shortfall, 'bankruptcy', null, context);
  payOff(game, debt, context);
  return BANK;
}

function involves(debt: Debt | null, player: PlayerId): boolean {
  return debt?.debtor === player || debt?.creditor === player;
}

/** What is left of the business in hand, once a player has gone. */
function businessWithout(game: Game, leaver: PlayerId, context: Context): NextPhase {
  const { phase, current } = game;
  switch (phase.type) {
    case 'debt':
      return involves(phase, leaver) ? undefined : phase;
    case 'trade':
      if (involves(phase.debt, leaver)) phase.debt = null;
      return phase.from === leaver || phase.to === leaver
        ? closeTrade(phase, 'lapsed', context)
        : phase;
    case 'auction':
      return phase.leader === leaver
        ? openAuction(game, phase.prize, phase.square, context)
        : dropBidder(game, phase, leaver, context);
    case 'buy':
      return current === leaver ? openAuction(game, 'lot', phase.square, context) : phase;
    case 'rentRoll':
      return current === leaver || game.squares[phase.square].owner === BANK ? undefined : phase;
    case 'payOrDraw':
    case 'bus':
    case 'triples':
      return current === leaver ? undefined : phase;
    case 'roll':
    case 'endTurn':
    case 'over':
      return undefined;
  }
}

/** Open to anyone at any time. */
export const resign: Rule<'resign'> = {
  check: () => undefined,
  play(game, { player }, context) {
    const debt = openDebt(game);
    if (debt?.creditor === player) context.emit({ type: 'debtLapsed', ...debtIn(debt) });
    const creditor = debt?.debtor === player ? settleUp(game, debt, context) : BANK;
    goBankrupt(game, player, creditor, true, context);
    return businessWithout(game, player, context);
  },
};
