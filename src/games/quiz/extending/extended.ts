// The types of an extended quiz: the quiz's own, each widened by what the extensions bring.

import type {
  CodeOf,
  DataByName,
  EventOf,
  ExtensionTypes,
  MoveOf,
  OptionsByName,
  Part,
  PhaseOf,
  SomeOptionsByName,
  StepOf,
} from '../../../core/extending/declared.js';
import type { ActionEvent, GameEnded, Paid } from '../../../core/model/events.js';
import type { ExtendedFields, SharedStep } from '../../../core/rules/state.js';
import type { QuizEvent, QuizPaymentReason } from '../model/events.js';
import type { QuizErrorCode, QuizErrorParams, QuizMove } from '../model/moves.js';
import type { QuizQueries } from '../model/queries.js';
import type { QuizParsedRules, QuizRules, QuizRulesInput, QuizSquareKind } from '../model/rules.js';
import type { AnyQuizView, QuizHidden, QuizPhase, QuizPosition } from '../model/types.js';

export type SiteOf<Types extends ExtensionTypes> = Part<Types, 'site'> & {
  readonly kind: string;
  readonly name?: string;
};

export type ReasonOf<Types extends ExtensionTypes> =
  QuizPaymentReason | (Part<Types, 'reason'> & string);

/** The rules of an extended quiz. */
export interface ExtendedQuizRules<Types extends ExtensionTypes> extends Omit<QuizRules, 'board'> {
  /** The kind of each square, from Start. */
  readonly board: readonly (QuizSquareKind | SiteOf<Types>['kind'])[];
  /** Each extension's settings, under its name. */
  readonly extensions: OptionsByName<Types>;
}

/** The rules of an extended quiz that differ from the defaults. */
export interface ExtendedQuizRulesInput<Types extends ExtensionTypes>
  extends Omit<QuizRulesInput, 'board'> {
  /** The squares, from Start. Give an extension's square as an object if it has a name or fields. */
  readonly board?: readonly (QuizSquareKind | SiteOf<Types>['kind'] | SiteOf<Types>)[];
  /** Any of each extension's settings, under its name. */
  readonly extensions?: SomeOptionsByName<Types>;
}

export type ExtendedQuizEvent<Types extends ExtensionTypes> =
  QuizEvent | ActionEvent | GameEnded | Paid<ReasonOf<Types>> | EventOf<Types>;

/** An extended quiz, as someone may see it. */
export interface ExtendedQuizView<Name extends string, Types extends ExtensionTypes>
  extends Omit<AnyQuizView, keyof ExtendedFields<unknown>>,
    ExtendedFields<DataByName<Types>> {
  readonly variant: Name;
  /** The complete rules, with each extension's settings. */
  readonly rules: ExtendedQuizRules<Types>;
  readonly phase: QuizPhase | PhaseOf<Types>;
  readonly agenda: readonly (SharedStep<QuizPhase | PhaseOf<Types>> | StepOf<Types>)[];
  readonly events: readonly ExtendedQuizEvent<Types>[];
}

/** A whole extended quiz. */
export interface ExtendedQuizState<Name extends string, Types extends ExtensionTypes>
  extends ExtendedQuizView<Name, Types> {
  /** The secrets, which `viewFor` leaves out. */
  readonly hidden: QuizHidden & {
    /** Each extension's secrets, under its name. */
    readonly extensions: Readonly<Record<string, unknown>>;
  };
}

/** An extended quiz's types, for `Variant` and `Engine`. */
export interface ExtendedQuizTypes<Name extends string, Types extends ExtensionTypes> {
  /** The whole state. */
  state: ExtendedQuizState<Name, Types>;
  /** What someone may see. */
  view: ExtendedQuizView<Name, Types>;
  /** Its moves. */
  move: QuizMove | MoveOf<Types>;
  /** What `createGame` takes as `rules`. */
  rules: ExtendedQuizRulesInput<Types>;
  /** The rules with their questions. */
  parsedRules: ExtendedQuizRules<Types> & Pick<QuizParsedRules, 'questions'>;
  /** A game mid-way, which may give any extension's data. */
  position: QuizPosition & { readonly extensions?: Partial<DataByName<Types>> };
  /** Its own error codes. */
  code: QuizErrorCode | CodeOf<Types>;
  /** The `params` of the quiz's errors. */
  params?: QuizErrorParams;
  /** The queries that its engine offers. */
  queries?: QuizQueries<AnyQuizView>;
}
