// The `game` that a rule of classic is given, and the hooks that such a rule can have.

import type { GameEnded, Moved, PlayerEvent } from '../../../core/model/events.js';
import type { Move, PlayerId } from '../../../core/model/state.js';
import type { Seats } from '../../../core/model/variant.js';
import type { Setup } from '../../../core/play/context.js';
import type { RuleFields, RuleTypes, SomeRuleTables } from '../../../core/rules/extension.js';
import type {
  ComposedHooks,
  Owned,
  Rulebook,
  SharedActions,
  SharedOperations,
  SharedReader,
} from '../../../core/rules/game.js';
import type { Card, ClassicSite, DeckName, Money } from './board.js';
import type { ClassicErrorCode } from './errors.js';
import type { ClassicEvent } from './events.js';
import type { ClassicMove } from './moves.js';
import type { PaymentReason } from './payments.js';
import type { AuctionPhase, ClassicPhase, ClassicStep, Debt } from './phases.js';
import type { Places } from './places.js';
import type { ClassicRules } from './rules.js';
import type { ClassicPosition, ClassicState, ClassicView } from './state.js';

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

/** How the card that brings a visitor to a lot changes the rent there. */
export interface RentTerms {
  readonly rentMultiplier?: number;
  /** The rent is a fresh roll times this. */
  readonly diceMultiplier?: number;
}

/** Something that a player buys from the bank. */
export interface Purchase {
  /** The lot, or the square on which the building would stand. */
  readonly square: number;
  /** The buyer. */
  readonly player: PlayerId;
  /** What is bought. */
  readonly item: 'lot' | 'building';
}

/** Something that a player owns or owes under an extension's rules. */
export interface Asset<Played = Move> {
  /** What it adds to net worth. A negative worth is a loan. */
  readonly worth: Money;
  /** The cash that `move` would raise. The default is 0. */
  readonly raises?: Money;
  /** The move that turns it into cash. It must be legal during a debt. */
  readonly move?: Played;
}

/** Things of one kind that a player holds under an extension's rules, and may put in a trade. */
export interface Item {
  /** Its key in an offer's `items`, and in `words.items`. */
  readonly name: string;
  /** How many the player holds. */
  readonly count: number;
  /** The cash that the bots take one of them to be worth in a trade. */
  readonly worth: Money;
}

/** Items that change hands in a trade. */
export interface ItemTransfer extends Pick<Item, 'name' | 'count'> {
  /** Who gives them. */
  readonly from: PlayerId;
  /** Who gets them. */
  readonly to: PlayerId;
}

/** The face of a further die. A number adds to the distance, and a word means what its rule says. */
export type Face = number | string;

/** A throw of the dice. */
export interface Throw {
  /** Who threw. */
  readonly player: PlayerId;
  /** The total of all the numbers. */
  readonly steps: number;
  /** The ordinary dice. The list is empty when a prisoner moves after paying the forced fine. */
  readonly dice: readonly number[];
  /** The face of each further die that was thrown, under the die's name. */
  readonly faces: Readonly<Record<string, Face | undefined>>;
}

/** A further die. The `roll` move and the `rolled` event carry its face under its name. */
export interface DieRule<Types extends RuleTypes> {
  /** What error messages call it. */
  readonly title: string;
  /** Its faces, or `undefined` if this player does not throw it with their roll. */
  faces(game: Types['reader'], player: PlayerId): readonly Face[] | undefined;
}

/** What a function that changes nothing can read in classic. Each query obeys every rule's hooks. */
export interface ClassicReader<Types extends RuleTypes> extends SharedReader<Types> {
  /** A player's cash, deeds, buildings and assets. */
  netWorth(player: PlayerId): Money;
  /** What a player would pay the bank for a lot, or for its next building. */
  priceOf(purchase: Purchase): Money;
  /** What a visitor would owe on a square. A utility's rent goes by `diceTotal`. */
  rentFor(square: number, visitor: PlayerId, diceTotal?: number): Money;
  /** Whether a square has an owner who collects rent from this visitor. */
  owesRent(visitor: PlayerId, square: number): boolean;
  /** Whether a square is a lot that the bank holds. */
  isForSale(square: number): boolean;
  /** Whether a player may buy lots from the bank. */
  mayBuy(player: PlayerId): boolean;
  /** The squares of a lot's group, with the lot itself. The list is empty for any other square. */
  groupOf(square: number): readonly number[];
  /** The team that a player is on. Without teams, it is their own id. */
  sideOf(player: PlayerId): number;
  /** @internal */
  readonly rulebook: ClassicRulebook;
  /** @internal */
  readonly tables: Tables;
}

