// The words in which the rulebook is written. A rule is given the tables of rules, so these types
// refer to one another.

import type { Draft } from 'immer';
import type * as v from 'valibot';
import type { CoreErrorCode, RuleError } from '../../../core/model/errors.js';
import type { Emitter, GameEnded, Moved, Paid } from '../../../core/model/events.js';
import type { Shape } from '../../../core/model/shape.js';
import type { Move, PlayerId, Tagged } from '../../../core/model/state.js';
import type { Flaw } from '../../../core/model/variant.js';
import type { DeckName, Money, NamedSite } from './board.js';
import type { ClassicErrorCode } from './errors.js';
import type { ClassicEvent, PlayerEvent } from './events.js';
import type { ClassicMove, ClassicRollMove } from './moves.js';
import type { PaymentReason } from './payments.js';
import type { AuctionPhase, ClassicPhase, Debt } from './phases.js';
import type { Places } from './places.js';
import type { ClassicRules } from './rules.js';
import type { ClassicPlayer, ClassicPosition, ClassicState, ClassicView, Step } from './state.js';

export type Game = Draft<ClassicState>;
export type PlayerDraft = Draft<ClassicPlayer>;
export type Refusal = RuleError<CoreErrorCode | ClassicErrorCode> | undefined;

/** The decision that play must wait for, or `undefined` if the agenda can go on. */
export type NextPhase = Draft<ClassicPhase> | undefined;

/** The rules and what is derived from them, for reading. */
export interface Lookup {
  readonly rules: ClassicRules;
  readonly tables: Tables;
}

/** The lookup, and a way to tell what happened. Extensions add causes and endings to classic's. */
export interface Context
  extends Lookup,
    Emitter<ClassicEvent | Moved | PlayerEvent<'jailed', { cause: string }> | GameEnded> {}

export interface Tables extends Places, RuleTables {
  /** Those of the house rules that are on, in order. */
  readonly hooks: { readonly [Name in keyof Hooks]: readonly Hooks[Name][] };
}

/** Rules by name, each for a type of its own. `Omit` has the checker compare member by member. */
export type RuleTable<Rule> = Readonly<Record<string, Omit<Rule, never>>>;

/** Every rule of a game that is found by name. */
export interface RuleTables {
  readonly squares: RuleTable<SquareRule>;
  readonly cards: RuleTable<CardRule>;
  readonly phases: RuleTable<PhaseRule>;
  readonly steps: RuleTable<StepRule>;
}

/** A rule for something that is stored as JSON. */
export interface Stored<Fields = unknown> {
  /** The shape of each field beside the tag. A function, so that a bundler can drop it. */
  fields?(): v.ObjectEntries & { [Key in keyof Fields]-?: v.GenericSchema<unknown, Fields[Key]> };
  /** In place of a strict object, for an extension that checks its fields by a schema of its own. */
  objectOf?(entries: v.ObjectEntries): v.LooseObjectSchema<v.ObjectEntries, undefined>;
}

/** What a card that brings a visitor to a lot makes of the rent there. */
export interface RentTerms {
  readonly rentMultiplier?: number;
  /** The rent is a fresh roll times this. */
  readonly diceMultiplier?: number;
}

/** Where a card or a square leaves a token, for the exact odds. */
export type Destination =
  | 'stay'
  | 'jail'
  | { readonly advance: number; readonly terms?: RentTerms }
  | { readonly place: number };

export interface SquareRule<Site = NamedSite<string>>
  extends Stored<Omit<Site, 'kind' | 'name' | 'meta'>> {
  land?(
    game: Game,
    visitor: PlayerDraft,
    site: Site,
    context: Context,
    terms?: RentTerms,
  ): NextPhase;
  /** Left out where the token stays. It gives `undefined` if nobody can tell. */
  odds?(site: Site, square: number, rules: ClassicRules): Destination | undefined;
  /** Why it does not fit the rest of the rules. `path` is its own. */
  flaw?(site: Site, path: string, rules: ClassicRules): Flaw | undefined;
}

