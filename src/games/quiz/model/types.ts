import type { Outcome, Player, PlayerId, Square, Tagged } from '../../../core/model/state.js';
import type { RuleHidden, RuleView, SharedStep } from '../../../core/rules/state.js';
import type { QuizEndReason, QuizEvent } from './events.js';
import type { QuizAnswer, QuizErrorCode, QuizErrorParams, QuizMove } from './moves.js';
import type { QuizQueries } from './queries.js';
import type { AskedQuestion, Level, Question } from './question.js';
import type { QuizParsedRules, QuizRules, QuizRulesInput, QuizToken } from './rules.js';

export type * from './events.js';
export type * from './moves.js';

/** A player's turns, and the questions that they have faced. Rent, steals and corners are no part of it. */
export interface QuizRecord {
  /** How many turns they have had. */
  readonly turns: number;
  /** How many questions they have answered, given up or passed by choice. An extra try is one question. */
  readonly questions: number;
  /** How many of those they got right. */
  readonly right: number;
  /** The worth of their right answers, less their penalties. */
  readonly earned: number;
  /** The worth of all those questions. */
  readonly possible: number;
}

/** The questions that one member of a team has faced. */
export interface MemberRecord extends Omit<QuizRecord, 'turns'> {
  /** The member's id. */
  readonly member: string;
  /** How many they got wrong. The rest had no answer. */
  readonly wrong: number;
}

/** A player of the quiz, or a team. */
export interface QuizPlayer extends Player {
  /** Never rounded. */
  readonly score: number;
  /** Whether they are out, by a score below zero or by the host's word. */
  readonly disqualified: boolean;
  /** How many they hold of each token. */
  readonly tokens: Readonly<Record<QuizToken, number>>;
  /** Whether their vote to end the game stands. */
  readonly votedToEnd: boolean;
  /** What their grade is made from. */
  readonly record: QuizRecord;
}

/** A square of the quiz. `rules.board` says which kind it is. */
export interface QuizSquare extends Square {
  /** How many levels are closed, from 0 to 3. */
  readonly solved: number;
  /** Whose block lies on it, or 0. */
  readonly blockedBy: PlayerId;
  /** `null` for a corner, and where the questions name no topic. */
  readonly topic: string | null;
}

/** The player has landed on a question square, and must `attempt` or `pass`. */
export interface QuizChoosePhase extends Tagged<'choose'> {
  /** Where they stand. */
  readonly square: number;
}

/** A question that is open. */
export interface QuizAttempt {
  /** Where it is asked. */
  readonly square: number;
  /** The level attempted. */
  readonly level: Level;
  /** What is asked. */
  readonly question: AskedQuestion;
  /** Whether an extra try makes a wrong answer free. */
  readonly extraTry: boolean;
  /** Whether this is the second answer of an extra try, when the player may `pass`. */
  readonly retry: boolean;
}

/** The player must `answer` or `giveUp`. */
export interface QuizAnswerPhase extends Tagged<'answer'>, QuizAttempt {}

/** An answer waits for the host's `verdict`. */
export interface QuizVerdictPhase extends Tagged<'verdict'>, QuizAttempt {
  /** What the verdict must name: the `moveNumber` of the answer. */
  readonly id: number;
}

/** What the quiz is waiting for. */
export type QuizPhase =
  Tagged<'roll'> | QuizChoosePhase | QuizAnswerPhase | QuizVerdictPhase | Tagged<'over'>;

/** What the host needs to mark the open question. */
export interface QuizMarking {
  /** The whole question: key, explanation, `id` and `meta`. */
  readonly question: Question;
  /** The answer that waits for a verdict, or `null` before there is one. */
  readonly answer: QuizAnswer | null;
}

/** A quiz, as someone may see it. */
export interface QuizView extends RuleView {
  readonly variant: 'quiz';
  readonly family: 'quiz';
  readonly rules: QuizRules;
  readonly players: readonly QuizPlayer[];
  readonly squares: readonly QuizSquare[];
  readonly phase: QuizPhase;
  readonly agenda: readonly SharedStep<QuizPhase>[];
  readonly events: readonly QuizEvent[];
  readonly outcome: Outcome<QuizEndReason> | null;
  /** Only in `viewFor(state, 'host')`, and only while a question is open. */
  readonly marking?: QuizMarking;
}

