import { playerOf } from '../../../core/kit/players.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import type { Context, Game, RuleOf } from '../model/game.js';
import type { ClassicPhase, Debt } from '../model/phases.js';
import { isAtRest, resume } from '../turn/phase.js';
import { suspendedPhases } from '../turn/steps.js';
import { goBankrupt } from '../operations/bankruptcy.js';
import { canCover, debtAwaited } from '../rules/debts.js';
import { debtAs, isOwed, pay, payOff } from '../operations/charges.js';

/** Settles a leaver's debt if they can cover it, and gives whom they are then bankrupt to. */
function settleUp(game: Game, debt: Debt, context: Context): PlayerId {
  if (!canCover(game, debt, context)) return debt.creditor;
  // The bank is about to take the whole estate, so it pays out just what the debt still needs.
  const shortfall = Math.max(debt.amount - playerOf(game, debt.debtor).cash, 0);
  pay(game, BANK, debt.debtor, shortfall, 'bankruptcy', null, context);
  payOff(game, debt, context);
  return BANK;
}

/** Takes a player out of the game, in the middle of any debts that play is waiting for. */
export function leave(
  game: Game,
  player: PlayerId,
  waiting: readonly ClassicPhase[],
  context: Context,
): undefined {
  const debts = waiting
    .flatMap((phase) => debtAwaited(phase) ?? [])
    .filter((debt) => isOwed(game, debt));
  for (const debt of debts) if (debt.creditor === player) context.emit(debtAs('debtLapsed', debt));
  const own = debts.find(({ debtor }) => debtor === player);
  goBankrupt(game, player, own ? settleUp(game, own, context) : BANK, true, context);
}

/** Open to anyone at any time. */
export const resign: RuleOf<'resign'> = {
  check: () => undefined,
  play(game, { player }, context) {
    leave(game, player, [game.phase, ...suspendedPhases(game)], context);
    return isAtRest(game) ? undefined : resume(game, game.phase, context);
  },
};
