import type { ChargeRentMove, ResolveSquareMove } from '../../../core/kit/arrivals.js';
import type { Move, PlayerId } from '../../../core/model/state.js';
import type { Money } from './board.js';
import type { Goods } from './phases.js';
import type { SpeedDieFace } from './rules.js';

/** Rolls to move, to leave jail, or for a utility's rent. */
export interface ClassicRollMove extends Move<'roll'> {
  /** The ordinary dice, given exactly when `rules.manualDice` is set. */
  readonly dice?: readonly number[];
  /** The Speed Die, given with the dice whenever the player rolls it. */
  readonly speedDie?: SpeedDieFace;
}

/** A move that names a square. */
export interface SquareMove<Type extends string> extends Move<Type> {
  /** Its number. */
  readonly square: number;
}

/** Bids in an auction. */
export interface BidMove extends Move<'bid'> {
  /** Above the last bid, and within the bidder's cash. */
  readonly amount: Money;
  /** In an auction for a building, where it would go. */
  readonly square?: number;
}

/** Offers a trade. */
export interface OfferTradeMove extends Move<'offerTrade'> {
  /** The other player. */
  readonly to: PlayerId;
  /** What the maker hands over. */
  readonly give?: Partial<Goods>;
  /** What the maker gets. */
  readonly take?: Partial<Goods>;
}

/** Answers or withdraws an offer. */
export interface OfferMove<Type extends string> extends Move<Type> {
  /** The offer's `id`, from the phase. */
  readonly id: number;
}

/** Chooses a distance after the Speed Die shows the Bus. */
export interface TakeBusMove extends Move<'takeBus'> {
  /** Either ordinary die, or their sum. */
  readonly steps: number;
}

/** A move of the classic game. */
export type ClassicMove =
  | ClassicRollMove
  | Move<'endTurn'>
  | Move<'buy'>
  | Move<'decline'>
  | BidMove
  | Move<'pass'>
  | SquareMove<'build'>
  | SquareMove<'sell'>
  | SquareMove<'mortgage'>
  | SquareMove<'unmortgage'>
  | OfferTradeMove
  | OfferMove<'acceptTrade'>
  | OfferMove<'rejectTrade'>
  | OfferMove<'cancelTrade'>
  | Move<'payFine'>
  | Move<'useJailCard'>
  | Move<'payCard'>
  | Move<'drawChance'>
  | TakeBusMove
  | SquareMove<'moveTo'>
  | Move<'payDebt'>
  | Move<'declareBankruptcy'>
  | Move<'resign'>
  | ResolveSquareMove
  | ChargeRentMove;
