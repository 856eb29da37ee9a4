import type { PlayerId } from '../../../core/model/state.js';
import type { Money } from './board.js';
import type { Debt, Goods } from './phases.js';
import type { AnyClassicView, ClassicSquare } from './state.js';

/** The bids that a player could make for one square. */
export interface BidRange {
  /** The lot on sale, or where the building would go. */
  readonly square: number;
  /** The lowest legal bid. */
  readonly min: Money;
  /** The highest legal bid, which is the player's cash. */
  readonly max: Money;
}

/** An open debt, and how its debtor stands. */
export interface DebtDetails extends Omit<Debt, 'reason'> {
  /** What the debt is for: a `PaymentReason`, or an extension's own reason. */
  readonly reason: Debt['reason'] | (string & {});
  /** How much cash the debtor lacks. At 0 they can `payDebt`. */
  readonly shortfall: Money;
  /** What selling and mortgaging everything would add to their cash. */
  readonly raisable: Money;
}

/** All that is printed on a deed, and how it stands. `rentFor` gives what it earns now. */
export interface Deed extends ClassicSquare {
  /** Its number. */
  readonly square: number;
  /** Its name. */
  readonly name: string;
  /** What kind of lot it is. */
  readonly kind: 'street' | 'station' | 'utility';
  /** Its group's name. */
  readonly group: string;
  /** The squares of its group, itself among them. */
  readonly groupSquares: readonly number[];
  /** The price of the lot. */
  readonly price: Money;
  /** A street's rent by `houses`, a station's by number owned, or a utility's multipliers of the dice. */
  readonly rent: readonly Money[];
  /** The price of its next building, or 0 where none can stand. */
  readonly houseCost: Money;
  /** What the bank pays for each building. */
  readonly houseResale: Money;
  /** What it mortgages for. */
  readonly mortgageValue: Money;
  /** What a player who receives it mortgaged pays at once. */
  readonly interest: Money;
  /** What its owner would pay now to lift a mortgage. */
  readonly unmortgageCost: Money;
}

/** What a `sell` would do. */
export interface Sale {
  /** What the bank would pay. */
  readonly proceeds: Money;
  /** The lots that would lose buildings. In a shortage, a hotel takes its whole group down with it. */
  readonly squares: readonly number[];
}

/** What a UI asks about a classic game, so that it never repeats a rule. Each query takes a view. */
export interface ClassicQueries {
  /**
   * The bids that are open to a player: one range for a lot, one for each possible site of a
   * building, and none if the player cannot bid.
   *
   * @example
   * ```ts
   * import { applyMove, bidRanges, createGame, resolveSquare, unwrap } from 'board-rules';
   *
   * const offered = unwrap(resolveSquare(createGame({ variant: 'classic' }), { player: 1, square: 39 }));
   * const auction = unwrap(applyMove(offered, { type: 'decline', player: 1 }));
   * bidRanges(auction, 2); // [{ square: 39, min: 1, max: 1500 }]
   * ```
   */
  bidRanges(view: AnyClassicView, player: PlayerId): BidRange[];
  /** The debt that the game is waiting for, if there is one. */
  debtOf(view: AnyClassicView): DebtDetails | undefined;
  /** What selling and mortgaging everything would add to a player's cash. */
  raisable(view: AnyClassicView, player: PlayerId): Money;
  /** A player's cash, deeds (less their mortgages) and buildings at list price, and any other assets. */
  netWorth(view: AnyClassicView, player: PlayerId): Money;
  /** The team that a player is on. In a game without teams, it is the player's own id. */
  sideOf(view: AnyClassicView, player: PlayerId): number;
  /**
   * The buildings that the bank has left, with any levels of `rules.buildings` under their names.
   * Each count is `Infinity` under `rules.unlimitedBuildings`.
   */
  bankStock(
    view: AnyClassicView,
  ): { readonly houses: number; readonly hotels: number } & Readonly<Record<string, number>>;
  /** The most that a player could hand over in a trade. */
  tradable(view: AnyClassicView, player: PlayerId): Goods;
  /** Whether a player may offer a trade now. `checkMove` judges the terms of an offer. */
  mayOfferTrade(view: AnyClassicView, player: PlayerId): boolean;
  /**
   * The deed of a square, or `undefined` if the square cannot be owned.
   *
   * @param player - Whose prices to give, if an extension makes them differ. The default is the
   * owner, or else the player who is awaited.
   * @example
   * ```ts
   * import { createGame, deedOf } from 'board-rules';
   *
   * deedOf(createGame({ variant: 'classic' }), 37)?.unmortgageCost; // 193
   * ```
   */
  deedOf(view: AnyClassicView, square: number, player?: PlayerId): Deed | undefined;
  /**
   * What selling from a lot would bring in, or `undefined` if nothing stands there.
   *
   * @example
   * ```ts
   * import { createGame, saleOf } from 'board-rules';
   *
   * const hotel = { owner: 1, houses: 5 };
   * const position = { squares: { 37: hotel, 39: hotel } };
   * saleOf(createGame({ variant: 'classic', position }), 39); // { proceeds: 100, squares: [39] }
   * ```
   */
  saleOf(view: AnyClassicView, square: number): Sale | undefined;
}
