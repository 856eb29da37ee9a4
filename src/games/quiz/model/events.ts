import type {
  ActionEvent,
  GameEnded,
  Moved,
  Paid,
  Rolled,
  TurnEnded,
} from '../../../core/model/events.js';
import type { PlayerId, Tagged } from '../../../core/model/state.js';
import type { QuizVerdict } from './moves.js';
import type { AskedQuestion, Level, RevealedQuestion } from './question.js';
import type { QuizToken } from './rules.js';

/** Why a player gained or lost points. */
export type QuizPaymentReason = 'start' | 'answer' | 'penalty' | 'steal' | 'rent' | 'award';

/** Why a quiz ended. */
export type QuizEndReason = 'board-cleared' | 'vote' | 'nobody-left' | 'max-rounds' | 'host';

/** Something that a player did, or that happened to them. */
export interface QuizPlayerEvent<Type extends string> extends Tagged<Type> {
  /** Which player. */
  readonly player: PlayerId;
}

/** Something that a player did on or to a square. */
export interface QuizSquareEvent<Type extends string> extends QuizPlayerEvent<Type> {
  /** Which square. */
  readonly square: number;
}

/** A player gained a token, spent one, or got one back because an attempt was cancelled. */
export interface QuizTokenEvent<Type extends string> extends QuizPlayerEvent<Type> {
  /** Which token. */
  readonly token: QuizToken;
}

/** A player was asked a question. */
export interface QuizAsked extends QuizSquareEvent<'asked'> {
  /** The level attempted. */
  readonly level: Level;
  /** The question, without its right answer. */
  readonly question: AskedQuestion;
}

/**
 * An answer was sent to the host. The event omits the answer, so that other players cannot learn
 * it.
 */
export interface QuizSubmitted extends QuizSquareEvent<'submitted'> {
  /** The `id` that the host's `verdict` move must include. */
  readonly id: number;
}

/** An answer was marked, or the player gave up. */
export interface QuizMarked extends QuizSquareEvent<'marked'> {
  /** The level attempted. */
  readonly level: Level;
  /** How the answer was marked. If the player gave up, the result is `wrong`. */
  readonly result: QuizVerdict;
  /** Whether the player gave up instead of answering. */
  readonly gaveUp: boolean;
  /** The host's comment on the answer, or `null`. */
  readonly feedback: string | null;
}

/** A player solved a level, and owns the square. */
export interface QuizSolved extends QuizSquareEvent<'solved'> {
  /** The level that was solved. This level and the levels below it are now closed. */
  readonly level: Level;
  /** Who owned the square before, or 0. */
  readonly previousOwner: PlayerId;
}

/** A player declined a question square, or could not attempt it. Any rent follows. */
export interface QuizPassed extends QuizSquareEvent<'passed'> {
  /** Whether the player chose to pass, or had to because the square was blocked or finished. */
  readonly cause: 'choice' | 'blocked' | 'finished';
}

/** A question that was asked cannot be asked again, so its right answer can now be shown. */
export interface QuizKeyRevealed extends Tagged<'keyRevealed'> {
  /** The question, with its right answer and its explanation. */
  readonly question: RevealedQuestion;
}

/** A player is out of the game. */
export interface QuizDisqualified extends QuizPlayerEvent<'disqualified'> {
  /** Why the player is out: a score below zero, or the host's `removePlayer` move. */
  readonly cause: 'score' | 'host';
}

/** Something that happened in the quiz. The player of `blockLifted` is the one who blocked. */
export type QuizEvent =
  | Rolled
  | Moved<'roll' | 'host'>
  | Paid<QuizPaymentReason>
  | QuizTokenEvent<'tokenGained'>
  | QuizTokenEvent<'tokenSpent'>
  | QuizTokenEvent<'tokenReturned'>
  | QuizAsked
  | QuizSubmitted
  | QuizMarked
  | QuizSolved
  | QuizPassed
  | QuizKeyRevealed
  | QuizSquareEvent<'blocked'>
  | QuizSquareEvent<'blockLifted'>
  | QuizPlayerEvent<'voted'>
  | QuizPlayerEvent<'voteWithdrawn'>
  | QuizPlayerEvent<'turnSkipped'>
  | QuizDisqualified
  | Extract<ActionEvent, Tagged<'renamed'>>
  | TurnEnded
  | GameEnded<QuizEndReason>;
