import * as v from 'valibot';
import { chargeRentShape, checkVisit } from '../../../core/kit/arrivals.js';
import { noSuchPlayer } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { type Context, checkIn, checkPhase, type Game, type RulesFor } from '../model/context.js';
import { QUESTION_LIMITS } from '../setup/parse-question.js';
import { carryOn, endTurn, finish } from './ending.js';
import { dropAttempt, mark } from './marking.js';
import { disqualify, payRent } from './points.js';
import { missTurn } from './turns.js';

type HostMove = 'verdict' | 'skipTurn' | 'removePlayer' | 'endGame' | 'chargeRent';

/** A player who has rolled has had their turn, or stalling on a hard question would lift a grade. */
function dropTurn(game: Game, context: Context): void {
  if (game.phase.type === 'roll') missTurn(game, game.current);
  dropAttempt(game, context);
}

export const hostRules = (): RulesFor<HostMove> => ({
  verdict: {
    by: 'host',
    shape: v.strictObject({
      id: wholeNumber(),
      result: v.picklist(['right', 'wrong', 'void']),
      feedback: v.optional(v.pipe(v.string(), v.maxLength(QUESTION_LIMITS.passage))),
    }),
    check: ({ phase }, { id }) =>
      phase.type === 'verdict' && phase.id === id
        ? undefined
        : refuseWith(
            'stale-verdict',
            { id },
            `Answer ${id} is not waiting for a verdict.`,
            'move.id',
          ),
    play: (game, { result, feedback }, context) => mark(game, { result, feedback }, context),
  },
  skipTurn: {
    by: 'host',
    check: () => undefined,
    play(game, _, context) {
      context.emit({ type: 'turnSkipped', player: game.current });
      dropTurn(game, context);
      endTurn(game, context);
    },
  },
  removePlayer: {
    by: 'host',
    shape: v.strictObject({ target: wholeNumber() }),
    check: (view, { target }) =>
      view.players[target - 1] ? checkIn(view, target) : noSuchPlayer(target, 'move.target'),
    play(game, { target }, context) {
      if (target === game.current) dropTurn(game, context);
      disqualify(game, target, 'host', context);
      carryOn(game, context);
    },
  },
  endGame: {
    by: 'host',
    check: () => undefined,
    play(game, _, context) {
      dropAttempt(game, context);
      finish(game, 'host', context);
    },
  },
  chargeRent: {
    by: 'host',
    shape: chargeRentShape(),
    check: (view, move) =>
      checkVisit(view, move) ?? checkIn(view, move.target) ?? checkPhase(view, 'roll'),
    play(game, { target, square }, context) {
      payRent(game, target, square, context);
      carryOn(game, context);
    },
  },
});
