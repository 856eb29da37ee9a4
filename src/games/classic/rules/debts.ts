import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import type { Lookup, PhaseRule, Refusal, RuleOf } from '../model/game.js';
import type { ClassicPhase, Debt, DebtPhase } from '../model/phases.js';
import { debtFields } from '../model/shapes.js';
import type { ClassicView } from '../model/state.js';
import { phaseOf } from '../turn/phase.js';
import { goBankrupt } from '../operations/bankruptcy.js';
import { checkCash, wrongPhase } from '../operations/checks.js';
import { meansOf } from '../operations/holdings.js';
import { isOwed, payOff } from '../operations/charges.js';

/** The debt that a phase is waiting for, even while its debtor's offer is open. */
export function debtAwaited(phase: ClassicPhase): Debt | null {
  if (phase.type === 'debt') return phase;
  return phase.type === 'trade' ? phase.debt : null;
}

export const debtPhase: PhaseRule<DebtPhase> = {
  fields: debtFields,
  awaiting: (_, { debtor }) => [debtor],
  answers: (_view, _phase, player) => [
    { type: 'payDebt', player },
    { type: 'declareBankruptcy', player },
  ],
  holds: isOwed,
};

export function canCover(view: ClassicView, { debtor, amount }: Debt, lookup: Lookup): boolean {
  return meansOf(view, debtor, lookup) >= amount;
}

function checkDebtor(view: ClassicView, { debtor }: Debt, player: PlayerId): Refusal {
  if (debtor === player) return undefined;
  return refuseWith(
    'not-your-turn',
    { player: debtor, awaitedFor: 'debt' },
    `The debt is ${playerOf(view, debtor).name}’s.`,
  );
}

export const payDebt: RuleOf<'payDebt'> = {
  check(view, { player }) {
    const { phase } = view;
    if (phase.type !== 'debt') return wrongPhase(view);
    return checkDebtor(view, phase, player) ?? checkCash(view, player, phase.amount);
  },
  play: (game, _, context) => payOff(game, phaseOf(game, 'debt'), context),
};

export const declareBankruptcy: RuleOf<'declareBankruptcy'> = {
  check(view, { player }, lookup) {
    const { phase } = view;
    if (phase.type !== 'debt') return wrongPhase(view);
    return (
      checkDebtor(view, phase, player) ??
      (canCover(view, phase, lookup)
        ? refuseWith('can-still-pay', {}, 'Selling and mortgaging would cover this debt.')
        : undefined)
    );
  },
  play: (game, { player }, context) =>
    goBankrupt(game, player, phaseOf(game, 'debt').creditor, false, context),
};