export interface CardRule<Drawn = Tagged> extends Stored<Omit<Drawn, 'type' | 'text' | 'meta'>> {
  play(game: Game, drawer: PlayerDraft, card: Drawn, context: Context): NextPhase;
  odds?(card: Drawn, from: number, rules: ClassicRules): Destination | undefined;
  flaw?(card: Drawn, path: string, rules: ClassicRules): Flaw | undefined;
  /** The deck that it lets its drawer draw from next. */
  readonly draws?: DeckName;
}

export interface PhaseRule<Phase = Tagged> extends Stored<Omit<Phase, 'type'>> {
  awaiting(view: ClassicView, phase: Phase): PlayerId[];
  /** The moves worth checking, the safest first. */
  answers(view: ClassicView, phase: Phase, player: PlayerId, lookup: Lookup): Move[];
  /** Whether play could go on from it, given that those whom it awaits are in the game. */
  holds?(view: ClassicView, phase: Phase, lookup: Lookup): boolean;
  /** What is left of it after an interruption. By default, it lapses unless it still holds. */
  resume?(game: Game, phase: Draft<Phase>, context: Context): NextPhase;
}

export interface StepRule<Taken = Step> extends Stored<Omit<Taken, keyof Step>> {
  /** Much may have happened since it was put off, so it checks that it can still be done. */
  take(game: Game, step: Draft<Taken>, context: Context): NextPhase;
  /** Whether a saved game could have it on its agenda. */
  holds(view: ClassicView, step: Taken, lookup: Lookup): boolean;
}

/** A move's rule, whose `play` says what to wait for. */
export interface MoveRule<Played = Move> {
  readonly shape?: Shape<object>;
  readonly by?: 'host';
  check(view: ClassicView, move: Played, lookup: Lookup): Refusal;
  play(game: Game, move: Played, context: Context): NextPhase;
}

export type RuleOf<Type extends ClassicMove['type']> = MoveRule<Extract<ClassicMove, Tagged<Type>>>;

/** A visit for which rent is due. */
export interface RentVisit {
  /** The lot. */
  readonly square: number;
  /** Who collects. */
  readonly owner: PlayerId;
  /** Who pays. */
  readonly visitor: PlayerId;
  /** The throw that a utility's rent goes by, or 0 if there was none. */
  readonly diceTotal: number;
}

/** Where house rules and extensions come in. Those that are given a view change nothing. */
export interface Hooks {
  /** Adds its own fields to a new state, before any position is checked. */
  setUp(game: Game, position: ClassicPosition): void;
  startingCash(amount: Money, player: PlayerId, lookup: Lookup): Money;
  salary(amount: Money, player: PlayerId, to: number, view: ClassicView, lookup: Lookup): Money;
  rent(amount: Money, visit: RentVisit, view: ClassicView, lookup: Lookup): Money;
  collectsRent(owner: PlayerId, view: ClassicView, lookup: Lookup): boolean;
  mayBuy(
    player: PlayerId,
    prize: AuctionPhase['prize'],
    view: ClassicView,
    lookup: Lookup,
  ): boolean;
  /** Adds a further die to a roll made by hand. */
  rollByHand(roll: ClassicRollMove, view: ClassicView, lookup: Lookup, draw: Draw): ClassicRollMove;
  /** Moves worth checking that answer no phase. */
  freeMoves(view: ClassicView, player: PlayerId, lookup: Lookup): Move[];
  /** Why the exact odds cannot follow a token under this rule. */
  oddsFlaw(): Flaw | undefined;
  // With `true`, these two take the matter over.
  interceptCharge(game: Game, debt: Debt, context: Context): boolean;
  interceptMove(game: Game, player: PlayerId, steps: number, context: Context): boolean;
  onGameStarted(game: Game, position: ClassicPosition, context: Context): void;
  onTurnStarted(game: Game, player: PlayerId, context: Context): void;
  onLanded(game: Game, player: PlayerId, square: number, context: Context): void;
  onPaid(game: Game, paid: Paid<PaymentReason>, context: Context): void;
  onBankrupt(game: Game, player: PlayerId, creditor: PlayerId, context: Context): void;
}

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Draw = (bound: number) => number;
