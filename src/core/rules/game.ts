// The `game` that a rule is given. A game refers to its rules and they refer to it, so these types
// share one file.

import type { Draft } from 'immer';
import type * as v from 'valibot';
import type { RuleError } from '../model/errors.js';
import type { Emitter } from '../model/events.js';
import type { Shape } from '../model/shape.js';
import type { Move, Outcome, PlayerId, Standing, Tagged } from '../model/state.js';
import type { Phrasebook } from '../words/phrasebook.js';
import type {
  CardRule,
  MoveRuleIn,
  PhaseRule,
  RuleFields,
  RuleTypes,
  SharedHooks,
  SquareRule,
  StepRule,
} from './extension.js';
import type { Member } from './members.js';
import type { Action, RuleView } from './state.js';

/** What a function that changes nothing can read, in any game. */
export interface SharedReader<Types extends RuleTypes> {
  /** The game as it stands. */
  readonly view: Types['view'];
  /** The game's rules. Inside a move, this is quicker to read than `view.rules`. */
  readonly rules: Types['view']['rules'];
  /** This extension's settings. */
  readonly options: Types['options'];
  /** Finds one of `view.members` by id, without searching the list. */
  memberOf(member: string): Member | undefined;
  /** @internal */
  readonly rulebook: Rulebook;
  /** @internal */
  readonly rule: Rule;
  /**
   * The same game, as the rule at an index of the list sees it.
   * @internal
   */
  as(index: number): this;
}

/** Operations that take effect at once, in any game. The built-in rules are written with them. */
export interface SharedOperations<Types extends RuleTypes> {
  /** The state, for editing. Nothing checks an edit, so prefer an operation or an action. */
  readonly state: Draft<Types['state']>;
  /** Moves an amount that the payer is known to have. The bank is 0. */
  pay(
    from: PlayerId,
    to: PlayerId,
    amount: number,
    reason: Types['reason'],
    square?: number | null,
  ): void;
  /** Adds an event to those of this move. */
  emit(event: Types['anyEvent']): void;
  /** Makes the game wait for a decision, before any queued action is taken. */
  ask(phase: Types['view']['phase']): void;
  /** Puts a step on top of the agenda, where every player can see it. */
  defer(step: Types['view']['agenda'][number]): void;
  /** In a move that has `keepsPhase`, closes the phase after all. */
  closePhase(): void;
  /** Adds a member to a team, or changes the name or the team of the member with that id. */
  setMember(member: Member): void;
  /** Takes a member out of `view.members`. Reports keep their results. */
  removeMember(member: string): void;
  /** @internal */
  readonly progress: Progress;
}

/**
 * What a rule can do in any game. An action is not done at once. It is queued, and done in the order
 * written after the function has returned. An action that can no longer be done is dropped.
 */
export interface SharedActions<Types extends RuleTypes> {
  /** This extension's data. Keep it plain JSON. */
  data: Draft<Types['data']>;
  /** This extension's secrets. */
  hidden: Draft<Types['hidden']>;
  /** Draws a whole number from 0 up to, but not including, `bound`, with the game's generator. */
  random(bound: number): number;
  /** The bank pays a player. */
  grant(player: PlayerId, amount: number, reason: Types['reason'], square?: number | null): void;
  /** A player pays another player, or the bank (0). In classic, too little cash opens a debt. */
  charge(
    from: PlayerId,
    to: PlayerId,
    amount: number,
    reason: Types['reason'],
    square?: number | null,
  ): void;
  /** The player's next turn is passed over. */
  missTurn(player: PlayerId): void;
  /** Ends the current player's turn, once any open business is over. */
  endTurn(): void;
  /** Before the first move, chooses who opens every round. */
  startWith(player: PlayerId): void;
  /** Takes a player out of the game. */
  removePlayer(player: PlayerId): void;
  /** Gives a player a new name, of up to 100 characters. */
  renamePlayer(player: PlayerId, name: string): void;
  /** Puts a label on a square, for `boardSvg` and `describeState` to show. `null` takes it off. */
  mark(square: number, label: string | null): void;
  /** Waits for a decision in one of this extension's phases. */
  ask(phase: Types['phase']): void;
  /** Emits one of this extension's events. */
  emit(event: Types['event']): void;
  /** Goes on with one of this extension's `steps`, which sees what the earlier actions did. */
  later(step: Types['step']): void;
  /** Ends the game. Unless `winners` are named, the leaders of the standings win. */
  endGame(reason: string, winners?: readonly PlayerId[]): void;
}

/** The shared mechanism knows no game's types, and passes them along unread. */
export interface AnyTypes extends RuleTypes {
  reader: Reader;
  game: Game;
}

export interface Reader extends SharedReader<AnyTypes> {}

export interface Game extends Reader, SharedActions<AnyTypes> {
  readonly now: SharedOperations<AnyTypes>;
}

/** `Omit` makes the checker compare member by member, so that rules with narrower types fit. */
type Table<Entry> = Readonly<Record<string, Omit<Entry, never> | undefined>>;

type AnyMoveRule = MoveRuleIn<AnyTypes, Move, string | readonly string[], Tagged>;

