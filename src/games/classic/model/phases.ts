import type { PlayerId, Tagged } from '../../../core/model/state.js';
import type { SharedStep } from '../../../core/rules/state.js';
import type { Money } from './board.js';
import type { PaymentReason } from './payments.js';

/** A decision that a square or a card puts to the player who came to it. */
export interface VisitorPhase<Type extends string> extends Tagged<Type> {
  /** Given only when an extension has moved them out of turn. Otherwise it is the current player. */
  readonly player?: PlayerId;
}

/** The visitor must `buy` or `decline`. */
export interface BuyPhase extends VisitorPhase<'buy'> {
  /** The lot on offer. */
  readonly square: number;
}

/** Everyone still bidding, but the leader, must `bid` or `pass`. */
export interface AuctionPhase extends Tagged<'auction'> {
  /** The lot on sale, or where the leader would build. */
  readonly square: number;
  /** What is on sale: the lot, or a building of which the bank is short. */
  readonly prize: 'lot' | Building;
  /** The highest bid, or 0. */
  readonly bid: Money;
  /** Who made it, or 0. */
  readonly leader: PlayerId;
  /** Those who have not passed, in turn order from the current player. */
  readonly bidders: readonly PlayerId[];
}

/** What the bank can run short of. */
export type Building = 'house' | 'hotel';

/** A charge that cash does not cover. */
export interface Debt {
  /** Who owes it. */
  readonly debtor: PlayerId;
  /** To whom: a player, or 0 for the bank. */
  readonly creditor: PlayerId;
  /** How much. */
  readonly amount: Money;
  /** What for. */
  readonly reason: PaymentReason;
  /** The square that it concerns, if any. */
  readonly square: number | null;
}

/** The debtor must raise cash and `payDebt`, or `declareBankruptcy`. */
export interface DebtPhase extends Tagged<'debt'>, Debt {}

/** What one side of a trade hands over. */
export interface Goods {
  /** An amount of cash. */
  readonly cash: Money;
  /** Deeds, by square number. */
  readonly squares: readonly number[];
  /** How many jail cards. */
  readonly jailCards: number;
  /** How many of each of the extensions' items, by name. The field is absent if there are none. */
  readonly items?: Readonly<Record<string, number>>;
}

/** A trade on offer. */
export interface Offer {
  /** What an answer must name, so that a late one cannot hit a newer offer. */
  readonly id: number;
  /** Its maker. */
  readonly from: PlayerId;
  /** Who must answer. */
  readonly to: PlayerId;
  /** What the maker hands over. */
  readonly give: Goods;
  /** What the maker gets. */
  readonly take: Goods;
}

/** An offer waits for `acceptTrade`, `rejectTrade` or `cancelTrade`. */
export interface TradePhase extends Tagged<'trade'>, Offer {
  /** The maker's debt, which is taken up again after the answer. */
  readonly debt: Debt | null;
}

/** With `manualDice`, the visitor must `roll` for a utility's rent. */
export interface RentRollPhase extends VisitorPhase<'rentRoll'> {
  /** The utility. */
  readonly square: number;
  /** The rent is the roll times this. */
  readonly multiplier: number;
}

/** The visitor must `payCard` or `drawChance`. */
export interface PayOrDrawPhase extends VisitorPhase<'payOrDraw'> {
  /** What `payCard` costs. */
  readonly amount: Money;
}

/** The current player must `takeBus`. */
export interface BusPhase extends Tagged<'bus'> {
  /** The distances to choose from. */
  readonly steps: readonly number[];
}

/** What a classic game is waiting for. After `triples`, the current player must `moveTo` a square. */
export type ClassicPhase =
  | Tagged<'roll'>
  | Tagged<'endTurn'>
  | BuyPhase
  | AuctionPhase
  | DebtPhase
  | TradePhase
  | RentRollPhase
  | PayOrDrawPhase
  | BusPhase
  | Tagged<'triples'>
  | Tagged<'over'>;

/** A charge that waits for its turn, such as one payment of "pay each player". */
export interface ChargeStep extends Tagged<'charge'>, Debt {}

/** A move that a player has still to make: out of jail after the fine, or on to Mr. Monopoly's lot. */
export interface PlayerStep<Type extends string> extends Tagged<Type> {
  /** Whose move it is. */
  readonly player: PlayerId;
}

/** A lot from a bankrupt player's estate, which the bank has still to auction. */
export interface AuctionStep extends Tagged<'auction'> {
  /** The lot. */
  readonly square: number;
}

/** Work that waits on a classic game's `agenda`. */
export type ClassicStep =
  | ChargeStep
  | PlayerStep<'leaveJail'>
  | PlayerStep<'mrMonopoly'>
  | AuctionStep
  | SharedStep<ClassicPhase>;
