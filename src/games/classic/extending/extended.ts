// The types of an extended game: classic's, each widened by what the extensions bring.

import type { GameEnded, Moved, Paid } from '../../../core/model/events.js';
import type { PlayerId, Tagged } from '../../../core/model/state.js';
import type { Card, ClassicSite, DeckName } from '../model/board.js';
import type { ClassicErrorCode, ClassicErrorParams } from '../model/errors.js';
import type { ClassicEvent, PlayerEvent } from '../model/events.js';
import type { ClassicMove } from '../model/moves.js';
import type { ClassicPhase, Debt, TradePhase } from '../model/phases.js';
import type { ClassicRules, ClassicRulesInput } from '../model/rules.js';
import type {
  AnyClassicView,
  ClassicHidden,
  ClassicPosition,
} from '../model/state.js';
import type { CardOf, ExtensionTypes, MoveOf, OptionsOf, Part, ReasonOf, SiteOf } from '../../../extensions/model/types.js';

/** The cards of each deck of an extended game. */
export type ExtendedDecks<Types extends ExtensionTypes> = Readonly<
  Record<DeckName, readonly (Card | CardOf<Types>)[]>
>;

/** The rules of an extended game. */
export interface ExtendedRules<Types extends ExtensionTypes>
  extends Omit<ClassicRules, 'board' | 'decks'> {
  /** The squares, from GO. */
  readonly board: readonly (ClassicSite | SiteOf<Types>)[];
  /** The cards. */
  readonly decks: ExtendedDecks<Types>;
  /** Each extension's settings, under its name. */
  readonly extensions: { readonly [Each in Types as Each['name']]: OptionsOf<Each> };
}

/** The rules of an extended game that differ from the defaults. */
export interface ExtendedRulesInput<Types extends ExtensionTypes>
  extends Omit<ClassicRulesInput, 'board' | 'decks'> {
  /** The squares, from GO. */
  readonly board?: readonly (ClassicSite | SiteOf<Types>)[];
  /** A deck that is left out is the edition's. */
  readonly decks?: Partial<ExtendedDecks<Types>>;
  /** Any of each extension's settings, under its name. */
  readonly extensions?: { readonly [Each in Types as Each['name']]?: Partial<OptionsOf<Each>> };
}

/** Each extension's data, under its name, for those that have any. */
export type DataByName<Types extends ExtensionTypes> = {
  readonly [Each in Types as 'data' extends keyof Each ? Each['name'] : never]: Part<Each, 'data'>;
};

/** A debt in an extended game. */
export interface ExtendedDebt<Types extends ExtensionTypes> extends Omit<Debt, 'reason'> {
  /** What for. */
  readonly reason: ReasonOf<Types>;
}

/** What an extended game is waiting for. */
export type ExtendedPhase<Types extends ExtensionTypes> =
  | Exclude<ClassicPhase, Tagged<'debt' | 'trade'>>
  | (Tagged<'debt'> & ExtendedDebt<Types>)
  | (Omit<TradePhase, 'debt'> & Readonly<Record<'debt', ExtendedDebt<Types> | null>>)
  | (Part<Types, 'phase'> & Tagged);

/** What the actions of any extension can tell, beside classic's events. */
export type ActionEvent =
  | Moved<'extension'>
  | PlayerEvent<'jailed', Record<'cause', 'extension'>>
  | PlayerEvent<'turnMissed'>
  | PlayerEvent<'startsFirst'>
  | PlayerEvent<'renamed', Record<'from' | 'to', string>>
  | GameEnded;

/** Something that happened in an extended game. */
export type ExtendedEvent<Types extends ExtensionTypes> =
  | ClassicEvent
  | ActionEvent
  | Paid<ReasonOf<Types>>
  | (Tagged<'debtOpened'> & ExtendedDebt<Types>)
  | (Tagged<'debtLapsed'> & ExtendedDebt<Types>)
  | (Part<Types, 'event'> & Tagged);

/** An extended game, as anyone may see it. */
export interface ExtendedView<Name extends string, Types extends ExtensionTypes>
  extends AnyClassicView {
  readonly variant: Name;
  readonly rules: ExtendedRules<Types>;
  readonly phase: ExtendedPhase<Types>;
  readonly events: readonly ExtendedEvent<Types>[];
  /** Each extension's data, under its name. */
  readonly extensions: DataByName<Types>;
  /** The `version` of each extension that wrote that data. */
  readonly extensionVersions: Readonly<Record<string, number>>;
  /** Those who will miss a turn, once for each turn. */
  readonly turnsToMiss: readonly PlayerId[];
}

/** A whole extended game. */
export interface ExtendedState<Name extends string, Types extends ExtensionTypes>
  extends ExtendedView<Name, Types> {
  /** The secrets, which `viewFor` leaves out. */
  readonly hidden: ClassicHidden & {
    /** Each extension's secrets, under its name. */
    readonly extensions: Readonly<Record<string, unknown>>;
  };
}

/** An extended game's types, for `Variant` and `Engine`. */
export interface ExtendedTypes<Name extends string, Types extends ExtensionTypes> {
  /** The whole state. */
  state: ExtendedState<Name, Types>;
  /** What anyone may see. */
  view: ExtendedView<Name, Types>;
  /** Its moves. */
  move: ClassicMove | MoveOf<Types>;
  /** What `createGame` takes as `rules`. */
  rules: ExtendedRulesInput<Types>;
  /** A game mid-way, which may give any extension's data. */
  position: ClassicPosition & Partial<Record<'extensions', Partial<DataByName<Types>>>>;
  /** Its own error codes. */
  code: ClassicErrorCode | (Part<Types, 'code'> & string);
  /** The `params` of classic's. */
  params?: ClassicErrorParams;
}
