import * as v from 'valibot';
import { checkSquare } from '../../../../core/kit/arrivals.js';
import { checkTurn, playerOf } from '../../../../core/kit/players.js';
import { refuseWith } from '../../../../core/model/errors.js';
import { listOf, wholeNumber } from '../../../../core/model/shape.js';
import { checkDue, wrongPhase } from '../../operations/checks.js';
import type { PhaseRule, RuleOf } from '../../model/game.js';
import type { BusPhase } from '../../model/phases.js';
import { wrap } from '../../model/places.js';
import { squareShape } from '../../model/shapes.js';
import type { ClassicView } from '../../model/state.js';
import { advance } from '../../turn/landing.js';
import { awaitCurrent } from '../../turn/phase.js';

const isFree = (view: ClassicView) => !playerOf(view, view.current).inJail;

export const busPhase: PhaseRule<BusPhase> = {
  fields: () => ({ steps: listOf(wholeNumber(1, 1000), 1, 3) }),
  awaiting: awaitCurrent,
  answers: (_, phase, player) => phase.steps.map((steps) => ({ type: 'takeBus', player, steps })),
  holds: isFree,
};

const busShape = () => v.strictObject({ steps: wholeNumber() });

export const takeBus: RuleOf<'takeBus'> = {
  shape: /* @__PURE__ */ busShape(),
  check(view, { player, steps }) {
    const { phase } = view;
    if (phase.type !== 'bus') return wrongPhase(view);
    if (player !== view.current || phase.steps.includes(steps)) return checkTurn(view, player);
    return refuseWith(
      'invalid-steps',
      { steps: phase.steps },
      `The bus goes ${phase.steps.join(' or ')} squares.`,
      'move.steps',
    );
  },
  play: (game, { player, steps }, context) =>
    advance(game, playerOf(game, player), steps, 'speedDie', context),
};

export const triplesPhase: PhaseRule = {
  awaiting: awaitCurrent,
  answers: ({ squares }, _, player) =>
    squares.map((_, square) => ({ type: 'moveTo', player, square })),
  holds: isFree,
};

/** After triples. The token goes forward, so a salary is due if it passes GO. */
export const moveTo: RuleOf<'moveTo'> = {
  shape: /* @__PURE__ */ squareShape(),
  check: (view, { player, square }) =>
    checkDue(view, player, 'triples') ?? checkSquare(view, square),
  play(game, { player, square }, context) {
    const mover = playerOf(game, player);
    return advance(
      game,
      mover,
      wrap(square - mover.square, game.squares.length),
      'speedDie',
      context,
    );
  },
};
