import { playerOf } from '../../../core/kit/players.js';
import { BANK } from '../../../core/model/state.js';
import { isIn } from '../model/context.js';
import type { QuizRule } from '../model/game.js';
import { disqualify } from '../operations/points.js';

/** A payment is always made in full. A score below zero then puts the payer out at once. */
export const disqualification: QuizRule = {
  name: 'disqualification',
  version: 1,
  onPaid(game, { from }) {
    const payer = from === BANK ? undefined : playerOf(game.view, from);
    if (payer && payer.score < 0 && isIn(payer)) disqualify(game, from, 'score');
  },
};
