// The types of an extended game: classic's own, each widened by what the extensions bring.

import type {
  CardOf,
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
import type {
  ActionEvent,
  GameEnded,
  Moved,
  Paid,
  PlayerEvent,
} from '../../../core/model/events.js';
import type { Tagged } from '../../../core/model/state.js';
import type { ExtendedFields } from '../../../core/rules/state.js';
import type { Card, ClassicSite, DeckName, NamedSite } from '../model/board.js';
import type { ClassicErrorCode, ClassicErrorParams } from '../model/errors.js';
import type { ClassicEvent } from '../model/events.js';
import type { Face } from '../model/game.js';
import type { ClassicMove, ClassicRollMove } from '../model/moves.js';
import type { PaymentReason } from '../model/payments.js';
import type { ClassicPhase, ClassicStep, Debt, TradePhase } from '../model/phases.js';
import type { ClassicQueries } from '../model/queries.js';
import type { ClassicRules, ClassicRulesInput } from '../model/rules.js';
import type { AnyClassicView, ClassicHidden, ClassicPosition } from '../model/state.js';

export type SiteOf<Types extends ExtensionTypes> = Part<Types, 'site'> & NamedSite<string>;

export type ReasonOf<Types extends ExtensionTypes> =
  PaymentReason | (Part<Types, 'reason'> & string);

/** A roll with the faces of the extensions' dice. Without such dice it is `never`. */
type RollWithFaces<Types extends ExtensionTypes> = [Part<Types, 'die'>] extends [never]
  ? never
  : ClassicRollMove & { readonly [Die in Part<Types, 'die'> & string]?: Face };

type Decks<Types extends ExtensionTypes> = Readonly<
  Record<DeckName, readonly (Card | CardOf<Types>)[]>
>;

/** The rules of an extended game. */
export interface ExtendedRules<Types extends ExtensionTypes>
  extends Omit<ClassicRules, 'board' | 'decks'> {
  /** The squares, from GO. */
  readonly board: readonly (ClassicSite | SiteOf<Types>)[];
  /** The cards. */
  readonly decks: Decks<Types>;
  /** Each extension's settings, under its name. */
  readonly extensions: OptionsByName<Types>;
}

/** The rules of an extended game that differ from the defaults. */
export interface ExtendedRulesInput<Types extends ExtensionTypes>
  extends Omit<ClassicRulesInput, 'board' | 'decks'> {
  /** The squares, from GO. */
  readonly board?: readonly (ClassicSite | SiteOf<Types>)[];
  /** A deck that is left out is the edition's. */
  readonly decks?: Partial<Decks<Types>>;
  /** Any of each extension's settings, under its name. */
  readonly extensions?: SomeOptionsByName<Types>;
}

type ExtendedDebt<Types extends ExtensionTypes> = Omit<Debt, 'reason'> & {
  readonly reason: ReasonOf<Types>;
};

/** What an extended game is waiting for. */
export type ExtendedPhase<Types extends ExtensionTypes> =
  | Exclude<ClassicPhase, Tagged<'debt' | 'trade'>>
  | (Tagged<'debt'> & ExtendedDebt<Types>)
  | (Omit<TradePhase, 'debt'> & { readonly debt: ExtendedDebt<Types> | null })
  | PhaseOf<Types>;

/** Something that happened in an extended game. */
export type ExtendedEvent<Types extends ExtensionTypes> =
  | ClassicEvent
  | ActionEvent
  | Moved<'extension'>
  | PlayerEvent<'jailed', { cause: 'extension' }>
  | PlayerEvent<'released', { by: 'extension' }>
  | GameEnded
  | Paid<ReasonOf<Types>>
  | (Tagged<'debtOpened'> & ExtendedDebt<Types>)
  | (Tagged<'debtLapsed'> & ExtendedDebt<Types>)
  | EventOf<Types>;

/** An extended game, as anyone may see it. */
export interface ExtendedView<Name extends string, Types extends ExtensionTypes>
  extends Omit<AnyClassicView, keyof ExtendedFields<unknown>>,
    ExtendedFields<DataByName<Types>> {
  readonly variant: Name;
  /** The complete rules, with each extension's settings. */
  readonly rules: ExtendedRules<Types>;
  readonly phase: ExtendedPhase<Types>;
  readonly agenda: readonly (ClassicStep | StepOf<Types>)[];
  readonly events: readonly ExtendedEvent<Types>[];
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
  move: ClassicMove | MoveOf<Types> | RollWithFaces<Types>;
  /** What `createGame` takes as `rules`. */
  rules: ExtendedRulesInput<Types>;
  /** A game mid-way, which may give any extension's data. */
  position: ClassicPosition & { readonly extensions?: Partial<DataByName<Types>> };
  /** Its own error codes. */
  code: ClassicErrorCode | CodeOf<Types>;
  /** The `params` of classic's errors. */
  params?: ClassicErrorParams;
  /** The queries that its engine offers. */
  queries?: ClassicQueries;
}
