import { throwDice } from '../../../core/kit/dice.js';
import { type RuleError, refuseWith } from '../../../core/model/errors.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { anyMortgaged, countOwned } from './holdings.js';
import { charge, owed } from './charges.js';
import type { Money } from '../model/board.js';
import type { Context, Game, Lookup, NextPhase, PhaseRule, RentTerms } from '../model/game.js';
import type { RentRollPhase } from '../model/phases.js';
import type { Place } from '../model/places.js';
import type { ClassicSquare, ClassicView } from '../model/state.js';
import { exampleRoll, totalOf } from './dice.js';
import { awaitVisitor, putTo, visitorField, visitorIn } from '../turn/phase.js';

export function isCollecting(view: ClassicView, owner: PlayerId, lookup: Lookup): boolean {
  for (const collects of lookup.tables.hooks.collectsRent)
    if (!collects(owner, view, lookup)) return false;
  return true;
}

/** Whether a square has an owner who is collecting on it. */
function collects(view: ClassicView, { owner, mortgaged }: ClassicSquare, lookup: Lookup): boolean {
  return owner !== BANK && !mortgaged && isCollecting(view, owner, lookup);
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

/** The rent by the deed, before any card or house rule has changed it. */
function printedRent(view: ClassicView, square: number, diceTotal: number, lookup: Lookup): Money {
  const { houses } = view.squares[square];
  const place = lookup.tables.places[square];
  return houses > 0 ? place.rent[houses] : unbuiltRent(view, place, lookup, diceTotal);
}

/** The one calculation of what a visitor owes. */
export function rentOn(
  view: ClassicView,
  square: number,
  visitor: PlayerId,
  diceTotal: number,
  lookup: Lookup,
  terms?: RentTerms,
): Money {
  const deed = view.squares[square];
  if (!collects(view, deed, lookup)) return 0;
  let rent =
    terms?.diceMultiplier === undefined
      ? (terms?.rentMultiplier ?? 1) * printedRent(view, square, diceTotal, lookup)
      : terms.diceMultiplier * diceTotal;
  for (const adjust of lookup.tables.hooks.rent) {
    rent = adjust(rent, { square, owner: deed.owner, visitor, diceTotal }, view, lookup);
  }
  return rent;
}

export function checkDiceTotal(
  square: number,
  diceTotal: number | undefined,
  { tables }: Lookup,
): RuleError<'dice-required'> | undefined {
  const { kind, name } = tables.places[square];
  if (kind !== 'utility' || diceTotal !== undefined) return undefined;
  return refuseWith(
    'dice-required',
    { of: 'diceTotal', square },
    `The rent of ${name} needs a diceTotal.`,
    'diceTotal',
  );
}

export function demandRent(
  game: Game,
  visitor: PlayerId,
  square: number,
  rent: Money,
  context: Context,
): NextPhase {
  return charge(game, owed(visitor, game.squares[square].owner, rent, 'rent', square), context);
}

/** Charges whoever has landed on a lot what they owe there, if anything. */
export function collectRent(
  game: Game,
  visitor: PlayerId,
  square: number,
  context: Context,
  terms?: RentTerms,
): NextPhase {
  if (!owesRent(game, visitor, square, context)) return undefined;
  if (terms?.diceMultiplier !== undefined)
    return rollForRent(game, visitor, square, terms.diceMultiplier, context);
  const diceTotal = visitor === game.current ? game.turn.diceTotal : 0;
  if (diceTotal === 0 && context.tables.places[square].kind === 'utility') {
    // The host or an extension moved the token, so no throw brought it here.
    return rollForRent(game, visitor, square, printedRent(game, square, 1, context), context);
  }
  return demandRent(
    game,
    visitor,
    square,
    rentOn(game, square, visitor, diceTotal, context, terms),
    context,
  );
}

/** A fresh roll for a utility's rent moves nothing, and is no double. */
export function rollForRent(
  game: Game,
  player: PlayerId,
  square: number,
  multiplier: number,
  context: Context,
  thrown?: readonly number[],
): NextPhase {
  if (context.rules.manualDice && !thrown)
    return putTo(game, player, { type: 'rentRoll', square, multiplier });
  const dice = thrown ?? throwDice(game, context.rules.dice);
  context.emit({ type: 'rolledForRent', player, dice });
  const rent = rentOn(game, square, player, totalOf(dice), context, { diceMultiplier: multiplier });
  return demandRent(game, player, square, rent, context);
}

export const rentRollPhase: PhaseRule<RentRollPhase> = {
  fields: () => ({ square: wholeNumber(), multiplier: wholeNumber(), ...visitorField() }),
  awaiting: awaitVisitor,
  answers: (view, _, player, lookup) => [exampleRoll(view, player, lookup)],
  holds: (view, phase, lookup) =>
    phase.square < view.squares.length &&
    owesRent(view, visitorIn(view, phase), phase.square, lookup),
};