/** A rule of any game. */
export interface Rule extends Omit<RuleFields<AnyTypes>, 'words' | 'translations'> {
  readonly words?: Phrasebook;
  readonly translations?: Readonly<Record<string, Phrasebook>>;
  readonly cards?: Table<CardRule<AnyTypes, Tagged>>;
  readonly squares?: Table<SquareRule<AnyTypes, { kind: string }>>;
  readonly phases?: Table<PhaseRule<AnyTypes, Tagged>>;
  readonly moves?: Table<AnyMoveRule>;
  readonly steps?: Table<StepRule<AnyTypes, Tagged>>;
  readonly events?: Table<{ readonly shape?: Shape<object> }>;
}

/** An entry of a table, with the index of the rule that it belongs to. */
export type Owned<Entry> = Entry & { readonly owner: number };

export interface OwnedMove extends Owned<AnyMoveRule> {
  readonly type: string;
  /** The phases in which it can be made. It is empty for a `rest` or an `any` move. */
  readonly phases: readonly string[];
  /** The phases that it answers, and so closes. It suspends any other. */
  readonly closes: readonly string[];
}

/** Only an extended game has these, so that an app of a plain game bundles no narration. */
export interface ExtensionWords {
  /** The library's own events promise that something was done, so no action may fake one. */
  readonly libraryEvents: readonly string[];
  /** The message that a rule's words have for one of its error codes. */
  messageFor(code: string, game: Reader): string | undefined;
}

/** Some rules, composed into one table of each kind and one function for each hook. */
export interface Rulebook {
  readonly base: BaseGame;
  readonly words?: ExtensionWords;
  /** All the rules of the variant, those that are switched off too. An `owner` indexes this list. */
  readonly rules: readonly Rule[];
  /** The names of the rules that are switched on. */
  readonly enabled: ReadonlySet<string>;
  /** A hook that no rule uses is `undefined`, and so costs nothing. */
  readonly hooks: ComposedHooks;
  readonly cards: ReadonlyMap<string, Owned<CardRule<AnyTypes, Tagged>>>;
  readonly squares: ReadonlyMap<string, Owned<SquareRule<AnyTypes, { kind: string }>>>;
  readonly phases: ReadonlyMap<string, Owned<PhaseRule<AnyTypes, Tagged>>>;
  readonly moves: ReadonlyMap<string, OwnedMove>;
  readonly steps: ReadonlyMap<string, Owned<StepRule<AnyTypes, Tagged>>>;
  /** The moves in the order of `legalMoves`: answers to phases, and then the others. */
  readonly listing: readonly OwnedMove[];
}

export interface ComposedHooks extends Omit<SharedHooks<AnyTypes>, 'checkMove'> {
  checkMove?(game: Reader, move: Move): RuleError | undefined;
}

/** An ending that has been reached. Without `winners`, the standings decide. */
export interface Ending extends Pick<Outcome, 'reason'>, Partial<Pick<Outcome, 'winners'>> {}

/** How far the current move has come. None of it is stored. */
export interface Progress {
  /** Where events go. */
  emitter: Emitter<Tagged>;
  /** The decision that the move has asked for. */
  asked: Tagged | undefined;
  /** The phase that stays open unless another is asked for. */
  kept: Tagged | undefined;
  ending: Ending | undefined;
  /** The first `endGame` that an extension has queued in this move. */
  requestedEnding: Ending | undefined;
  /** Actions queued during the current step, oldest first. */
  queued: Action[];
  actionCount: number;
}

/** The shapes of the values that an action may name in one game. */
export interface ActionShapes {
  readonly player: v.GenericSchema;
  readonly playerOrBank: v.GenericSchema;
  readonly square: v.GenericSchema;
  readonly payment: v.ObjectEntries;
}

export interface ActionRule<Fields, Played = Game> {
  fields(shapes: ActionShapes): v.ObjectEntries;
  /** Is called only while its `player`, if it has one, is still in the game. */
  take(game: Played, fields: Fields): void;
}

/** What classic and the quiz each tell the mechanism that they share. */
export interface BaseGame {
  readonly family: string;
  /** What each built-in phase waits for, in English. */
  readonly awaited: Readonly<Record<string, string>>;
  readonly actions: Table<ActionRule<object>>;
  /** The shape of an amount that can be paid. */
  amountShape(): v.GenericSchema<number>;
  isIn(view: RuleView, player: PlayerId): boolean;
  /** The error for a move by a player who has left. */
  playerOut(view: RuleView, player: PlayerId): RuleError;
  /** Whether no business is open in a phase. */
  isAtRest(phase: Tagged): boolean;
  /** The phase of a current player who has nothing else to decide. */
  restPhase(view: RuleView): Tagged;
  /** Resets what belongs to one turn. `after` had the last turn. */
  resetTurn(game: Game, after: PlayerId): void;
  addMoney(game: Game, player: PlayerId, amount: number): void;
  /** Makes a player pay an amount that they may not have. */
  demand(
    game: Game,
    from: PlayerId,
    to: PlayerId,
    amount: number,
    reason: string,
    square: number | null,
  ): void;
  removePlayer(game: Game, player: PlayerId): void;
  standings(game: Reader): Standing[];
  /** Who wins if the game ends now. */
  winners(game: Reader): PlayerId[];
  /** Why the game must end now, in a game that is checked after each turn and each move. */
  dueEnding?(game: Game): string | undefined;
  /** Whether play is possible, if an extension wants to go on past an ending. */
  canGoOn(game: Reader): boolean;
  beforeEnding?(game: Game): void;
}
