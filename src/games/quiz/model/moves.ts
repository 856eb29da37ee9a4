import type { ChargeRentMove, ResolveSquareMove } from '../../../core/kit/arrivals.js';
import type { FieldParams, PlayerParams, SquareParams } from '../../../core/model/error-params.js';
import type { Move, PlayerId } from '../../../core/model/state.js';
import type { HostMove } from '../../../core/play/host-controls.js';
import type { Level } from './question.js';
import type { QuizToken } from './rules.js';

/** An option's text, a list of them (for `multi` and `match`), a typed text or a number. */
export type QuizAnswer = string | number | readonly string[];

/** How an answer is marked. `void` ends the attempt at no cost. */
export type QuizVerdict = 'right' | 'wrong' | 'void';

/** Throws the dice and moves. */
export interface QuizRollMove extends Move<'roll'> {
  /** What was thrown, with `rules.manualDice` only. */
  readonly dice?: readonly number[];
}

/** Asks for the square's question, which must then be answered. */
export interface QuizAttemptMove extends Move<'attempt'> {
  /** The default is the open level. One above it spends a skip-level token. */
  readonly level?: Level;
  /** Spends an extra-try token, so that a first wrong answer is free. */
  readonly extraTry?: boolean;
}

/** Answers the open question. */
export interface QuizAnswerMove extends Move<'answer'> {
  /** Options are named by their text, never by their place. */
  readonly answer: QuizAnswer;
}

/** Spends a block token, before rolling. */
export interface QuizBlockMove extends Move<'block'> {
  /** The square that the next other player to land on it cannot attempt. */
  readonly square: number;
}

/** The host marks an answer. */
export interface QuizVerdictMove extends Move<'verdict'> {
  /** The `id` of the `verdict` phase, so that a late verdict cannot hit another answer. */
  readonly id: number;
  /** The mark. */
  readonly result: QuizVerdict;
  /** Shown to the whole table. */
  readonly feedback?: string;
}

/** The host gives a player points, or takes points away. An award never changes a grade that goes by answers. */
export interface QuizAwardMove extends Move<'award'> {
  /** Who gets the points. */
  readonly target: PlayerId;
  /** How many. A negative amount takes points away. */
  readonly amount: number;
}

/** A move of the quiz. Those from `verdict` on are the host's. */
export type QuizMove =
  | QuizRollMove
  | QuizAttemptMove
  | QuizAnswerMove
  | Move<'giveUp'>
  | Move<'pass'>
  | QuizBlockMove
  | Move<'voteToEnd'>
  | Move<'withdrawVote'>
  | QuizVerdictMove
  | HostMove
  | QuizAwardMove
  | ResolveSquareMove
  | ChargeRentMove;

/** The quiz's own reasons for refusing a move. */
export type QuizErrorCode =
  | 'no-token'
  | 'level-closed'
  | 'cannot-block'
  | 'invalid-answer'
  | 'stale-verdict'
  | 'already-voted'
  | 'not-voted';

/** The `params` of each of those errors. */
export interface QuizErrorParams {
  /** The player, and the token that they lack. */
  'no-token': PlayerParams & Readonly<Record<'token', QuizToken>>;
  /** The level. */
  'level-closed': Readonly<Record<'level', Level>>;
  /** The square, and why not. */
  'cannot-block': SquareParams & Readonly<Record<'obstacle', 'corner' | 'finished' | 'blocked'>>;
  /** What an answer must be. */
  'invalid-answer': FieldParams;
  /** The `id` that the verdict named. */
  'stale-verdict': Readonly<Record<'id', number>>;
  /** The player. */
  'already-voted': PlayerParams;
  /** The player. */
  'not-voted': PlayerParams;
}