/** Operations that take effect at once in classic. One that needs a decision asks for it. */
export interface ClassicOperations<Types extends RuleTypes> extends SharedOperations<Types> {
  /** Charges a player as classic's own rules do: `interceptCharge` sees it, and it may open a debt. */
  charge(debt: Omit<Debt, 'reason'> & { readonly reason: Types['reason'] }): void;
  /**
   * Moves a token forward or back, pays any salary, and settles the square. If `land` is given, it
   * runs in place of the square's own rule.
   */
  advance(
    player: PlayerId,
    steps: number,
    cause?: 'speedDie' | 'card' | 'extension',
    land?: () => void,
  ): void;
  /** Frees a prisoner. With `card`, a jail card of theirs returns to its deck. Charge any fine first. */
  release(player: PlayerId, by: 'card' | 'fine' | 'extension'): void;
  /** Counts the current player's roll as made, for a move that takes the place of a roll. */
  useRoll(): void;
  /** A player draws and obeys the top card of a deck. */
  drawCard(player: PlayerId, deck: DeckName): void;
  /** Hands over an unbuilt lot, with no payment and no interest. */
  transferDeed(square: number, to: PlayerId): void;
  /** Auctions a lot that the bank holds, in a game that has auctions. */
  startAuction(square: number): void;
  /** Makes a player bankrupt to another player, or to the bank (0). */
  bankrupt(player: PlayerId, creditor: PlayerId): void;
  /** @internal */
  rentTerms: RentTerms | undefined;
}

/** What a rule of classic can do. */
export interface ClassicGame<Types extends RuleTypes>
  extends ClassicReader<Types>,
    SharedActions<Types> {
  /** Operations that take effect at once, and are not queued. */
  readonly now: ClassicOperations<Types>;
  /** Moves a token forward or back, pays any salary, and settles the square. A prisoner stays. */
  advance(player: PlayerId, steps: number): void;
  /** Puts a token on a square, with no salary, and settles nothing. A prisoner stays. */
  place(player: PlayerId, square: number): void;
  /** Hands a lot to a player, who owes any interest, or to the bank (0). A built group stays. */
  transferDeed(square: number, to: PlayerId): void;
  /** Jails a player, on a board that has a jail. */
  sendToJail(player: PlayerId): void;
  /** Frees a prisoner at no cost, unless their fine is already due. */
  releaseFromJail(player: PlayerId): void;
  /** Auctions a lot that the bank holds, in a game that has auctions. */
  startAuction(square: number): void;
}

