// The expert's only contact with the inside of classic. Everything else reads a `Position` or a view.

import { lookupFor, memoize } from '../../core/engine/lookup.js';
import { BoardRulesError, refuse } from '../../core/model/errors.js';
import { isRecord } from '../../core/model/json.js';
import { BANK } from '../../core/model/state.js';
import type { AnyVariant } from '../../core/model/variant.js';
import { refusalOf } from '../../core/play/moves.js';
import { HOTEL } from '../../games/classic/model/board.js';
import type { Lookup, Reader } from '../../games/classic/model/game.js';
import type { OfferTradeMove } from '../../games/classic/model/moves.js';
import type { Place } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { debtAwaited } from '../../games/classic/operations/charges.js';
import { liftingCost, sideOf } from '../../games/classic/operations/holdings.js';
import { owesRent, rentOn } from '../../games/classic/operations/rent.js';
import { inStock } from '../../games/classic/operations/sites.js';
import { checkMayOffer } from '../../games/classic/operations/trade-terms.js';
import { raisableBy } from '../../games/classic/operations/worth.js';
import { holdingsUnder, meanRent, VISITOR } from '../../odds/holding.js';
import { estimatedOdds } from '../../odds/landing.js';
import { throwsOf } from '../../odds/throws.js';
import { isSupplied } from '../classic/improving.js';
import type { BotContext } from '../classic/tactics.js';
import { type Board, boardFrom, type Position } from './model/position.js';

export { assertClassic } from '../../games/classic/model/family.js';
export { playBy } from '../classic/play.js';
export type { Tactics } from '../classic/tactics.js';

/** How many times a street has been built on. A hotel is the step after the last house. */
const stepsBuilt = (houses: number, { housesPerHotel }: Lookup['rules']) =>
  houses >= HOTEL ? housesPerHotel + 1 + houses - HOTEL : houses;

/** Prices, and rents by level. The rents are those of a new game, with any extensions' hooks. */
const boardOf = /* @__PURE__ */ memoize((lookup: Lookup): Board => {
  const { rules, tables } = lookup;
  const odds = estimatedOdds(lookup).squares;
  const throws = throwsOf(rules.dice);
  const holding = holdingsUnder(lookup);
  const doubles = throws.reduce((sum, { double, chance }) => sum + (double ? chance : 0), 0);
  const rollsPerTurn = 1 + doubles + doubles * doubles;

  /** The value of `houses` at each level that a player with so many lots of the group can reach. */
  const levelsOf = ({ kind, group }: Place, owned: number) =>
    kind === 'street' && owned === group.length
      ? [...new Array(rules.housesPerHotel + 1).keys(), HOTEL]
      : [0];

  function factsOf(place: Place) {
    const { square, price, mortgage, interest, houseCost, levels } = place;
    const resale = levels[1]?.resale ?? 0;
    const visits = rollsPerTurn * odds[square];
    const earnings = place.group.map((_, others) =>
      levelsOf(place, others + 1).map((houses) => {
        const view = holding(place, { owned: others + 1, houses });
        return visits * meanRent(view, square, VISITOR, throws, lookup);
      }),
    );
    return { square, price, mortgage, interest, buildingCost: houseCost, resale, visits, earnings };
  }

  const groups = tables.lots
    .filter(({ square, group }) => square === group[0])
    .map(({ kind, group }) => ({
      isStreets: kind === 'street',
      lots: group.map((square) => factsOf(tables.places[square])),
    }));
  const meanThrow = throws.reduce((sum, { total, chance }) => sum + total * chance, 0);
  const taxes = tables.places.reduce((sum, { square, tax }) => sum + odds[square] * tax, 0);
  return boardFrom(groups, {
    wage: rollsPerTurn * ((rules.salary * meanThrow) / tables.places.length - taxes),
    houseLevels: rules.housesPerHotel,
    endsAtFirstBankruptcy: rules.endAtFirstBankruptcy,
  });
});

/** Each player's cash, once an open debt has been paid as far as the debtor can. */
function cashIn(game: Reader): number[] {
  const cash = game.view.players.map((player) => player.cash);
  const debt = debtAwaited(game.view.phase);
  if (!debt) return cash;
  const paid = Math.min(debt.amount, cash[debt.debtor - 1] + raisableBy(game, debt.debtor));
  cash[debt.debtor - 1] -= paid;
  if (debt.creditor !== BANK) cash[debt.creditor - 1] += paid;
  return cash;
}

export function positionOf(view: ClassicView, lookup: Lookup): Position {
  const { rules, players, squares, round, current, firstPlayer = 1 } = view;
  const board = boardOf(lookup);
  const game = lookup.tables.gameOf(view);
  const turnsPlayed = (current - firstPlayer + players.length) % players.length;
  return {
    board,
    owners: board.lots.map(({ square }) => squares[square].owner),
    levels: board.lots.map(({ square }) => stepsBuilt(squares[square].houses, rules)),
    mortgaged: board.lots.map(({ square }) => squares[square].mortgaged),
    cash: cashIn(game),
    sides: players.map(({ id }) => sideOf(game, id)),
    playing: players.filter(({ bankrupt }) => !bankrupt).map(({ id }) => id),
    housesLeft: inStock(game, 'house'),
    roundsLeft: (rules.maxRounds ?? Infinity) + 1 - round - (turnsPlayed + 0.5) / players.length,
  };
}

function assertClassicLookup(lookup: { readonly tables: unknown }): asserts lookup is Lookup {
  if (isRecord(lookup.tables) && 'lots' in lookup.tables) return;
  throw new BoardRulesError(refuse('unknown-variant', 'The variant must be built on classic.'));
}

/** Gives the function that reads any view with the same rules as `game`. */
export function readerFor(variant: AnyVariant, game: ClassicView) {
  const lookup = lookupFor(variant, game);
  assertClassicLookup(lookup);
  return (view: ClassicView) => positionOf(view, lookup);
}

const throwsUnder = /* @__PURE__ */ memoize(throwsOf);

/** The questions that a seated expert asks of the rules. */
export function seatOf(bot: BotContext) {
  const { player, lookup, firstOfferRound } = bot;
  const { places, gameOf, rulebook } = lookup.tables;
  const throws = throwsUnder(lookup.rules.dice);
  return {
    player,
    board: boardOf(lookup),
    throws,
    positionIn: (view: ClassicView) => positionOf(view, lookup),
    levelOf: (view: ClassicView, square: number) =>
      stepsBuilt(view.squares[square].houses, lookup.rules),
    liftingCost: (view: ClassicView, square: number) => liftingCost(gameOf(view), player, square),
    /** What the player would pay now for landing on a square by a throw. */
    billAt: (view: ClassicView, square: number, total: number) =>
      owesRent(gameOf(view), player, square)
        ? rentOn(gameOf(view), square, player, total)
        : places[square].tax,
    /** Whether the bank would sell the player the next building for a lot of theirs. */
    isSupplied: (view: ClassicView, square: number) => isSupplied(view, places[square], bot),
    mayMortgage(view: ClassicView, square: number) {
      const move = { type: 'mortgage', player, square };
      return !refusalOf(gameOf(view), move);
    },
    mayOffer: (view: ClassicView) =>
      view.round >= firstOfferRound &&
      rulebook.enabled.has('trading') &&
      !checkMayOffer(gameOf(view), player),
    isLegalOffer: (view: ClassicView, move: OfferTradeMove) => !refusalOf(gameOf(view), move),
  };
}

export type Seat = Readonly<ReturnType<typeof seatOf>>;
