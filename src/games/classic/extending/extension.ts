import type {
  Complete,
  Declared,
  EventTable,
  ExtensionTypes,
  MoveOf,
  Part,
} from '../../../core/extending/declared.js';
import type { RuleTables } from '../../../core/rules/extension.js';
import type { BuiltInTypes, ClassicFields, ClassicGame, ClassicReader } from '../model/game.js';
import type { ClassicMove } from '../model/moves.js';
import type { ClassicPosition } from '../model/state.js';
import type { ExtendedEvent, ExtendedState, ExtendedView, ReasonOf, SiteOf } from './extended.js';

export interface ClassicRuleTypes<Types extends ExtensionTypes> extends Declared<Types> {
  view: ExtendedView<string, Types>;
  state: ExtendedState<string, Types>;
  position: ClassicPosition;
  site: SiteOf<Types>;
  anyMove: ClassicMove | MoveOf<Types>;
  anyEvent: ExtendedEvent<Types>;
  reason: ReasonOf<Types>;
  reader: GameReader<Types>;
  game: Game<Types>;
}

/** What a function of an extension is given when it may change nothing. */
export interface GameReader<Types extends ExtensionTypes>
  extends ClassicReader<ClassicRuleTypes<Types>> {
  /** This extension's data. */
  readonly data: Part<Types, 'data'>;
}

/** What a function of an extension is given when it may act. */
export interface Game<Types extends ExtensionTypes> extends ClassicGame<ClassicRuleTypes<Types>> {}

/** Every field that an extension of classic can have. */
export interface ClassicExtensionFields<Types extends ExtensionTypes>
  extends ClassicFields<ClassicRuleTypes<Types>>,
    Partial<RuleTables<ClassicRuleTypes<Types>>>,
    EventTable<Types> {}

/** An extension of classic. It must have a rule and a shape for whatever its types name. */
export type Extension<Types extends ExtensionTypes> = Complete<
  Types,
  BuiltInTypes,
  ClassicExtensionFields<Types>
>;
