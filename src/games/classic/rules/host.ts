import { chargeRentShape, checkVisit, resolveSquareShape } from '../../../core/kit/arrivals.js';
import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { checkAtRest, checkDue, checkIn } from '../operations/checks.js';
import { GO } from '../model/board.js';
import type { RuleOf } from '../model/game.js';
import { checkDiceTotal, demandRent, owesRent, rentOn } from '../operations/rent.js';
import { settle } from '../turn/landing.js';
import { placeToken } from '../operations/movement.js';
import { useRoll } from './turns.js';

/** An arrival in place of a roll. It is never a double. */
export const resolveSquare: RuleOf<'resolveSquare'> = {
  by: 'host',
  shape: /* @__PURE__ */ resolveSquareShape(),
  check: (view, move, lookup) =>
    checkVisit(view, move) ??
    checkDue(view, move.target, 'roll') ??
    (playerOf(view, move.target).inJail
      ? refuseWith('in-jail', { player: move.target }, 'A prisoner must pay, use a card or roll.')
      : checkDiceTotal(move.square, move.diceTotal, lookup)),
  play(game, { target, square, diceTotal = 0, passedGo }, context) {
    const mover = playerOf(game, target);
    useRoll(game, mover, diceTotal);
    placeToken(game, mover, square, passedGo || square === GO ? 1 : 0, 'host', context);
    return settle(game, mover, context);
  },
};

export const chargeRent: RuleOf<'chargeRent'> = {
  by: 'host',
  shape: /* @__PURE__ */ chargeRentShape(),
  check: (view, move, lookup) =>
    checkVisit(view, move) ??
    checkAtRest(view) ??
    checkIn(view, move.target) ??
    checkDiceTotal(move.square, move.diceTotal, lookup),
  play(game, { target, square, diceTotal = 0 }, context) {
    if (!owesRent(game, target, square, context)) return undefined;
    const rent = rentOn(game, square, target, diceTotal, context);
    return demandRent(game, target, square, rent, context);
  },
};
