import { chargeRentShape, checkVisit, resolveSquareShape } from '../../../core/kit/arrivals.js';
import { checkTurn, playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { checkIn } from '../../../core/rules/refusals.js';
import { GO } from '../model/board.js';
import type { ClassicRule } from '../model/game.js';
import { useRoll } from '../operations/dice.js';
import { moveToken, paySalary, settle } from '../operations/movement.js';
import { chargeRent, checkDiceTotal } from '../operations/rent.js';

/** The host's moves behind `resolveSquare` and `chargeRent`, for apps that move tokens themselves. */
export const hostVisits: ClassicRule = {
  name: 'hostVisits',
  version: 1,
  keepsOdds: true,
  moves: {
    resolveSquare: {
      during: 'roll',
      by: 'host',
      shape: resolveSquareShape(),
      check: (game, move) =>
        checkVisit(game.view, move) ??
        checkTurn(game.view, move.target) ??
        (playerOf(game.view, move.target).inJail
          ? refuseWith(
              'in-jail',
              { player: move.target },
              'A prisoner must pay, use a card or roll.',
            )
          : checkDiceTotal(game, move.square, move.diceTotal)),
      // The arrival takes the place of a roll, and is never a double.
      play(game, { target, square, diceTotal = 0, passedGo }) {
        useRoll(game, diceTotal);
        moveToken(game, target, square, 'forward', 'host');
        if (passedGo || square === GO) paySalary(game, target, 1, square);
        settle(game, target, square);
      },
    },
    chargeRent: {
      during: 'rest',
      by: 'host',
      shape: chargeRentShape(),
      check: (game, move) =>
        checkVisit(game.view, move) ??
        checkIn(game, move.target) ??
        checkDiceTotal(game, move.square, move.diceTotal),
      play: (game, { target, square, diceTotal = 0 }) =>
        chargeRent(game, target, square, diceTotal),
    },
  },
};
