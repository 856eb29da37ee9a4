// The one kind of rule. Built-in rules and users' rules are both values of these types.

import type { ErrorParams, RuleError } from '../model/errors.js';
import type { Paid } from '../model/events.js';
import type { Shape } from '../model/shape.js';
import type { Move, Outcome, PlayerId, Tagged, Viewer } from '../model/state.js';
import type { BuildingNames, Terms, Wording, Wordings } from '../words/terms.js';
import type { RuleState, RuleView } from './state.js';

/** All the types that one rule is written with. */
export interface RuleTypes {
  name: string;
  view: RuleView;
  state: RuleState;
  position: object;
  options: unknown;
  data: unknown;
  hidden: unknown;
  /** The phases, moves, steps, events, squares and cards that the rule defines. */
  phase: Tagged;
  move: Move;
  step: Tagged;
  event: Tagged;
  site: { readonly kind: string };
  card: Tagged;
  /** Every move and event of the game that the rule knows of. */
  anyMove: Move;
  anyEvent: Tagged;
  reason: string;
  code: string;
  /** What a function that changes nothing is given. */
  reader: unknown;
  /** What a function that may act is given. */
  game: unknown;
}

/** Why a move is refused: an error, or a code that `words.errors` has. `undefined` allows it. */
export type Refusal<Types extends RuleTypes> = RuleError | Types['code'] | undefined;

/** An extension's part of the state. */
export interface ExtensionData<Value> {
  /** Checks the value in a save. */
  readonly shape: Shape<Value>;
  /** What a game starts with. A save from before the extension was added gets it too. */
  initial(): Value;
  /** Turns what version `from` saved into what version `from + 1` would have saved. */
  migrate?(saved: unknown, from: number): unknown;
}

/** An extension's secrets. */
export interface ExtensionSecrets<Value> extends ExtensionData<Value> {
  /** Deals the secrets again, so that `winChances` gives nothing away. Without this, it refuses. */
  reshuffle?(secrets: Value, random: (bound: number) => number): Value;
}

/** Where a card or a square leaves a token: where it is, in jail, or as `advance` or `place` would. */
export type Destination =
  | 'stay'
  | 'jail'
  | { readonly advance: number; readonly terms?: object }
  | { readonly place: number };

/** What the rules of cards and squares have in common. */
export interface PieceRule<Types extends RuleTypes, Piece> {
  /** Checks its own fields. Without a shape, it can have none. */
  readonly shape?: Shape<object>;
  /** Says why it does not fit the rules, as the rest of a sentence: `leads off the board`. */
  validate?(piece: Piece, rules: Types['view']['rules']): string | RuleError | undefined;
  /** Where it leaves a token that is on `square`. Without this, the exact odds refuse the game. */
  odds?(piece: Piece, square: number, rules: Types['view']['rules']): Destination;
}

/** The rule of a card. Its `shape` checks the fields beside `type` and `text`. */
export interface CardRule<Types extends RuleTypes, Card> extends PieceRule<Types, Card> {
  /** What the card does to the player who drew it. `replaced` plays the card that it replaces. */
  play(game: Types['game'], player: PlayerId, card: Card, replaced: () => void): void;
}

/** The rule of a kind of square. Its `shape` checks the fields beside `kind` and `name`. */
export interface SquareRule<Types extends RuleTypes, Site> extends PieceRule<Types, Site> {
  /** What the square does to the player who lands there. `replaced` runs the rule that it replaces. */
  land(game: Types['game'], player: PlayerId, site: Site, replaced: () => void): void;
}

/** A decision that the game waits for. It lapses when all whom it awaits have left the game. */
export interface PhaseRule<Types extends RuleTypes, Phase> {
  /** Checks the fields beside `type`. Without a shape, the phase can have none. */
  readonly shape?: Shape<object>;
  /** Who may answer, with 0 for the host. The default is its `player`, or else the current player. */
  awaiting?(phase: Phase, game: Types['reader']): readonly PlayerId[];
  /**
   * An awaited player's answers. The first is the default move, so put the safest first. Without
   * this, the answers are the phase's moves in the order written.
   */
  answers?(
    game: Types['reader'],
    phase: Phase,
    player: PlayerId,
    replaced: () => readonly Types['anyMove'][],
  ): readonly Types['anyMove'][];
  /** Whether play can go on from this phase. It is asked after an interruption, and of a save. */
  isValid?(game: Types['reader'], phase: Phase): boolean;
  /** Takes the phase up after an interruption. The default asks it again if it is still valid. */
  resume?(game: Types['game'], phase: Phase): void;
}

