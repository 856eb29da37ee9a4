import { playerOf } from '../../core/kit/players.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import type { Money } from '../model/board.js';
import type { Context, Game, NextPhase } from '../model/context.js';
import type { PaymentReason } from '../model/payments.js';
import type { Debt } from '../model/phases.js';

function feedsJackpot(reason: PaymentReason): boolean {
  return reason === 'tax' || reason === 'fine' || reason === 'card' || reason === 'repairs';
}

/** The only way that cash moves. The payer has it. */
export function pay(
  game: Game,
  from: PlayerId,
  to: PlayerId,
  amount: Money,
  reason: PaymentReason,
  square: number | null,
  context: Context,
): void {
  if (amount === 0) return;
  if (from !== BANK) playerOf(game, from).cash -= amount;
  if (to !== BANK) playerOf(game, to).cash += amount;
  else if (context.rules.freeParkingJackpot && feedsJackpot(reason)) game.jackpot += amount;
  context.emit({ type: 'paid', from, to, amount, reason, square });
}

export function owed(
  debtor: PlayerId,
  creditor: PlayerId,
  amount: Money,
  reason: PaymentReason,
  square: number | null = null,
): Debt {
  return { debtor, creditor, amount, reason, square };
}

/** A debt by itself, out of the phase or the step that carries it. */
export function debtIn({ debtor, creditor, amount, reason, square }: Debt): Debt {
  return owed(debtor, creditor, amount, reason, square);
}

/** A debt as a phase, a step or an event. Spelled out, as a spread is many times slower. */
export function debtAs<const Type extends string>(type: Type, debt: Debt) {
  const { debtor, creditor, amount, reason, square } = debt;
  return { type, debtor, creditor, amount, reason, square };
}

export function payOff(game: Game, debt: Debt, context: Context): undefined {
  pay(game, debt.debtor, debt.creditor, debt.amount, debt.reason, debt.square, context);
}

/** A charge that cash covers is paid at once; any other opens a debt. */
export function charge(game: Game, debt: Debt, context: Context): NextPhase {
  if (playerOf(game, debt.debtor).cash >= debt.amount) return payOff(game, debt, context);
  context.emit(debtAs('debtOpened', debt));
  return debtAs('debt', debt);
}

/** Puts a charge on top of the agenda. */
export function chargeNext(game: Game, debt: Debt): void {
  game.hidden.agenda.push(debtAs('charge', debt));
}
