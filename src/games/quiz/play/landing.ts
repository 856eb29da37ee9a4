import * as v from 'valibot';
import { checkVisit, resolveSquareShape } from '../../../core/kit/arrivals.js';
import { checkDice, throwDice } from '../../../core/kit/dice.js';
import { playerOf } from '../../../core/kit/players.js';
import { listOf, wholeNumber } from '../../../core/model/shape.js';
import { BANK } from '../../../core/model/state.js';
import { type Context, checkDue, type Game, type RulesFor } from '../model/context.js';
import type { QuizPassed } from '../model/events.js';
import { liftBlock } from './blocks.js';
import { endTurn } from './ending.js';
import { pay, payRent } from './points.js';
import { isBlockedFor, isFinished } from './stakes.js';
import { moveToken } from './tokens.js';

const START = 0;

export function pass(game: Game, cause: QuizPassed['cause'], context: Context): void {
  const { id: player, square } = playerOf(game, game.current);
  context.emit({ type: 'passed', player, square, cause });
  payRent(game, player, square, context);
  endTurn(game, context);
}

function landOnQuestion(game: Game, at: number, context: Context): void {
  const square = game.squares[at];
  if (isFinished(square)) {
    pass(game, 'finished', context);
  } else if (isBlockedFor(game.current, square)) {
    liftBlock(game, at, context);
    pass(game, 'blocked', context);
  } else {
    game.phase = { type: 'choose', square: at };
  }
}

/** `passes` counts the times that they went by Start without stopping. */
function arrive(
  game: Game,
  to: number,
  passes: number,
  cause: 'roll' | 'host',
  context: Context,
): void {
  const { board, startBonus } = context.rules;
  const mover = playerOf(game, game.current);
  const { id: player, square: from } = mover;
  mover.square = to;
  context.emit({ type: 'moved', player, from, to, direction: 'forward', cause });

  const kind = board[to];
  const bonuses = (startBonus.onPassing ? passes : 0) + (kind === 'start' ? 1 : 0);
  pay(game, BANK, player, bonuses * startBonus.points, 'start', START, context);
  if (kind === 'question') {
    landOnQuestion(game, to, context);
  } else {
    if (kind !== 'start') moveToken(game, 'tokenGained', kind, context);
    endTurn(game, context);
  }
}

export const landingRules = (): RulesFor<'roll' | 'resolveSquare'> => ({
  roll: {
    shape: v.strictObject({ dice: v.optional(listOf(wholeNumber(), 0, 100)) }),
    check: (view, { player, dice }, { rules }) =>
      checkDue(view, player, 'roll') ??
      checkDice(dice, rules.manualDice, rules.dice.count, rules.dice.sides),
    play(game, move, context) {
      const { player, dice = throwDice(game, context.rules.dice) } = move;
      context.emit({ type: 'rolled', player, dice });
      const size = context.rules.board.length;
      const reach = dice.reduce((sum, face) => sum + face, playerOf(game, player).square);
      arrive(game, reach % size, Math.floor((reach - 1) / size), 'roll', context);
    },
  },
  resolveSquare: {
    by: 'host',
    shape: resolveSquareShape(),
    check: (view, move) => checkVisit(view, move) ?? checkDue(view, move.target, 'roll'),
    play: (game, { square, passedGo }, context) =>
      arrive(game, square, passedGo && square !== START ? 1 : 0, 'host', context),
  },
});