/** The hooks that only classic calls. Those that give a value change nothing. */
export interface ClassicHooks<Types extends RuleTypes> {
  /** Changes how many players a game with these rules takes. */
  seats?(seats: Seats, rules: Types['view']['rules']): Seats;
  /** Changes what a player starts with. */
  startingCash?(
    amount: Money,
    seat: { player: PlayerId; players: number },
    game: Types['reader'],
  ): Money;
  /** Changes the salary of a player who has passed GO, or landed on it, on the way `to` a square. */
  salary?(amount: Money, lap: { player: PlayerId; to: number }, game: Types['reader']): Money;
  /** Changes a rent. Charging, `rentFor`, the bots and the odds all use the result. */
  rent?(amount: Money, visit: RentVisit, game: Types['reader']): Money;
  /** Changes the price of a lot or a building. */
  price?(amount: Money, purchase: Purchase, game: Types['reader']): Money;
  /** Whether the player owns enough of the group to build on a square. */
  mayBuild?(
    allowed: boolean,
    site: { player: PlayerId; square: number },
    game: Types['reader'],
  ): boolean;
  /** The team that a player is on. Partners owe each other no rent, and they win together. */
  sideOf?(side: number, seat: { player: PlayerId }, game: Types['reader']): number;
  /** Whether a throw counts as a double, which earns another roll and can lead to jail. */
  rollsAgain?(again: boolean, thrown: Throw, game: Types['reader']): boolean;
  /** Whatever else a player owns. Net worth, standings and what a debtor can raise include it. */
  assets?(player: PlayerId, game: Types['reader']): readonly Asset<Types['anyMove']>[];
  /** What a player holds that can be traded. An extension that has this needs `transferItems` too. */
  items?(player: PlayerId, game: Types['reader']): readonly Item[];
  /** Hands over some of this extension's `items` when a trade is accepted. The giver has them. */
  transferItems?(game: Types['game'], transfer: ItemTransfer): void;
  /** With `false`, no rent is owed to an owner at all, so nobody rolls for it. */
  collectsRent?(owner: PlayerId, game: Types['reader']): boolean;
  /** With `false`, a player may not buy a lot from the bank, or bid for that prize. */
  mayBuy?(player: PlayerId, prize: AuctionPhase['prize'], game: Types['reader']): boolean;
  /** Sees each of classic's own charges. With `true` it takes the charge over. */
  interceptCharge?(game: Types['game'], debt: Debt): boolean | undefined;
  /** Sees each throw that is about to move a token. With `true` it takes the moving over. */
  interceptMove?(game: Types['game'], thrown: Throw): boolean | undefined;
  /** Runs when a player has left, and their estate has gone to `creditor` or to the bank (0). */
  onBankrupt?(game: Types['game'], player: PlayerId, creditor: PlayerId): void;
}

/** Every field of a rule of classic, except the tables that both games have. */
export interface ClassicFields<Types extends RuleTypes>
  extends RuleFields<Types>,
    ClassicHooks<Types> {
  /** The game that it extends. */
  readonly extends?: 'classic';
  /** Further dice, by name. */
  readonly dice?: Readonly<Record<string, DieRule<Types>>>;
}

/** The built-in rules are written with classic's own types, and pass an extension's along unread. */
export interface BuiltInTypes {
  name: string;
  view: ClassicView;
  state: ClassicState;
  position: ClassicPosition;
  options: unknown;
  data: unknown;
  hidden: unknown;
  phase: ClassicPhase;
  move: ClassicMove;
  step: ClassicStep;
  event: ClassicEvent;
  site: ClassicSite;
  card: Card;
  anyMove: ClassicMove;
  anyEvent:
    | ClassicEvent
    | Moved
    | GameEnded
    | PlayerEvent<'jailed', { cause: string }>
    | PlayerEvent<'released', { by: string }>;
  reason: PaymentReason;
  code: ClassicErrorCode;
  reader: Reader;
  game: Game;
}

export interface Reader extends ClassicReader<BuiltInTypes> {}
export interface Game extends ClassicGame<BuiltInTypes> {}

/**
 * An extension that uses only classic's own moves, phases, squares and cards.
 * @hidden
 */
export interface ClassicRule extends ClassicFields<BuiltInTypes>, SomeRuleTables<BuiltInTypes> {}

export interface ClassicRulebook extends Rulebook {
  readonly rules: readonly ClassicRule[];
  readonly hooks: ComposedHooks & ClassicHooks<BuiltInTypes>;
  readonly dice: readonly Owned<DieRule<BuiltInTypes> & { readonly name: string }>[];
}

/** Everything that is derived once from a game's rules. */
export interface Tables extends Setup<ClassicRules, ClassicRulebook>, Places {
  gameOf(view: ClassicView): Reader;
}

/** What bots and the odds hold, to ask the rules about any state of one game. */
export interface Lookup {
  readonly rules: ClassicRules;
  readonly tables: Tables & {
    /** A new game in which nobody owns anything, for asking what rents would be. */
    sampleGame(): ClassicView;
  };
}
