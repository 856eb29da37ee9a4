import type { Paid } from '../../../core/model/events.js';
import type { Shape } from '../../../core/model/shape.js';
import type { PlayerId, Tagged } from '../../../core/model/state.js';
import type { Money, NamedSite } from '../model/board.js';
import type { RentVisit } from '../model/game.js';
import type { AuctionPhase, Debt } from '../model/phases.js';
import type { ClassicPosition } from '../model/state.js';
import type { Game, GameReader } from '../../../extensions/model/game.js';
import type {
  CardRule,
  Kept,
  MoveRule,
  PhaseRule,
  Secrets,
  SquareRule,
  StepRule,
} from '../../../extensions/model/parts.js';
import type { CardOf, ExtensionTypes, MoveOf, OptionsOf, Part, SiteOf } from '../../../extensions/model/types.js';
import type { Words } from '../../../extensions/model/words.js';

/** Where an extension comes into classic's own rules. Each runs in the order of the extensions. */
export interface Hooks<Types extends ExtensionTypes> {
  /** Changes what a player starts with. */
  startingCash?(
    amount: Money,
    seat: Record<'player', PlayerId>,
    game: Pick<GameReader<Types>, 'options'>,
  ): Money;
  /** Changes the salary of a player who has passed GO, or landed on it, on the way `to` a square. */
  salary?(amount: Money, lap: Record<'player' | 'to', number>, game: GameReader<Types>): Money;
  /** Changes a rent, for charging, `rentFor`, the bots and the odds alike. */
  rent?(amount: Money, visit: RentVisit, game: GameReader<Types>): Money;
  /** With `false`, no rent is owed to an owner at all, so nobody rolls for it or is sent to pay it. */
  collectsRent?(owner: PlayerId, game: GameReader<Types>): boolean;
  /** With `false`, a player may not buy a lot from the bank, or bid for that prize. */
  mayBuy?(player: PlayerId, prize: AuctionPhase['prize'], game: GameReader<Types>): boolean;
  /** Sees each of classic's own charges. With `true` it takes it over, and classic charges nothing. */
  interceptCharge?(game: Game<Types>, debt: Debt): boolean | undefined;
  /** Sees each throw that is about to move a token. With `true` it takes the moving over. */
  interceptMove?(game: Game<Types>, move: Record<'player' | 'steps', number>): boolean | undefined;
  /** Before the first turn. `position` is what the game was started from, or `{}`. */
  onGameStarted?(game: Game<Types>, position: ClassicPosition): void;
  /** Before a player's first roll in a turn. */
  onTurnStarted?(game: Game<Types>, player: PlayerId): void;
  /** When a token comes to a square that is then settled. Its actions follow the square's business. */
  onLanded?(game: Game<Types>, player: PlayerId, square: number): void;
  /** After every payment, its own too. */
  onPaid?(game: Game<Types>, paid: Paid): void;
  /** When a player has left the game, and their estate has gone to `creditor`, or to the bank (0). */
  onBankrupt?(game: Game<Types>, player: PlayerId, creditor: PlayerId): void;
}

/** What any extension can have. */
export interface ExtensionBase<Types extends ExtensionTypes> extends Hooks<Types> {
  /** Carries the extension's types. It is never set. */
  readonly types?: Types;
  /** Its key in `rules.extensions` and `state.extensions`. */
  readonly name: Types['name'];
  /** From 1. Raise it, and add to `data.migrate`, when what it keeps changes. */
  readonly version: number;
  /** Checks its settings and fills in the defaults. Complete settings must come out unchanged. */
  readonly options?: Shape<OptionsOf<Types>>;
  /** Its part of the state. */
  readonly data?: Kept<Part<Types, 'data'>>;
  /** Its secrets, which no view shows. */
  readonly hidden?: Secrets<Part<Types, 'hidden'>>;
  /** Its words in its own language, which `message` has and a narrator falls back on. */
  readonly words?: Words<Types>;
  /** Its words in other languages, by tag: `es`, or `es-MX`. */
  readonly translations?: Readonly<Record<string, Words<Types>>>;
  /** Tells the exact odds that only its cards and squares move tokens or change who rolls. */
  readonly keepsOdds?: boolean;
}

/** The rules that an extension has for each member of its unions. */
export interface ExtensionRules<Types extends ExtensionTypes> {
  /** By each card's `type`. */
  readonly cards: {
    readonly [Type in CardOf<Types>['type']]: CardRule<Types, CardOf<Types> & Tagged<Type>>;
  };
  /** By each square's `kind`. */
  readonly squares: {
    readonly [Kind in SiteOf<Types>['kind']]: SquareRule<Types, SiteOf<Types> & NamedSite<Kind>>;
  };
  /** By each phase's `type`. */
  readonly phases: {
    readonly [Type in (Part<Types, 'phase'> & Tagged)['type']]: PhaseRule<
      Types,
      Part<Types, 'phase'> & Tagged<Type>
    >;
  };
  /** By each move's `type`. */
  readonly moves: {
    readonly [Type in MoveOf<Types>['type']]: MoveRule<Types, MoveOf<Types> & Tagged<Type>>;
  };
  /** By each step's `type`. */
  readonly steps: {
    readonly [Type in (Part<Types, 'step'> & Tagged)['type']]: StepRule<
      Types,
      Part<Types, 'step'> & Tagged<Type>
    >;
  };
}

/** The field of an extension that each of its types calls for. */
export type FieldFor = { [Same in 'options' | 'data' | 'hidden']: Same } & {
  [Each in 'card' | 'phase' | 'move' | 'step']: `${Each}s`;
} & Record<'site', 'squares'>;

/** A value that adds to classic. Whatever its types name, it must have a rule for. */
export type Extension<Types extends ExtensionTypes> = ExtensionBase<Types> &
  Partial<ExtensionRules<Types>> &
  Required<
    Pick<ExtensionBase<Types> & ExtensionRules<Types>, FieldFor[keyof Types & keyof FieldFor]>
  >;

/** Any extension at all. */
export interface AnyExtension {
  /** Carries its types. */
  readonly types?: ExtensionTypes;
  /** Its name. */
  readonly name: string;
  /** Its version. */
  readonly version: number;
}