/** The rule of a move that is made `During` some phases. */
export interface MoveRuleIn<Types extends RuleTypes, Played, During, Phase> {
  /** The type of a phase, or a list of types; `rest`, when no business is open; or `any`. */
  readonly during: During;
  /** Checks the fields beside `type` and `player`. Without a shape, the move can have none. */
  readonly shape?: Shape<object>;
  /**
   * `host` makes it the host's move. `anyone` also allows players whom the phase does not await.
   * `member` makes it the move of any one member, even of a team that is out, and adds the field `member`.
   */
  readonly by?: 'host' | 'anyone' | 'member';
  /** With `true`, the open phase stays open, and the move's actions wait until it is over. */
  readonly keepsPhase?: boolean;
  /** Places a `rest` or `any` move in `legalMoves`. Lower comes first, and the default is 0. */
  readonly listOrder?: number;
  /** Says why the move is refused, if it is. `replaced` runs the check that it replaces. */
  check?(
    game: Types['reader'],
    move: Played,
    phase: Phase,
    replaced: () => RuleError | undefined,
  ): Refusal<Types>;
  /** Plays a move that `check` allowed. `replaced` plays the move that it replaces. */
  play(game: Types['game'], move: Played, phase: Phase, replaced: () => void): void;
  /** Some ways to make the move, for `legalMoves`. A move with no `shape` is listed without this. */
  examples?(game: Types['reader'], player: PlayerId): readonly Played[];
}

type AnswerRule<Types extends RuleTypes, Played, Phase> = Phase extends Tagged
  ? MoveRuleIn<Types, Played, Phase['type'], Phase>
  : never;

/** The rule of an extension's move. Its `during` decides which phase its functions are given. */
export type ExtensionMove<Types extends RuleTypes, Played> =
  | MoveRuleIn<Types, Played, 'rest' | 'any' | readonly string[], Types['view']['phase']>
  | AnswerRule<Types, Played, Types['view']['phase']>;

/** The rule of a step, which `later` or `now.defer` puts on the agenda. */
export interface StepRule<Types extends RuleTypes, Step> {
  /** Checks the fields beside `type`. Without a shape, the step can have none. */
  readonly shape?: Shape<object>;
  /** Takes the step. Players may have left since it was put on the agenda. */
  play(game: Types['game'], step: Step): void;
  /** Whether a saved game could have this step on its agenda. */
  isValid?(game: Types['reader'], step: Step): boolean;
}

/** An extension's words in one language. Anything that has no words is shown by its name. */
export interface Words<Types extends RuleTypes, View = Types['view']> {
  /** A sentence for each of its events. */
  readonly events?: Partial<Wordings<Types['event'], View>>;
  /** The wording of each of its cards that has no `text`. */
  readonly cards?: Partial<Wordings<Types['card'], View>>;
  /** A button's label for each of its moves. */
  readonly moves?: Partial<Wordings<Types['move'], View>>;
  /** A sentence for each of its phases, which says who must decide what. */
  readonly phases?: Partial<Wordings<Types['phase'], View>>;
  /** What each payment is for, such as `for the fare`. A function is given the name of its square. */
  readonly reasons?: Partial<Record<Types['reason'], Wording<string, View>>>;
  /** The message for each of its error codes. A function is given the error's `params`. */
  readonly errors?: Partial<Record<Types['code'], Wording<ErrorParams, View>>>;
  /** A number of each of its `items` in a trade, such as `2 shares`. A function is given the number. */
  readonly items?: Readonly<Record<string, Wording<number, View>>>;
  /** A sentence for each reason that it gives for an ending. */
  readonly endings?: Readonly<Record<string, string>>;
  /** The names of levels of `rules.buildings`: `{ depot: { one: 'a depot', other: 'depots' } }`. */
  readonly buildings?: BuildingNames;
  /** The text to show for each label that it gives to `game.mark`. The default is the label itself. */
  readonly marks?: Readonly<Record<string, string>>;
  /** What `describeState` says of its data. An empty text is left out. */
  data?(data: Types['data'], t: Terms<View>): string;
}

/** Whom a view is for, and the secrets that the `view` hook may take from. */
export interface Viewing<Secrets> {
  /** A member has the viewer of their team. */
  readonly viewer: Viewer;
  /** The member's id, in a view that is for one member. */
  readonly member: string | undefined;
  /** This extension's secrets. */
  readonly hidden: Secrets;
}

