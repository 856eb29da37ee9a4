import * as v from 'valibot';
import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import { resumePhase } from '../../../core/play/phases.js';
import type { ClassicRule, Reader } from '../model/game.js';
import type { Debt } from '../model/phases.js';
import { debtFields, squareShape } from '../model/shapes.js';
import { startAuction } from '../operations/auction.js';
import { canCover, goBankrupt, leaveGame } from '../operations/bankruptcy.js';
import { charge, debtIn, isOwed, isWellFormed, payOff } from '../operations/charges.js';
import { checkCash, type Refusal } from '../operations/checks.js';
import { isForSale } from '../operations/holdings.js';
import { assetsOf } from '../operations/worth.js';

function checkDebtor({ view }: Reader, { debtor }: Debt, player: PlayerId): Refusal {
  if (debtor === player) return undefined;
  const message = `The debt is ${playerOf(view, debtor).name}’s.`;
  return refuseWith('not-your-turn', { player: debtor, awaitedFor: 'debt' }, message);
}

/** Debts, bankruptcy and resignation. */
export const debts: ClassicRule = {
  name: 'debts',
  version: 1,
  keepsOdds: true,
  phases: {
    debt: {
      shape: v.strictObject(debtFields()),
      awaiting: ({ debtor }) => [debtor],
      answers: (game, _, player) => [
        { type: 'payDebt', player },
        ...assetsOf(game, player).flatMap(({ move }) => move ?? []),
        { type: 'declareBankruptcy', player },
      ],
      isValid: isOwed,
    },
  },
  moves: {
    payDebt: {
      during: 'debt',
      by: 'anyone',
      check: (game, { player }, debt) =>
        checkDebtor(game, debt, player) ?? checkCash(game, player, debt.amount),
      play: (game, _, debt) => payOff(game, debt),
    },
    declareBankruptcy: {
      during: 'debt',
      by: 'anyone',
      check: (game, { player }, debt) =>
        checkDebtor(game, debt, player) ??
        (canCover(game, debt)
          ? refuseWith('can-still-pay', {}, 'Selling and mortgaging would cover this debt.')
          : undefined),
      play: (game, { player }, { creditor }) => goBankrupt(game, player, creditor),
    },
    resign: {
      during: 'any',
      keepsPhase: true,
      listOrder: Number.MAX_SAFE_INTEGER,
      play(game, { player }, phase) {
        const { now, rulebook } = game;
        now.closePhase();
        leaveGame(game, player, phase);
        if (rulebook.base.isAtRest(phase)) return;
        // If the game is about to end, the phase is needed only if an extension plays on.
        if (now.progress.ending) now.defer({ type: 'resume', phase });
        else resumePhase(game, phase);
      },
    },
  },
  steps: {
    charge: {
      shape: v.strictObject(debtFields()),
      play(game, step) {
        if (isOwed(game, step)) charge(game, debtIn(step));
      },
      isValid: isWellFormed,
    },
    auction: {
      shape: squareShape(),
      play(game, { square }) {
        if (isForSale(game, square)) startAuction(game, 'lot', square);
      },
      isValid: ({ tables }, { square }) => Boolean(tables.places[square]?.isLot),
    },
  },
};
