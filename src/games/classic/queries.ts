// What a UI needs, so that it never repeats a rule. All of it works on a view.

import { checkSquare } from '../../core/kit/arrivals.js';
import { playerOf } from '../../core/kit/players.js';
import { BoardRulesError } from '../../core/model/errors.js';
import type { PlayerId } from '../../core/model/state.js';
import { lowestBid } from './operations/auction.js';
import { checkMayOffer } from './operations/trade-terms.js';
import { checkIn, checkUnbuilt } from './operations/checks.js';
import { debtAwaited } from './rules/debts.js';
import { lotsOf, meansOf, worthOf } from './operations/holdings.js';
import { debtIn } from './operations/charges.js';
import type { ClassicSite, Money } from './model/board.js';
import { isLot } from './model/board.js';
import type { Lookup } from './model/game.js';
import { assertClassic } from './model/family.js';
import type { Debt, Goods } from './model/phases.js';
import type { AnyClassicView, ClassicSquare, ClassicView } from './model/state.js';
import { liftingCost } from './rules/mortgages.js';
import { inStock, sitesFor } from './operations/sites.js';
import { CLASSIC_RULEBOOK } from './rulebook.js';
import { lookupUnder } from './tables.js';

/** Plain classic's lookup. It serves the queries in an extended game too, as none reads a hook. */
export function lookupOf({ rules }: Pick<ClassicView, 'rules'>): Lookup {
  return lookupUnder(CLASSIC_RULEBOOK, rules);
}

/** The bids that a player could make for one square. */
export interface BidRange {
  /** The lot on sale, or where the building would go. */
  readonly square: number;
  /** The lowest legal bid. */
  readonly min: Money;
  /** The highest: their cash. */
  readonly max: Money;
}

/**
 * The bids open to a player: one range for a lot, one for each possible site of a building, and
 * none if they cannot bid.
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
export function bidRanges(view: AnyClassicView, player: PlayerId): BidRange[] {
  assertClassic(view);
  const { phase } = view;
  const { cash } = playerOf(view, player);
  if (phase.type !== 'auction' || !phase.bidders.includes(player)) return [];
  const lookup = lookupOf(view);
  const squares =
    phase.prize === 'lot' ? [phase.square] : sitesFor(view, player, phase.prize, lookup);
  return squares
    .map((square) => ({ square, min: lowestBid(phase, square, lookup), max: cash }))
    .filter(({ min, max }) => min <= max);
}

/** An open debt, and how its debtor stands. */
export interface DebtDetails extends Debt {
  /** What their cash lacks. At 0 they can `payDebt`. */
  readonly shortfall: Money;
  /** What selling and mortgaging everything would add to their cash. */
  readonly raisable: Money;
}

/** In an extended game, the debt's `reason` may be an extension's. */
export function debtOf(
  view: AnyClassicView & Record<'extensions', object>,
): (Omit<DebtDetails, 'reason'> & Record<'reason', string>) | undefined;
/** The debt that the game is waiting for, if there is one. */
export function debtOf(view: AnyClassicView): DebtDetails | undefined;
export function debtOf(view: AnyClassicView): DebtDetails | undefined {
  assertClassic(view);
  const debt = debtAwaited(view.phase);
  if (!debt) return undefined;
  const shortfall = Math.max(debt.amount - playerOf(view, debt.debtor).cash, 0);
  return { ...debtIn(debt), shortfall, raisable: raisable(view, debt.debtor) };
}

/** What selling and mortgaging everything would add to a player's cash. */
export function raisable(view: AnyClassicView, player: PlayerId): Money {
  assertClassic(view);
  return meansOf(view, player, lookupOf(view)) - playerOf(view, player).cash;
}

/** A player's cash, deeds (less their mortgages) and buildings, at list price. */
export function netWorth(view: AnyClassicView, player: PlayerId): Money {
  assertClassic(view);
  return worthOf(view, player, lookupOf(view));
}

/** The buildings that the bank has left: `Infinity` under `rules.unlimitedBuildings`. */
export function bankStock(view: AnyClassicView): Readonly<Record<'houses' | 'hotels', number>> {
  assertClassic(view);
  const lookup = lookupOf(view);
  return { houses: inStock(view, 'house', lookup), hotels: inStock(view, 'hotel', lookup) };
}

/** The most that a player could hand over in a trade. */
export function tradable(view: AnyClassicView, player: PlayerId): Goods {
  assertClassic(view);
  const lookup = lookupOf(view);
  const { cash, jailCards } = playerOf(view, player);
  const squares = lotsOf(view, player, lookup)
    .map(({ square }) => square)
    .filter((square) => !checkUnbuilt(view, square, lookup));
  return { cash, squares, jailCards: jailCards.length };
}

/** Whether a player may offer a trade now. `checkMove` judges its terms. */
export function mayOfferTrade(view: AnyClassicView, player: PlayerId): boolean {
  assertClassic(view);
  return !(view.outcome ?? checkIn(view, player) ?? checkMayOffer(view, player, lookupOf(view)));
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
  /** The list price. */
  readonly price: Money;
  /** A street's by `houses`, a station's by number owned, or a utility's multipliers of the dice. */
  readonly rent: readonly Money[];
  /** The price of each building, or 0 where none can stand. */
  readonly houseCost: Money;
  /** What the bank pays for each. */
  readonly houseResale: Money;
  /** What it mortgages for. */
  readonly mortgageValue: Money;
  /** What whoever receives it mortgaged pays at once. */
  readonly interest: Money;
  /** What its owner would pay now to lift a mortgage. */
  readonly unmortgageCost: Money;
}

/**
 * The deed of a square, or `undefined` if it cannot be owned.
 *
 * @example
 * ```ts
 * import { createGame, deedOf } from 'board-rules';
 *
 * deedOf(createGame({ variant: 'classic' }), 37)?.unmortgageCost; // 193
 * ```
 */
export function deedOf(view: AnyClassicView, square: number): Deed | undefined {
  assertClassic(view);
  const offBoard = checkSquare(view, square);
  if (offBoard) throw new BoardRulesError({ ...offBoard, path: 'square' });
  const site: ClassicSite = view.rules.board[square];
  if (!isLot(site)) return undefined;
  const lookup = lookupOf(view);
  const place = lookup.tables.places[square];
  const held = view.squares[square];
  return {
    ...held,
    square,
    name: site.name,
    kind: site.kind,
    group: site.group,
    groupSquares: [...place.group],
    price: place.price,
    rent: [...place.rent],
    houseCost: place.houseCost,
    houseResale: place.resale,
    mortgageValue: place.mortgage,
    interest: place.interest,
    unmortgageCost: liftingCost(view, held.owner, square, lookup),
  };
}
