import { playerOf } from '../../../core/kit/players.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { pay } from '../../../core/play/payments.js';
import { isPresent } from '../../../core/play/phases.js';
import type { Money } from '../model/board.js';
import type { Game, Reader } from '../model/game.js';
import type { PaymentReason } from '../model/payments.js';
import type { ClassicPhase, Debt } from '../model/phases.js';
import { isPlaying } from './holdings.js';

export function owed(
  debtor: PlayerId,
  creditor: PlayerId,
  amount: Money,
  reason: PaymentReason,
  square: number | null = null,
): Debt {
  return { debtor, creditor, amount, reason, square };
}

/** A copy of the debt that a phase or a step carries. */
export function debtIn({ debtor, creditor, amount, reason, square }: Debt): Debt {
  return owed(debtor, creditor, amount, reason, square);
}

/** A debt as a phase, a step or an event. */
export function debtAs<const Type extends string>(type: Type, debt: Debt) {
  const { debtor, creditor, amount, reason, square } = debt;
  return { type, debtor, creditor, amount, reason, square };
}

/** The debt that a phase is waiting for, even while its debtor's offer of a trade is open. */
export function debtAwaited(phase: ClassicPhase): Debt | null {
  if (phase.type === 'debt') return phase;
  return phase.type === 'trade' ? phase.debt : null;
}

export function payOff(game: Game, { debtor, creditor, amount, reason, square }: Debt): void {
  pay(game, debtor, creditor, amount, reason, square);
}

/** A debtor who has the cash pays at once. Otherwise the game waits for the debt. */
export function demand(game: Game, debt: Debt): void {
  if (playerOf(game.view, debt.debtor).cash >= debt.amount) {
    payOff(game, debt);
  } else {
    game.now.emit(debtAs('debtOpened', debt));
    game.now.ask(debtAs('debt', debt));
  }
}

/** Makes one of the rulebook's own demands, which an extension may take over. */
export function charge(game: Game, debt: Debt): void {
  if (debt.amount > 0 && !game.rulebook.hooks.interceptCharge?.(game, debt)) demand(game, debt);
}

/** Whether a charge names players and a square that the game has, even if a player has left. */
export function isWellFormed({ view }: Reader, { debtor, creditor, square }: Debt): boolean {
  const areSeated = debtor !== BANK && Math.max(debtor, creditor) <= view.players.length;
  return areSeated && debtor !== creditor && (square ?? 0) < view.squares.length;
}

/** A debt lapses when either party leaves. */
export function isOwed(game: Reader, debt: Debt): boolean {
  return (
    isWellFormed(game, debt) && isPlaying(game.view, debt.debtor) && isPresent(game, debt.creditor)
  );
}
