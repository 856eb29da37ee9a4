// The rules of an extension's cards, squares, phases, moves and steps.

import type { CoreErrorCode, RuleError } from '../../core/model/errors.js';
import type { Shape } from '../../core/model/shape.js';
import type { PlayerId, Tagged } from '../../core/model/state.js';
import type { ClassicErrorCode } from '../../games/classic/model/errors.js';
import type { ExtendedPhase, ExtendedRules } from '../../games/classic/extending/extended.js';
import type { Game, GameReader } from './game.js';
import type { ExtensionTypes, MoveOf, Part } from './types.js';

/** Something that an extension keeps in the state. */
export interface Kept<Value> {
  /** Checks it in a save. */
  readonly shape: Shape<Value>;
  /** What a game starts with, and what a save from before the extension gets. */
  initial(): Value;
  /** Turns what version `from` saved into what version `from + 1` would have. */
  migrate?(saved: unknown, from: number): unknown;
}

/** An extension's secrets. */
export interface Secrets<Value> extends Kept<Value> {
  /** Deals them afresh, so that `winChances` gives nothing away. Without this, it refuses. */
  reshuffle?(secrets: Value, random: (bound: number) => number): Value;
}

/** Where a card or a square leaves a token: as it is, in jail, or as `advance` or `place` would. */
export type Destination =
  'stay' | 'jail' | Readonly<Record<'advance', number>> | Readonly<Record<'place', number>>;

/** What cards and squares have in common. */
export interface PieceRule<Types extends ExtensionTypes, Piece> {
  /** Checks its own fields. Without one, it can have none. */
  readonly shape?: Shape<object>;
  /** Says why it does not fit the rules, as the rest of a sentence: `leads off the board`. */
  validate?(piece: Piece, rules: ExtendedRules<Types>): string | undefined;
  /** Where it leaves a token that is on `square`. Without this, the exact odds refuse it. */
  odds?(piece: Piece, square: number, rules: ExtendedRules<Types>): Destination;
}

/** The rule of a card. Its `shape` checks the fields beside `type` and `text`. */
export interface CardRule<Types extends ExtensionTypes, Drawn> extends PieceRule<Types, Drawn> {
  /** What it does to the player who drew it. */
  play(game: Game<Types>, player: PlayerId, card: Drawn): void;
}

/** The rule of a kind of square. Its `shape` checks the fields beside `kind` and `name`. */
export interface SquareRule<Types extends ExtensionTypes, Site> extends PieceRule<Types, Site> {
  /** What it does to the player who lands there. */
  land(game: Game<Types>, player: PlayerId, site: Site): void;
}

/** A decision to wait for. It lapses when all whom it awaits have left, or its `player` has. */
export interface PhaseRule<Types extends ExtensionTypes, Phase> {
  /** Checks the fields beside `type`. Without one, it can have none. */
  readonly shape?: Shape<object>;
  /** Who may answer, with 0 for the host. The first answer closes it. */
  awaiting(phase: Phase): readonly PlayerId[];
  /**
   * A player's answers, the safest first: that is the default move, and what the bots choose.
   * Without this, they are the phase's moves in the order written, as `examples` says.
   */
  answers?(game: GameReader<Types>, phase: Phase, player: PlayerId): readonly MoveOf<Types>[];
}

/** The rule of a move, for the phase that it is made in. */
export interface MoveRuleIn<Types extends ExtensionTypes, Played, During, Phase> {
  /** One of the extension's phases; `rest`, when a roll or `endTurn` is awaited; or `any`. */
  readonly during: During;
  /** Checks the fields beside `type` and `player`. Without one, it can have none. */
  readonly shape?: Shape<object>;
  /** Marks a move that only the host, player 0, may make. */
  readonly by?: 'host';
  /** Says why it is refused, if it is: by an error, or by a code that `words.errors` has. */
  check?(game: GameReader<Types>, move: Played, phase: Phase): ExtensionRefusal<Types>;
  /** Plays a move that `check` let through. */
  play(game: Game<Types>, move: Played, phase: Phase): void;
  /** Some ways to make it, for `legalMoves`. One that has no `shape` is listed without this. */
  examples?(game: GameReader<Types>, player: PlayerId): readonly Played[];
}

/** Why an extension refuses a move, if it does. */
export type ExtensionRefusal<Types extends ExtensionTypes> =
  | RuleError<CoreErrorCode | ClassicErrorCode | (Part<Types, 'code'> & string)>
  | Part<Types, 'code'>
  | undefined;

/** The rule of a move that answers one of some phases. */
export type AnswerRule<Types extends ExtensionTypes, Played, Phase> = Phase extends Tagged
  ? MoveRuleIn<Types, Played, Phase['type'], Phase>
  : never;

/** The rule of a move. Its `during` decides which phase its functions are given. */
export type MoveRule<Types extends ExtensionTypes, Played> =
  | MoveRuleIn<Types, Played, 'rest' | 'any', ExtendedPhase<Types>>
  | AnswerRule<Types, Played, Part<Types, 'phase'>>;

/** The rule of a step that `later` has put off. */
export interface StepRule<Types extends ExtensionTypes, Step> {
  /** Checks the fields beside `type`. Without one, it can have none. */
  readonly shape?: Shape<object>;
  /** Players may have left since it was put off. */
  play(game: Game<Types>, step: Step): void;
}
