import { playerOf } from '../../core/kit/players.js';
import { BANK } from '../../core/model/state.js';
import { countOwned, stepsBuilt } from '../../games/classic/operations/holdings.js';
import { HOTEL, type Money } from '../../games/classic/model/board.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import { type Place, wrap } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { owesRent, rentOn } from '../../games/classic/operations/rent.js';
import { inStock, nextBuilding } from '../../games/classic/operations/sites.js';
import { meanRent } from '../../odds/holding.js';
import { costToImprove, improve, isSupplied, nextSite } from '../classic/improving.js';
import { creditOf, raiseFrom } from '../classic/raising.js';
import { type ExpertContext, rivalsIn, rollsAhead } from './outlook.js';
import { WEIGHTS } from './weights.js';
import { bestLevel } from './yields.js';

/** What a lot earns from a rival's roll, for each unit of cash in its mortgage or last building. */
export function regret(
  view: ClassicView,
  lot: Place,
  { player, lookup, yields }: ExpertContext,
): number {
  const { bare, built } = yields.of[lot.square];
  const level = stepsBuilt(view.squares[lot.square].houses, lookup.rules);
  if (level > 0) return (built[level] - built[level - 1]) / Math.max(lot.resale, 1);
  return bare[countOwned(view, player, lot.group) - 1] / Math.max(lot.mortgage, 1);
}

/** What building on a street earns from a rival's roll, for each unit of cash. */
export function returnOn(
  view: ClassicView,
  street: Place,
  { lookup, yields }: ExpertContext,
): number {
  const earns = yields.of[street.square];
  const from = stepsBuilt(view.squares[street.square].houses, lookup.rules);
  const to = bestLevel(earns.built, from);
  return (earns.built[to] - earns.built[from]) / Math.max((to - from) * street.houseCost, 1);
}

/** The chance that its next throw brings a bill of more than `funds`. */
function riskAbove(
  view: ClassicView,
  funds: Money,
  { player, lookup, yields }: ExpertContext,
): number {
  const { places } = lookup.tables;
  const from = playerOf(view, player).square;
  let risk = 0;
  for (const { total, chance } of yields.throws) {
    const { square, tax } = places[wrap(from + total, places.length)];
    const bill = owesRent(view, player, square, lookup)
      ? rentOn(view, square, player, total, lookup)
      : tax;
    if (bill > funds) risk += chance;
  }
  return risk;
}

/** A hotel hands houses back to the bank, which a rival may be waiting for. */
function wouldFreeHouses(view: ClassicView, { square }: Place, bot: ExpertContext): boolean {
  const { lookup } = bot;
  if (nextBuilding(view, square, lookup) === 'house') return false;
  let wanted = 0;
  for (const { group, holder } of bot.ownership.holdings) {
    if (holder === BANK || holder === bot.player) continue;
    for (const street of group.squares) {
      const { houses } = view.squares[street];
      if (houses !== HOTEL) wanted += lookup.rules.housesPerHotel - houses;
    }
  }
  return wanted > inStock(view, 'house', lookup) + lookup.rules.housesPerHotel;
}

function bestSite(view: ClassicView, bot: ExpertContext): Place | undefined {
  let best: Place | undefined;
  for (const group of bot.estate.whole) {
    const site = nextSite(view, group);
    if (!site || (best && returnOn(view, site, bot) <= returnOn(view, best, bot))) continue;
    if (isSupplied(view, site, bot) && !wouldFreeHouses(view, site, bot)) best = site;
  }
  return best;
}

/** Builds if a round's rent outweighs the risk of having to sell, and mortgages poorer lots for it. */
function buildOn(view: ClassicView, site: Place, bot: ExpertContext): ClassicMove | undefined {
  const { cash } = playerOf(view, bot.player);
  const cost = costToImprove(view, site, bot);
  const left = cash + creditOf(view, bot) - cost;
  if (left < 0) return undefined;
  const rate = returnOn(view, site, bot);
  const loss = WEIGHTS.caution * (site.houseCost - site.resale) * riskAbove(view, left, bot);
  if (loss > rate * site.houseCost * rivalsIn(view)) return undefined;
  if (cash >= cost) return improve(view, site, bot);
  const poorer = bot.estate.loose
    .filter((lot) => WEIGHTS.leverage * regret(view, lot, bot) < rate)
    .filter(({ square }) => !view.squares[square].mortgaged);
  if (poorer.reduce((sum, { mortgage }) => sum + mortgage, cash) < cost) return undefined;
  return raiseFrom(view, poorer, bot, { regret: (_, lot) => regret(view, lot, bot) });
}

/** Lifts the mortgage that yields most, if that is more than `rate` and the cash is to spare. */
function lift(view: ClassicView, rate: number, bot: ExpertContext): ClassicMove | undefined {
  let best: Place | undefined;
  let most = rate;
  for (const lot of bot.estate.loose) {
    if (!view.squares[lot.square].mortgaged || regret(view, lot, bot) <= most) continue;
    best = lot;
    most = regret(view, lot, bot);
  }
  if (!best || most * best.mortgage * rollsAhead(view) < best.interest) return undefined;
  const left = playerOf(view, bot.player).cash - costToImprove(view, best, bot);
  return left >= WEIGHTS.liftFloat * bot.layout.unit ? improve(view, best, bot) : undefined;
}

/** It lifts only what beats its best site, and mortgages only what does not, so it cannot dither. */
export function develop(view: ClassicView, bot: ExpertContext): ClassicMove | undefined {
  const site = bestSite(view, bot);
  if (!site) return lift(view, 0, bot);
  return buildOn(view, site, bot) ?? lift(view, returnOn(view, site, bot), bot);
}

/** The rent that one of its own rolls costs, in the long run. */
export function exposure(view: ClassicView, { player, lookup, yields }: ExpertContext): Money {
  let rents = 0;
  for (const { square } of lookup.tables.lots) {
    if (!owesRent(view, player, square, lookup)) continue;
    rents += yields.odds[square] * meanRent(view, square, player, yields.throws, lookup);
  }
  return rents;
}
