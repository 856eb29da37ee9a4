import type {
  Complete,
  Declared,
  EventTable,
  ExtensionTypes,
  MoveOf,
  Part,
} from '../../../core/extending/declared.js';
import type { RuleTables } from '../../../core/rules/extension.js';
import type { BuiltInTypes, QuizFields, QuizGame, QuizReader } from '../model/game.js';
import type { QuizMove } from '../model/moves.js';
import type { QuizPosition } from '../model/types.js';
import type {
  ExtendedQuizEvent,
  ExtendedQuizState,
  ExtendedQuizView,
  ReasonOf,
  SiteOf,
} from './extended.js';

export interface QuizRuleTypes<Types extends ExtensionTypes> extends Declared<Types> {
  view: ExtendedQuizView<string, Types>;
  state: ExtendedQuizState<string, Types>;
  position: QuizPosition;
  site: SiteOf<Types>;
  anyMove: QuizMove | MoveOf<Types>;
  anyEvent: ExtendedQuizEvent<Types>;
  reason: ReasonOf<Types>;
  reader: ExtendedQuizReader<Types>;
  game: ExtendedQuizGame<Types>;
}

/** What a function of a quiz's extension is given when it may change nothing. */
export interface ExtendedQuizReader<Types extends ExtensionTypes>
  extends QuizReader<QuizRuleTypes<Types>> {
  /** This extension's data. */
  readonly data: Part<Types, 'data'>;
}

/** What a function of a quiz's extension is given when it may act. */
export interface ExtendedQuizGame<Types extends ExtensionTypes>
  extends QuizGame<QuizRuleTypes<Types>> {}

/** Every field that an extension of the quiz can have. */
export interface QuizExtensionFields<Types extends ExtensionTypes>
  extends QuizFields<QuizRuleTypes<Types>>,
    Partial<Omit<RuleTables<QuizRuleTypes<Types>>, 'cards'>>,
    EventTable<Types> {
  /** The game that it extends. */
  readonly extends: 'quiz';
}

/** An extension of the quiz. It must have a rule and a shape for whatever its types name. */
export type QuizExtension<Types extends ExtensionTypes> = Complete<
  Types,
  BuiltInTypes,
  QuizExtensionFields<Types>
>;
