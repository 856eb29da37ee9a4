import * as v from 'valibot';
import { checkVisit, resolveSquareShape } from '../../../core/kit/arrivals.js';
import { checkDice, throwDice } from '../../../core/kit/dice.js';
import { checkTurn, playerOf } from '../../../core/kit/players.js';
import { listOf, wholeNumber } from '../../../core/model/shape.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { pay } from '../../../core/play/payments.js';
import { endTurnLater } from '../../../core/play/turns.js';
import { checkIn } from '../../../core/rules/refusals.js';
import { nothing } from '../../../core/rules/rulebook.js';
import type { Game, QuizRule } from '../model/game.js';
import type { QuizToken } from '../model/rules.js';
import { liftBlock } from '../operations/blocks.js';
import { pass } from '../operations/marking.js';
import { isBlockedFor, isFinished } from '../operations/stakes.js';
import { moveToken } from '../operations/tokens.js';

const START = 0;

/** `passes` counts the times that the token went by Start without stopping. */
function arrive(game: Game, to: number, passes: number, cause: 'roll' | 'host'): void {
  const { now, rules, rulebook } = game;
  const mover = playerOf(now.state, now.state.current);
  const { id: player, square: from } = mover;
  mover.square = to;
  mover.record.turns++;
  now.emit({ type: 'moved', player, from, to, direction: 'forward', cause });
  // The turn passes by itself once the square is settled.
  endTurnLater(game, player);

  const { points, onPassing } = rules.startBonus;
  const bonuses = (onPassing ? passes : 0) + (to === START ? 1 : 0);
  pay(game, BANK, player, bonuses * points, 'start', START);
  rulebook.hooks.onLanded?.(game, player, to);
  const site = { ...rules.sites?.[to], kind: rules.board[to] };
  const rule = rulebook.squares.get(site.kind);
  rule?.land(game.as(rule.owner), player, site, nothing);
}

function landOnQuestion(game: Game, player: PlayerId): void {
  const { square } = playerOf(game.view, player);
  const held = game.view.squares[square];
  if (isFinished(held)) {
    pass(game, 'finished');
  } else if (isBlockedFor(player, held)) {
    liftBlock(game, square);
    pass(game, 'blocked');
  } else {
    game.now.ask({ type: 'choose', square });
  }
}

const giving = (token: QuizToken) => ({
  land: (game: Game) => moveToken(game, 'tokenGained', token),
});

/** Rolling, moving, and what each square does. */
export const board: QuizRule = {
  name: 'board',
  version: 1,
  squares: {
    start: { land() {} },
    extraTry: giving('extraTry'),
    skipLevel: giving('skipLevel'),
    block: giving('block'),
    question: { land: landOnQuestion },
  },
  phases: { roll: {} },
  moves: {
    roll: {
      during: 'roll',
      shape: v.strictObject({ dice: v.optional(listOf(wholeNumber(), 0, 100)) }),
      check: ({ rules }, { dice }) =>
        checkDice(dice, rules.manualDice, rules.dice.count, rules.dice.sides),
      play(game, move) {
        const { now, rules, view } = game;
        const { player, dice = throwDice(now.state, rules.dice) } = move;
        now.emit({ type: 'rolled', player, dice });
        const size = rules.board.length;
        const reach = dice.reduce((sum, face) => sum + face, playerOf(view, player).square);
        arrive(game, reach % size, Math.floor((reach - 1) / size), 'roll');
      },
      examples: ({ rules }, player) => [
        rules.manualDice
          ? { type: 'roll', player, dice: Array.from({ length: rules.dice.count }, () => 1) }
          : { type: 'roll', player },
      ],
    },
    resolveSquare: {
      during: 'roll',
      by: 'host',
      shape: resolveSquareShape(),
      check: (game, move) =>
        checkVisit(game.view, move) ??
        checkIn(game, move.target) ??
        checkTurn(game.view, move.target),
      play: (game, { square, passedGo }) =>
        arrive(game, square, passedGo && square !== START ? 1 : 0, 'host'),
    },
  },
};
