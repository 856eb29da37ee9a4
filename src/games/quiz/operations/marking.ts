// How a question ends: with a mark, with a pass, or dropped at no cost.

import { playerOf } from '../../../core/kit/players.js';
import { clone } from '../../../core/model/json.js';
import { BANK, type PlayerId, type Tagged } from '../../../core/model/state.js';
import { pay } from '../../../core/play/payments.js';
import { isAttempt } from '../model/context.js';
import type { QuizPassed } from '../model/events.js';
import type { Challenge, Game, Marking } from '../model/game.js';
import { LEVELS } from '../model/levels.js';
import type { QuizAttempt } from '../model/types.js';
import { liftBlock } from './blocks.js';
import { countQuestion } from './records.js';
import { revealClosed } from './reveal.js';
import { isFinished, penaltyFor, rentOn, skipsTo, stealOn, worthOf } from './stakes.js';
import { moveToken } from './tokens.js';

export function payRent(game: Game, player: PlayerId, square: number): void {
  const rent = rentOn(game, square, player);
  pay(game, player, game.view.squares[square].owner, rent, 'rent', square);
}

export function pass(game: Game, cause: QuizPassed['cause']): void {
  const { id: player, square } = playerOf(game.view, game.view.current);
  game.now.emit({ type: 'passed', player, square, cause });
  payRent(game, player, square);
}

function solve(game: Game, challenge: Challenge): void {
  const { square: at, level, player } = challenge;
  const square = game.now.state.squares[at];
  const { owner: previousOwner, solved: opened } = square;
  const [worth, steal] = [worthOf(game, challenge), stealOn(game, at)];
  square.owner = player;
  square.solved = LEVELS.indexOf(level) + 1;
  game.now.emit({ type: 'solved', player, square: at, level, previousOwner });
  pay(game, BANK, player, worth, 'answer', at);
  pay(game, previousOwner, player, steal, 'steal', at);
  if (isFinished(square)) liftBlock(game, at);
  revealClosed(game.now.state, at, opened, game.now);
}

/** The phases that the game has still to finish: the one asked for, and any that are suspended. */
export function openPhases({ now }: Game): Tagged[] {
  const { asked, kept } = now.progress;
  const suspended = now.state.agenda.flatMap((step) => (step.type === 'resume' ? step.phase : []));
  return [asked ?? [], kept ?? [], suspended].flat();
}

/** Drops any open question at no cost, so the tokens that have done nothing yet go back. */
export function dropAttempt(game: Game, attempt: QuizAttempt | undefined): void {
  if (!attempt) return;
  const { state } = game.now;
  state.hidden.answer = null;
  if (attempt.extraTry) moveToken(game, 'tokenReturned', 'extraTry');
  if (skipsTo(attempt.level, state.squares[attempt.square])) {
    moveToken(game, 'tokenReturned', 'skipLevel');
  }
}

export const openAttempt = (game: Game) => openPhases(game).find(isAttempt);

/** Settles the open question, however it got its mark. */
export function mark(game: Game, attempt: QuizAttempt, marking: Marking): void {
  const { now } = game;
  const { square, level, question, extraTry } = attempt;
  const { result, gaveUp = false, feedback = null } = marking;
  const { current: player, hidden } = now.state;
  const challenge = { square, level, player };
  now.emit({ type: 'marked', player, square, level, result, gaveUp, feedback });
  hidden.answer = null;
  if (result !== 'void') hidden.cards[hidden.asked][result][player - 1]++;

  if (result === 'void') {
    dropAttempt(game, attempt);
  } else if (result === 'wrong' && extraTry) {
    now.ask({
      type: 'answer',
      square,
      level,
      question: clone(question),
      extraTry: false,
      retry: true,
    });
  } else {
    const penalty = penaltyFor(game, challenge);
    countQuestion(game, challenge, result);
    if (result === 'right') solve(game, challenge);
    else pay(game, player, BANK, penalty, 'penalty', square);
  }
  game.rulebook.hooks.onMarked?.(game, { ...challenge, result });
}