/** A view of the quiz or of any game that extends it, whose squares and phases may be its own. */
export interface AnyQuizView extends RuleView, Pick<QuizView, 'marking'> {
  readonly family: 'quiz';
  readonly rules: Omit<QuizRules, 'board'> & {
    /** The kind of each square, from Start. */
    readonly board: readonly string[];
  };
  readonly players: readonly QuizPlayer[];
  readonly squares: readonly QuizSquare[];
}

/** A whole quiz, or a whole game that extends it. */
export interface AnyQuizState extends AnyQuizView {
  /** The questions, their keys and the tally. */
  readonly hidden: QuizHidden;
}

/** The mark that a typed answer got when it was first played. */
export interface RecordedMark {
  /** The number of the move that gave the answer. */
  readonly moveNumber: number;
  /** What was typed. */
  readonly answer: string;
  /** The indexes of the cards for which it was right. */
  readonly rightFor: readonly number[];
}

/** A question that was dealt, with its tally. */
export interface QuizCard {
  /** As it was given. */
  readonly question: Question;
  /** The `moveNumber` at which it was last asked, or 0. */
  readonly askedAt: number;
  /** How many right answers each player gave, in turn order. */
  readonly right: readonly number[];
  /** How many wrong ones. */
  readonly wrong: readonly number[];
  /** How many of the members' own answers were right and wrong, if members have answered it. */
  readonly byMembers?: { readonly right: number; readonly wrong: number };
}

/** The quiz's secrets. */
export interface QuizHidden extends RuleHidden {
  /** The questions dealt to this game, each once. */
  readonly cards: readonly QuizCard[];
  /** By square and then by level, the indexes of the cards that can be asked there. */
  readonly piles: readonly (readonly (readonly number[])[])[];
  /** The index of the card last asked, which is the open question if there is one. */
  readonly asked: number;
  /** The answer that waits for a verdict. */
  readonly answer: QuizAnswer | null;
  /** What the members' own grades are made from. */
  readonly memberRecords?: readonly MemberRecord[];
  /** Answers in a stored history that would get another mark if they were marked again. */
  readonly recordedMarks?: readonly RecordedMark[];
}

/** A whole quiz. */
export interface QuizState extends QuizView {
  /** The questions, their keys and the tally. Read them through the library's queries. */
  readonly hidden: QuizHidden;
}

/** A player in a {@link QuizPosition}. */
export interface QuizPlayerPosition
  extends Partial<Pick<QuizPlayer, 'score' | 'square' | 'disqualified'>> {
  /** How many they hold of each token. */
  readonly tokens?: Partial<Record<QuizToken, number>>;
}

/** A quiz mid-way, with a roll awaited. */
export interface QuizPosition {
  /** Whose turn it is. */
  readonly current?: PlayerId;
  /** The current round, from 1. */
  readonly round?: number;
  /** In turn order. */
  readonly players?: readonly QuizPlayerPosition[];
  /** By square number. A square with an owner and no `solved` is solved to easy. */
  readonly squares?: Readonly<Record<number, Partial<Omit<QuizSquare, 'topic'>>>>;
}

/** The quiz's types, for `Variant` and `Engine`. */
export interface QuizTypes {
  /** The whole state. */
  state: QuizState;
  /** What someone may see. */
  view: QuizView;
  /** Its moves. */
  move: QuizMove;
  /** What `createGame` takes as `rules`. */
  rules: QuizRulesInput;
  /** The rules with their questions. */
  parsedRules: QuizParsedRules;
  /** A game mid-way. */
  position: QuizPosition;
  /** Its own error codes. */
  code: QuizErrorCode;
  /** Their `params`. */
  params?: QuizErrorParams;
  /** The queries that its engine offers. */
  queries?: QuizQueries<AnyQuizView>;
}
