import type {
  ExtendedQuizGame,
  ExtendedQuizReader,
  QuizExtension,
} from '../../../games/quiz/extending/extension.js';
import type {
  PlayerId,
  QuizAnswer,
  QuizAttemptMove,
  QuizVerdict,
  QuizVerdictMove,
} from '../../../games/quiz/index.js';
import type { Buckets } from './buckets.js';

/** One member's answer to the last question. */
export interface MemberAnswer {
  /** The member's id. */
  readonly member: string;
  /** The team that they were in when they answered. */
  readonly player: PlayerId;
  /** What they answered. */
  readonly answer: QuizAnswer;
  /** `null` until the question has closed and the answer is marked. */
  readonly result: QuizVerdict | null;
  /** The host's words for this member, if any. */
  readonly feedback: string | null;
}

/** How the open question stands, or else the last question. */
export interface WholeClassData {
  /** Who has answered. */
  readonly answered: Buckets<{ readonly member: string }>;
  /** How many have answered. */
  readonly answerCount: number;
  /** How many members can still answer, while the question is open. */
  readonly waitingFor: number;
  /** The options that `showCounts` can count. The list is empty until such a question is marked. */
  readonly countable: readonly string[];
  /** How many chose each option, once the host has sent `showCounts`. */
  readonly counts: readonly { readonly option: string; readonly count: number }[] | null;
  /** Only in a member's view: whether they can answer now. */
  readonly mayAnswer?: boolean;
  /** Only in a member's view: their latest answer, if they gave one. */
  readonly own?: MemberAnswer;
  /** Only in the host's view, while the game waits for verdicts: every answer. */
  readonly answers?: readonly MemberAnswer[];
}

/** What the members have answered. */
export interface WholeClassSecrets {
  /** The answers to the current try. */
  readonly answers: Buckets<MemberAnswer>;
  /** During and after an extra try, the answers to the first try. */
  readonly firstTry: Buckets<MemberAnswer> | null;
  /** The members at the time that the question was asked. */
  readonly asked: readonly string[];
}

/** A move or an event that concerns one member. */
type About<Type extends string, Fields = unknown> = Readonly<
  { type: Type; player: PlayerId; member: string } & Fields
>;

/** The types of {@link wholeClass}. */
export interface WholeClassTypes {
  /** Its name. */
  name: 'wholeClass';
  /** The game that it extends. */
  extends: 'quiz';
  /** How the question stands. */
  data: WholeClassData;
  /** The answers. */
  hidden: WholeClassSecrets;
  /** `answer` is a member's move, `attempt` and `pass` are a team's, and the others are the host's. */
  move:
    | About<'addMember', { name: string; target?: PlayerId }>
    | About<'removeMember'>
    | About<'renameMember', { name: string }>
    | About<'moveMember', { target: PlayerId }>
    | About<'answer', { answer: QuizAnswer }>
    | (QuizVerdictMove & { readonly member?: string })
    | QuizAttemptMove
    | { readonly type: 'pass'; readonly player: PlayerId }
    | { readonly type: 'closeQuestion'; readonly player: PlayerId }
    | { readonly type: 'showCounts'; readonly player: PlayerId };
  /** No event holds an answer, or a member's mark. */
  event:
    | About<'memberAdded', { name: string }>
    | About<'memberRemoved', { name: string }>
    | About<'memberRenamed', { name: string; from: string }>
    | About<'memberMoved', { name: string }>
    | About<'memberAnswered'>
    | { readonly type: 'questionClosed'; readonly answerCount: number }
    | { readonly type: 'countsShown'; readonly counts: NonNullable<WholeClassData['counts']> };
  /** Its reasons for refusing a move. */
  code: WholeClassErrorCode;
}

/** The reasons for which {@link wholeClass} refuses a move. */
export type WholeClassErrorCode =
  | 'unknown-member'
  | 'member-exists'
  | 'unknown-team'
  | 'class-full'
  | 'already-answered'
  | 'other-teams-try'
  | 'not-answered'
  | 'nothing-to-count';

export type Game = ExtendedQuizGame<WholeClassTypes>;
export type Reader = ExtendedQuizReader<WholeClassTypes>;
export type Moves = NonNullable<QuizExtension<WholeClassTypes>['moves']>;
