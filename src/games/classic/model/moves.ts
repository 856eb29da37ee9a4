import type { ChargeRentMove, ResolveSquareMove } from '../../../core/kit/arrivals.js';
import type { Move, PlayerId } from '../../../core/model/state.js';
import type { Money } from './board.js';
import type { Goods } from './phases.js';
import type { SpeedDieFace } from './rules.js';

/** Rolls to move, to leave jail, or for a utility's rent. */
export interface ClassicRollMove extends Move<'roll'> {
  /** What the ordinary dice show. Required if `rules.manualDice` is set, and not allowed otherwise. */
  readonly dice?: readonly number[];
  /** What the Speed Die shows. Give it with `dice` whenever the player rolls the Speed Die. */
  readonly speedDie?: SpeedDieFace;
}

/** A move that names a square. */
export interface SquareMove<Type extends string> extends Move<Type> {
  /** The number of the square. */
  readonly square: number;
}

/** Bids in an auction. */
export interface BidMove extends Move<'bid'> {
  /** The bid. It must be higher than the last bid, and no more than the bidder's cash. */
  readonly amount: Money;
  /** In an auction for a building, the street on which the bidder would put it. */
  readonly square?: number;
}

/** Offers a trade. */
export interface OfferTradeMove extends Move<'offerTrade'> {
  /** The other player. */
  readonly to: PlayerId;
  /** What the player who makes the offer gives. */
  readonly give?: Partial<Goods>;
  /** What the player who makes the offer receives. */
  readonly take?: Partial<Goods>;
}

/** Answers or withdraws an offer. */
export interface OfferMove<Type extends string> extends Move<Type> {
  /** The offer's `id`, from the phase. */
  readonly id: number;
}

/** Chooses a distance after the Speed Die shows the Bus. */
export interface TakeBusMove extends Move<'takeBus'> {
  /** How many squares to move: the number on one of the ordinary dice, or the sum of both. */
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
