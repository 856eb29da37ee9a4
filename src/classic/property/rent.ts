import { playerOf } from '../../core/kit/players.js';
import { type RuleError, refuse } from '../../core/model/errors.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import { anyMortgaged, countOwned } from '../ledger/holdings.js';
import { charge, owed } from '../ledger/money.js';
import type { Money } from '../model/board.js';
import type { Context, Game, Lookup, NextPhase } from '../model/context.js';
import type { Place } from '../model/places.js';
import type { ClassicPlayer, ClassicSquare, ClassicView } from '../model/state.js';

export function isCollecting({ inJail }: ClassicPlayer, { rules }: Lookup): boolean {
  return !inJail || rules.rentInJail;
}

/** Whether a square has an owner who is collecting on it. */
function collects(view: ClassicView, { owner, mortgaged }: ClassicSquare, lookup: Lookup): boolean {
  return owner !== BANK && !mortgaged && isCollecting(playerOf(view, owner), lookup);
}

export function owesRent(
  view: ClassicView,
  visitor: PlayerId,
  square: number,
  lookup: Lookup,
): boolean {
  const deed = view.squares[square];
  return deed.owner !== visitor && collects(view, deed, lookup);
}

/** A whole group doubles the rent of its unbuilt streets, even when others in it are built on. */
function unbuiltRent(view: ClassicView, place: Place, { rules }: Lookup, diceTotal: number): Money {
  const { square, kind, group, rent } = place;
  // Mortgaged stations and utilities earn nothing themselves, but count toward their owner's total.
  const owned = countOwned(view, view.squares[square].owner, group);
  if (kind !== 'street') return rent[owned - 1] * (kind === 'utility' ? diceTotal : 1);
  const doubled =
    owned === group.length && (rules.doubleRentWhileMortgaged || !anyMortgaged(view, group));
  return doubled ? rent[0] * rules.groupRentMultiplier : rent[0];
}

export function rentOn(
  view: ClassicView,
  square: number,
  lookup: Lookup,
  diceTotal: number,
): Money {
  const deed = view.squares[square];
  if (!collects(view, deed, lookup)) return 0;
  const place = lookup.tables.places[square];
  return deed.houses > 0 ? place.rent[deed.houses] : unbuiltRent(view, place, lookup, diceTotal);
}

export function checkDiceTotal(
  square: number,
  diceTotal: number | undefined,
  { tables }: Lookup,
): RuleError<'dice-required'> | undefined {
  const { kind, name } = tables.places[square];
  if (kind !== 'utility' || diceTotal !== undefined) return undefined;
  return refuse('dice-required', `The rent of ${name} needs a diceTotal.`, 'diceTotal');
}

export function chargeRent(
  game: Game,
  visitor: PlayerId,
  square: number,
  rent: Money,
  context: Context,
): NextPhase {
  return charge(game, owed(visitor, game.squares[square].owner, rent, 'rent', square), context);
}
