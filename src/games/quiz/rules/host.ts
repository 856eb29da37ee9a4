import * as v from 'valibot';
import { chargeRentShape, checkVisit } from '../../../core/kit/arrivals.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { BANK } from '../../../core/model/state.js';
import { checkTarget, hostRule, skipTurn } from '../../../core/play/host-controls.js';
import { pay } from '../../../core/play/payments.js';
import { checkIn } from '../../../core/rules/refusals.js';
import { attemptOf, isAttempt } from '../model/context.js';
import type { QuizRule } from '../model/game.js';
import { dropAttempt, payRent } from '../operations/marking.js';

/** The controls that classic's `hostControls` has, and those that only a teacher needs. */
export const host: QuizRule = {
  name: hostRule.name,
  version: 1,
  moves: {
    ...hostRule.moves,
    // A question is no debt, so the host may skip a turn in the middle of one.
    skipTurn: {
      during: 'any',
      by: 'host',
      keepsPhase: true,
      play(game, _, phase) {
        skipTurn(game);
        if (phase.type === 'choose' || isAttempt(phase)) game.now.closePhase();
        dropAttempt(game, attemptOf({ phase }));
      },
    },
    award: {
      during: 'any',
      by: 'host',
      shape: v.strictObject({
        target: wholeNumber(),
        amount: v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6)),
      }),
      check: checkTarget,
      play(game, { target, amount }) {
        if (amount > 0) pay(game, BANK, target, amount, 'award');
        else pay(game, target, BANK, -amount, 'award');
      },
    },
    chargeRent: {
      during: 'rest',
      by: 'host',
      shape: chargeRentShape(),
      check: (game, move) => checkVisit(game.view, move) ?? checkIn(game, move.target),
      play: (game, { target, square }) => payRent(game, target, square),
    },
  },
};
