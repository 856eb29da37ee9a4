import { playerOf } from '../../../core/kit/players.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import type { Money } from '../model/board.js';
import type { Context, Game, NextPhase, StepRule } from '../model/game.js';
import type { PaymentReason } from '../model/payments.js';
import type { Debt } from '../model/phases.js';
import { debtFields } from '../model/shapes.js';
import type { ClassicView, Step } from '../model/state.js';
import { isParty, isPlaying } from './holdings.js';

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
  const paid = { type: 'paid', from, to, amount, reason, square } as const;
  context.emit(paid);
  for (const onPaid of context.tables.hooks.onPaid) onPaid(game, paid, context);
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

/** A debt as a phase, a step or an event. */
export function debtAs<const Type extends string>(type: Type, debt: Debt) {
  const { debtor, creditor, amount, reason, square } = debt;
  return { type, debtor, creditor, amount, reason, square };
}

export function payOff(game: Game, debt: Debt, context: Context): undefined {
  pay(game, debt.debtor, debt.creditor, debt.amount, debt.reason, debt.square, context);
}

/** What cash covers is paid at once; anything more opens a debt. */
export function demand(game: Game, debt: Debt, context: Context): NextPhase {
  if (playerOf(game, debt.debtor).cash >= debt.amount) return payOff(game, debt, context);
  context.emit(debtAs('debtOpened', debt));
  return debtAs('debt', debt);
}

/** One of the rulebook's own demands, which an extension may take over. */
export function charge(game: Game, debt: Debt, context: Context): NextPhase {
  if (debt.amount === 0) return undefined;
  for (const intercept of context.tables.hooks.interceptCharge) {
    if (intercept(game, debt, context)) return undefined;
  }
  return demand(game, debt, context);
}

/** Puts a charge on top of the agenda. */
export function chargeNext(game: Game, debt: Debt): void {
  game.hidden.agenda.push(debtAs('charge', debt));
}

/** What holds of a charge even after one of its parties has left. */
export function isSoundCharge({ players, squares }: ClassicView, debt: Debt): boolean {
  const { debtor, creditor, square } = debt;
  const seated = debtor !== BANK && Math.max(debtor, creditor) <= players.length;
  return seated && debtor !== creditor && (square ?? 0) < squares.length;
}

/** A debt lapses when either party leaves. */
export function isOwed(view: ClassicView, debt: Debt): boolean {
  return isSoundCharge(view, debt) && isPlaying(view, debt.debtor) && isParty(view, debt.creditor);
}

export const chargeStep: StepRule<Step & Debt> = {
  fields: debtFields,
  take: (game, step, context) =>
    isOwed(game, step) ? charge(game, debtIn(step), context) : undefined,
  holds: isSoundCharge,
};
