// The `game` that a rule of the quiz is given, and the hooks that such a rule can have.

import type { PlayerId } from '../../../core/model/state.js';
import type { Setup } from '../../../core/play/context.js';
import type { RuleFields, RuleTypes, SomeRuleTables } from '../../../core/rules/extension.js';
import type {
  ComposedHooks,
  Rulebook,
  SharedActions,
  SharedOperations,
  SharedReader,
} from '../../../core/rules/game.js';
import type { SharedStep } from '../../../core/rules/state.js';
import type { QuizEvent, QuizPaymentReason } from './events.js';
import type { QuizErrorCode, QuizMove, QuizVerdict } from './moves.js';
import type { Level, Question } from './question.js';
import type { QuizRules, QuizSquareKind } from './rules.js';
import type { QuizAttempt, QuizPhase, QuizPosition, QuizState, QuizView } from './types.js';

/** A level of a square that a player attempts, or could attempt. */
export interface Challenge {
  /** The square. */
  readonly square: number;
  /** The level. */
  readonly level: Level;
  /** The player. */
  readonly player: PlayerId;
}

/** How the open question is marked. */
export interface Marking {
  /** `void` ends the attempt at no cost. */
  readonly result: QuizVerdict;
  /** Whether there was no answer. The default is `false`. */
  readonly gaveUp?: boolean;
  /** The host's words, which the whole table sees. */
  readonly feedback?: string;
}

/** How one member did on a question. */
export interface MemberMark {
  /** The member's id. */
  readonly member: string;
  /** `pass` is for a member who gave no answer. */
  readonly result: 'right' | 'wrong' | 'pass';
}

/** What a function that changes nothing can read in the quiz. */
export interface QuizReader<Types extends RuleTypes> extends SharedReader<Types> {
  /** What a right answer would gain, under every rule's hooks. */
  worthOf(challenge: Challenge): number;
  /** @internal */
  readonly rulebook: QuizRulebook;
}

/** Operations that take effect at once in the quiz. */
export interface QuizOperations<Types extends RuleTypes> extends SharedOperations<Types> {
  /** The open question with its key, or else the last question that was asked. */
  readonly question: Question;
  /** Marks the current player's attempt, with all that follows. Call it in a move that closes its phase. */
  mark(attempt: QuizAttempt, marking: Marking): void;
  /** Counts the open question toward some members' own grades, for `classReport`. Call it before `mark`. */
  countForMembers(attempt: QuizAttempt, marks: readonly MemberMark[]): void;
}

/** What a rule of the quiz can do. */
export interface QuizGame<Types extends RuleTypes> extends QuizReader<Types>, SharedActions<Types> {
  /** Operations that take effect at once, and are not queued. */
  readonly now: QuizOperations<Types>;
}

/** The hooks that only the quiz calls. Those that give a value change nothing. */
export interface QuizHooks<Types extends RuleTypes> {
  /** Changes what a right answer gains. The penalty, `stakesFor` and the grades follow it. */
  worth?(amount: number, challenge: Challenge, game: Types['reader']): number;
  /** Changes what a pass on another player's square costs. */
  rent?(
    amount: number,
    visit: { square: number; owner: PlayerId; visitor: PlayerId },
    game: Types['reader'],
  ): number;
  /** Runs after each mark, before the turn passes and before the game can end. */
  onMarked?(game: Types['game'], mark: Challenge & { readonly result: QuizVerdict }): void;
}

/** Every field of a rule of the quiz, except the tables. */
export interface QuizFields<Types extends RuleTypes> extends RuleFields<Types>, QuizHooks<Types> {}

/** The built-in rules are written with the quiz's own types, and pass an extension's along unread. */
export interface BuiltInTypes {
  name: string;
  view: QuizView;
  state: QuizState;
  position: QuizPosition;
  options: unknown;
  data: unknown;
  hidden: unknown;
  phase: QuizPhase;
  move: QuizMove;
  step: SharedStep<QuizPhase>;
  event: QuizEvent;
  site: { readonly kind: QuizSquareKind };
  card: never;
  anyMove: QuizMove;
  anyEvent: QuizEvent;
  reason: QuizPaymentReason;
  code: QuizErrorCode;
  reader: Reader;
  game: Game;
}

export interface Reader extends QuizReader<BuiltInTypes> {}
export interface Game extends QuizGame<BuiltInTypes> {}

export interface QuizRule extends QuizFields<BuiltInTypes>, SomeRuleTables<BuiltInTypes> {}

export interface QuizRulebook extends Rulebook {
  readonly hooks: ComposedHooks & QuizHooks<BuiltInTypes>;
}

export type QuizSetup = Setup<QuizRules, QuizRulebook>;