/** The hooks that both classic and the quiz call. They run in the order of the list of rules. */
export interface SharedHooks<Types extends RuleTypes> {
  /** Forbids any move, built-in moves too. `legalMoves`, `defaultMove` and the bots obey it. */
  checkMove?(game: Types['reader'], move: Types['anyMove']): Refusal<Types>;
  /** Chooses who takes the next turn. A player who has left is passed over. */
  nextPlayer?(player: PlayerId, turn: { after: PlayerId }, game: Types['reader']): PlayerId;
  /** Changes what `standings` ranks by, and so who wins at a round limit. */
  score?(amount: number, seat: { player: PlayerId }, game: Types['reader']): number;
  /**
   * Is asked at the end of every move, with the ending that has been reached or `null`. It can end
   * the game, change the winners, or give `null` to play on if play is possible.
   */
  outcome?(proposed: Outcome | null, game: Types['reader']): Outcome | null;
  /** Moves that are worth making now, the best first. The built-in bots follow the advice. */
  advise?(
    view: Types['view'],
    player: PlayerId,
    game: Types['reader'],
  ): readonly Types['anyMove'][];
  /** Finds what makes a position or a save impossible under this rule. */
  validate?(game: Types['reader']): RuleError | undefined;
  /** Runs before the first turn. `position` is what the game was started from, or `{}`. */
  onGameStarted?(game: Types['game'], position: Types['position']): void;
  /** Runs before each turn that is not missed. */
  onTurnStarted?(game: Types['game'], player: PlayerId): void;
  /** Runs when a token comes to a square that is then settled. Its actions follow that business. */
  onLanded?(game: Types['game'], player: PlayerId, square: number): void;
  /** Runs after every payment, the extension's own too. */
  onPaid?(game: Types['game'], paid: Readonly<Paid>): void;
}

/** The fields of a rule that are not tables, in any game. */
export interface RuleFields<Types extends RuleTypes> extends SharedHooks<Types> {
  /** Its key in `rules.extensions` and `state.extensions`. */
  readonly name: Types['name'];
  /** From 1. Raise it, and add to `data.migrate`, when what it stores changes. */
  readonly version: number;
  /** Checks its settings and fills in the defaults. Complete settings must come out unchanged. */
  readonly options?: Shape<Types['options']>;
  /** Its part of the state. */
  readonly data?: ExtensionData<Types['data']>;
  /** Its secrets, which no view shows. */
  readonly hidden?: ExtensionSecrets<Types['hidden']>;
  /** Gives its data as one viewer sees it. Only add to the data, because `check` reads views too. */
  view?(data: Types['data'], to: Viewing<Types['hidden']>, game: Types['reader']): Types['data'];
  /** The moves, phases, squares, cards and dice of earlier rules that this one defines again. */
  readonly replaces?: readonly string[];
  /** Its words in its own language. Errors use them, and so does a narrator that finds no others. */
  readonly words?: Words<Types>;
  /** Its words in other languages, by tag: `es`, or `es-MX`. */
  readonly translations?: Readonly<Record<string, Words<Types>>>;
  /** Tells the exact odds that only its cards and squares move tokens or change who rolls. */
  readonly keepsOdds?: boolean;
  /** Whether a game with these rules uses it. The default is that every game does. */
  enabled?(rules: Types['view']['rules']): boolean;
  /** Finds what does not fit it in the game's rules. */
  validateRules?(rules: Types['view']['rules']): RuleError | undefined;
}

/** A rule for each card, square, phase, move and step that the types name. */
export interface RuleTables<Types extends RuleTypes> {
  /** By each card's `type`. */
  readonly cards: {
    readonly [Type in Types['card']['type']]: CardRule<Types, Types['card'] & Tagged<Type>>;
  };
  /** By each square's `kind`. */
  readonly squares: {
    readonly [Kind in Types['site']['kind']]: SquareRule<Types, Types['site'] & { kind: Kind }>;
  };
  /** By each phase's `type`. */
  readonly phases: {
    readonly [Type in Types['phase']['type']]: PhaseRule<Types, Types['phase'] & Tagged<Type>>;
  };
  /** By each move's `type`. */
  readonly moves: {
    readonly [Type in Types['move']['type']]: ExtensionMove<Types, Types['move'] & Tagged<Type>>;
  };
  /** By each step's `type`. */
  readonly steps: {
    readonly [Type in Types['step']['type']]: StepRule<Types, Types['step'] & Tagged<Type>>;
  };
}

/** Rules for some of the cards, squares, phases, moves and steps that the types name. */
export type SomeRuleTables<Types extends RuleTypes> = {
  readonly [Table in keyof RuleTables<Types>]?: Partial<RuleTables<Types>[Table]>;
};
