import { BANK, type PlayerId } from '../model/state.js';
import type { Game } from '../rules/game.js';

/** The only way that money or points move. */
export function pay(
  game: Game,
  from: PlayerId,
  to: PlayerId,
  amount: number,
  reason: string,
  square: number | null = null,
): void {
  if (amount === 0 || from === to) return;
  const { base, hooks } = game.rulebook;
  if (from !== BANK) base.addMoney(game, from, -amount);
  if (to !== BANK) base.addMoney(game, to, amount);
  const paid = { type: 'paid', from, to, amount, reason, square } as const;
  game.now.emit(paid);
  hooks.onPaid?.(game, paid);
}
