import type { NoParams, PlayerParams, SquareParams } from '../../../core/model/error-params.js';
import type { Money } from './board.js';
import type { AuctionPhase, Building } from './phases.js';

/** The reasons, beside those that all games share, for which classic refuses a move. */
export type ClassicErrorCode =
  | 'cannot-afford'
  | 'not-a-lot'
  | 'not-a-street'
  | 'not-owner'
  | 'incomplete-group'
  | 'group-mortgaged'
  | 'group-has-buildings'
  | 'uneven-building'
  | 'fully-built'
  | 'no-buildings'
  | 'bank-shortage'
  | 'already-mortgaged'
  | 'not-mortgaged'
  | 'not-bidding'
  | 'bid-too-low'
  | 'highest-bidder'
  | 'wrong-square'
  | 'in-jail'
  | 'not-in-jail'
  | 'no-jail-card'
  | 'trading-off'
  | 'building-off'
  | 'mortgages-off'
  | 'too-many-offers'
  | 'invalid-trade'
  | 'stale-offer'
  | 'not-your-offer'
  | 'can-still-pay'
  | 'invalid-steps';

/** The `params` of each of those errors. */
export interface ClassicErrorParams {
  /** What the player needs, has and lacks. After a trade, `due` says what for. */
  'cannot-afford': PlayerParams &
    Readonly<Record<'amount' | 'cash' | 'shortfall', Money>> &
    Partial<Readonly<Record<'due', 'debt' | 'interest'>>>;
  /** The square. */
  'not-a-lot': SquareParams;
  /** The square. */
  'not-a-street': SquareParams;
  /** Who does not own it, and the lot. */
  'not-owner': PlayerParams & SquareParams;
  /** The street. */
  'incomplete-group': SquareParams;
  /** The street. */
  'group-mortgaged': SquareParams;
  /** The lot. */
  'group-has-buildings': SquareParams;
  /** The street that must come first, and what must be done there. */
  'uneven-building': SquareParams & Readonly<Record<'first', 'build' | 'sell'>>;
  /** The street. */
  'fully-built': SquareParams;
  /** The lot. */
  'no-buildings': SquareParams;
  /** What the bank lacks. */
  'bank-shortage': { readonly building: string };
  /** The lot. */
  'already-mortgaged': SquareParams;
  /** The lot. */
  'not-mortgaged': SquareParams;
  /** Who may not bid, and the `building` if they asked for one that would be auctioned. */
  'not-bidding': PlayerParams & Partial<Readonly<Record<'building', Building>>>;
  /** The lowest legal bid. */
  'bid-too-low': Readonly<Record<'min', Money>>;
  /** Nothing. */
  'highest-bidder': NoParams;
  /** What is on sale, and the square that the bid named, if any. */
  'wrong-square': Readonly<Record<'prize', AuctionPhase['prize']>> &
    Readonly<Record<'square', number | null>>;
  /** The prisoner. */
  'in-jail': PlayerParams;
  /** The player. */
  'not-in-jail': PlayerParams;
  /** The player, and how many cards they hold and need. */
  'no-jail-card': PlayerParams & Readonly<Record<'held' | 'needed', number>>;
  /** Nothing. */
  'trading-off': NoParams;
  /** Nothing. */
  'building-off': NoParams;
  /** Nothing. */
  'mortgages-off': NoParams;
  /** How many a player may make in a turn. */
  'too-many-offers': Readonly<Record<'limit', number>>;
  /** It is with oneself, is empty, lists a `square` twice, or names an `item` that a `player` lacks. */
  'invalid-trade':
    | Readonly<Record<'fault', 'self' | 'empty'>>
    | (Readonly<Record<'fault', 'twice'>> & SquareParams)
    | ({ readonly fault: 'lacking'; readonly item: string; readonly count: number } & PlayerParams);
  /** Nothing. */
  'stale-offer': NoParams;
  /** Who may make that move. */
  'not-your-offer': PlayerParams;
  /** Nothing. */
  'can-still-pay': NoParams;
  /** The distances that the bus goes. */
  'invalid-steps': Readonly<Record<'steps', readonly number[]>>;
}
