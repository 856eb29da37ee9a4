// The part of a state that belongs to the rule mechanism, in every game that is a list of rules.

import type { GameView, Hidden, PlayerId, Tagged } from '../model/state.js';
import type { Member } from './members.js';

/** Something that an extension has put on a square. */
export interface Mark {
  /** The square's number. */
  readonly square: number;
  /** The name of the extension. */
  readonly by: string;
  /** A short text, which pictures and descriptions show. */
  readonly label: string;
}

/** What anyone may see of a game that is a list of rules. */
export interface RuleView extends GameView {
  /** The built-in game that this one is, or extends. */
  readonly family: string;
  /** The stored format of this state. The engine upgrades a state that has an older one. */
  readonly format: number;
  readonly rules: { readonly maxRounds: number | null };
  /** The steps that wait until the open phase is over. The last one is taken first. */
  readonly agenda: readonly Tagged[];
  /** Whose turn opens each round, if an extension has chosen. Otherwise player 1 opens it. */
  readonly firstPlayer?: PlayerId;
  /** Who has had a turn in this round. It is kept only if an extension chooses the next player. */
  readonly turnsTaken?: readonly PlayerId[];
  /** What extensions have put on squares. */
  readonly marks?: readonly Mark[];
  /** The people in the teams, in the order that they joined, if an extension has added any. */
  readonly members?: readonly Member[];
  /** @internal */
  readonly extensions?: Readonly<Record<string, unknown>>;
  /** @internal */
  readonly extensionVersions?: Readonly<Record<string, number>>;
  /** @internal */
  readonly ruleChanges?: readonly string[];
  /** @internal */
  readonly turnsToMiss?: readonly PlayerId[];
}

/** The fields that only an extended game has. */
export interface ExtendedFields<Data> {
  /** Each extension's data, under its name. */
  readonly extensions: Data;
  /** The `version` of each extension that wrote that data. */
  readonly extensionVersions: Readonly<Record<string, number>>;
  /**
   * The hooks that the extensions use, and `without` if built-in rules are left out. A query that is
   * imported by itself reads this list, and refuses the game if it would give a wrong answer.
   */
  readonly ruleChanges: readonly string[];
  /** The players who will miss a turn, once for each turn. */
  readonly turnsToMiss: readonly PlayerId[];
}

/** An action that an extension has asked for. */
export interface Action {
  /** The name of the extension. */
  readonly by: string;
  readonly name: string;
  readonly fields: object;
}

/** Waiting actions are secret, because they may hold an extension's secrets. */
export interface WaitingAction extends Action {
  /** How many steps of the agenda lie under it. */
  readonly depth: number;
}

/** The secrets that the rule mechanism keeps. */
export interface RuleHidden extends Hidden {
  /**
   * The last one is taken first. The field is absent while no action waits.
   * @internal
   */
  readonly actions?: readonly WaitingAction[];
  /**
   * The members who have left, whose results a report still names.
   * @internal
   */
  readonly formerMembers?: readonly Member[];
  /** @internal */
  readonly extensions?: Readonly<Record<string, unknown>>;
}

/** A whole game that is a list of rules. */
export interface RuleState extends RuleView {
  /** The secrets, which `viewFor` leaves out. */
  readonly hidden: RuleHidden;
}

/** A phase that waits on the agenda while something else is played out. */
export interface ResumeStep<Phase = Tagged> extends Tagged<'resume'> {
  /** The suspended phase. */
  readonly phase: Phase;
}

/** Ends a player's turn, if it is still their turn. */
export interface PassTurnStep extends Tagged<'passTurn'> {
  /** Whose turn ends. */
  readonly player: PlayerId;
}

/** Starts the next turn, if the game does not end first. */
export interface NextTurnStep extends Tagged<'nextTurn'> {
  /** Whose turn is next. */
  readonly player: PlayerId;
  /** Whether that turn opens a round. */
  readonly opensRound: boolean;
}

/** The steps that classic and the quiz share. */
export type SharedStep<Phase = Tagged> =
  ResumeStep<Phase> | PassTurnStep | NextTurnStep | Tagged<'firstTurn'>;
