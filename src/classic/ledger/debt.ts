import { playerOf } from '../../core/kit/players.js';
import { refuse } from '../../core/model/errors.js';
import type { PlayerId } from '../../core/model/state.js';
import { type Lookup, phaseOf, type Refusal, type Rule } from '../model/context.js';
import type { Debt } from '../model/phases.js';
import type { ClassicView } from '../model/state.js';
import { goBankrupt } from './bankruptcy.js';
import { checkCash, wrongPhase } from './checks.js';
import { meansOf } from './holdings.js';
import { payOff } from './money.js';

/** The debt that play is waiting for, even while its debtor's offer is open. */
export function openDebt({ phase }: ClassicView): Debt | null {
  if (phase.type === 'debt') return phase;
  return phase.type === 'trade' ? phase.debt : null;
}

export function canCover(view: ClassicView, { debtor, amount }: Debt, lookup: Lookup): boolean {
  return meansOf(view, debtor, lookup) >= amount;
}

function checkDebtor(view: ClassicView, { debtor }: Debt, player: PlayerId): Refusal {
  if (debtor === player) return undefined;
  return refuse('not-your-turn', `The debt is ${playerOf(view, debtor).name}’s.`);
}

export const payDebt: Rule<'payDebt'> = {
  check(view, { player }, lookup) {
    const { phase } = view;
    if (phase.type !== 'debt') return wrongPhase(view);
    return checkDebtor(view, phase, player) ?? checkCash(view, player, phase.amount, lookup);
  },
  play: (game, _, context) => payOff(game, phaseOf(game, 'debt'), context),
};

export const declareBankruptcy: Rule<'declareBankruptcy'> = {
  check(view, { player }, lookup) {
    const { phase } = view;
    if (phase.type !== 'debt') return wrongPhase(view);
    return (
      checkDebtor(view, phase, player) ??
      (canCover(view, phase, lookup)
        ? refuse('can-still-pay', 'Selling and mortgaging would cover this debt.')
        : undefined)
    );
  },
  play: (game, { player }, context) =>
    goBankrupt(game, player, phaseOf(game, 'debt').creditor, false, context),
};
