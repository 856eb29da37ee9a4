import { castDraft } from 'immer';
import { clone } from '../../../core/model/json.js';
import { BANK } from '../../../core/model/state.js';
import { attemptOf, type Context, type Game } from '../model/context.js';
import type { QuizMarked } from '../model/events.js';
import { LEVELS } from '../model/levels.js';
import type { QuizAttempt } from '../model/types.js';
import { liftBlock } from './blocks.js';
import { endTurn } from './ending.js';
import { pay } from './points.js';
import { revealClosed } from './reveal.js';
import { isFinished, penaltyAt, skipsTo, stealOn } from './stakes.js';
import { moveToken } from './tokens.js';

function solve(game: Game, { square: at, level }: QuizAttempt, context: Context): void {
  const player = game.current;
  const square = game.squares[at];
  const { owner: previousOwner, solved: opened } = square;
  const steal = stealOn(square, context.rules);
  square.owner = player;
  square.solved = LEVELS.indexOf(level) + 1;
  context.emit({ type: 'solved', player, square: at, level, previousOwner });
  pay(game, BANK, player, context.rules.worth[level], 'answer', at, context);
  pay(game, previousOwner, player, steal, 'steal', at, context);
  if (isFinished(square)) liftBlock(game, at, context);
  revealClosed(game, at, opened, context);
}

/** Drops any open question at no cost, so the tokens that have done nothing yet go back. */
export function dropAttempt(game: Game, context: Context): void {
  const attempt = attemptOf(game);
  if (!attempt) return;
  game.hidden.answer = null;
  if (attempt.extraTry) moveToken(game, 'tokenReturned', 'extraTry', context);
  if (skipsTo(attempt.level, game.squares[attempt.square])) {
    moveToken(game, 'tokenReturned', 'skipLevel', context);
  }
}

/** Settles the open question, however it came by its mark. */
export function mark(
  game: Game,
  { result, gaveUp = false, feedback = null }: Pick<QuizMarked, 'result'> & Partial<QuizMarked>,
  context: Context,
): void {
  const attempt = attemptOf(game);
  if (!attempt) return;
  const { square, level, question, extraTry } = attempt;
  const { current: player, hidden } = game;
  context.emit({ type: 'marked', player, square, level, result, gaveUp, feedback });
  hidden.answer = null;
  if (result !== 'void') hidden.cards[hidden.asked][result][player - 1]++;

  if (result === 'wrong' && extraTry) {
    const again = castDraft(clone(question));
    game.phase = { type: 'answer', square, level, question: again, extraTry: false, retry: true };
    return;
  }
  if (result === 'right') solve(game, attempt, context);
  else if (result === 'void') dropAttempt(game, context);
  else pay(game, player, BANK, penaltyAt(level, context.rules), 'penalty', square, context);
  endTurn(game, context);
}
