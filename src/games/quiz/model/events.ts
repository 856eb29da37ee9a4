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

/** Why points changed hands. */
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

/** A player gained a token, spent one, or had one back from an attempt that did not count. */
export interface QuizTokenEvent<Type extends string> extends QuizPlayerEvent<Type> {
  /** Which token. */
  readonly token: QuizToken;
}

/** A question was put. */
export interface QuizAsked extends QuizSquareEvent<'asked'> {
  /** The level attempted. */
  readonly level: Level;
  /** Without its key. */
  readonly question: AskedQuestion;
}

/** An answer went to the host. What it says is not told, as a right one would give the key away. */
export interface QuizSubmitted extends QuizSquareEvent<'submitted'> {
  /** What the verdict must name. */
  readonly id: number;
}

/** An answer was marked, or the player gave up. */
export interface QuizMarked extends QuizSquareEvent<'marked'> {
  /** The level attempted. */
  readonly level: Level;
  /** Giving up is `wrong`. */
  readonly result: QuizVerdict;
  /** Whether there was no answer. */
  readonly gaveUp: boolean;
  /** The host's words, if any. */
  readonly feedback: string | null;
}

/** A player solved a level, and owns the square. */
export interface QuizSolved extends QuizSquareEvent<'solved'> {
  /** It is now closed, as are those below. */
  readonly level: Level;
  /** Who owned the square before, or 0. */
  readonly previousOwner: PlayerId;
}

/** A player declined a question square, or could not attempt it. Any rent follows. */
export interface QuizPassed extends QuizSquareEvent<'passed'> {
  /** Whether they chose to, or could not attempt it. */
  readonly cause: 'choice' | 'blocked' | 'finished';
}

/** A question that was asked can be asked no more, so its key may be shown. */
export interface QuizKeyRevealed extends Tagged<'keyRevealed'> {
  /** With its key and explanation. */
  readonly question: RevealedQuestion;
}

/** A player is out. */
export interface QuizDisqualified extends QuizPlayerEvent<'disqualified'> {
  /** A score below zero, or the host's `removePlayer`. */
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
