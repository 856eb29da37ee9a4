import { throwDice } from '../../../core/kit/dice.js';
import { type RuleError, refuseWith } from '../../../core/model/errors.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import type { Money } from '../model/board.js';
import type { Game, Reader, RentTerms } from '../model/game.js';
import { charge, owed } from './charges.js';
import { totalOf } from './dice.js';
import { countOwned, hasMortgageIn, sideOf } from './holdings.js';
import { forVisitor } from './movement.js';

export function isCollecting(game: Reader, owner: PlayerId): boolean {
  return game.rulebook.hooks.collectsRent?.(owner, game) ?? true;
}

export function owesRent(game: Reader, visitor: PlayerId, square: number): boolean {
  const { owner, mortgaged } = game.view.squares[square];
  if (owner === BANK || mortgaged) return false;
  return sideOf(game, owner) !== sideOf(game, visitor) && isCollecting(game, owner);
}

/** The rent by the deed, before any card or hook has changed it. */
function printedRent({ view, rules, tables }: Reader, square: number, diceTotal: number): Money {
  const { kind, group, rent, levels } = tables.places[square];
  const { owner, houses } = view.squares[square];
  if (kind === 'street' && houses > 0) return rent[houses];
  // Mortgaged stations and utilities earn nothing themselves, but count toward their owner's total.
  const owned = countOwned(view, owner, group);
  if (kind !== 'street') {
    return rent[owned - 1] * levels[houses].rentMultiplier * (kind === 'utility' ? diceTotal : 1);
  }
  // A whole group raises the rent of its unbuilt streets, even when other streets in it are built on.
  const isRaised =
    owned === group.length &&
    (rules.doubleRentWhileMortgaged || !hasMortgageIn(view, owner, group));
  return isRaised ? rent[0] * rules.groupRentMultiplier : rent[0];
}

/** The one calculation of what a visitor owes. */
export function rentOn(
  game: Reader,
  square: number,
  visitor: PlayerId,
  diceTotal: number,
  terms?: RentTerms,
): Money {
  if (!owesRent(game, visitor, square)) return 0;
  const rent =
    terms?.diceMultiplier === undefined
      ? (terms?.rentMultiplier ?? 1) * printedRent(game, square, diceTotal)
      : terms.diceMultiplier * diceTotal;
  const { owner } = game.view.squares[square];
  return game.rulebook.hooks.rent?.(rent, { square, owner, visitor, diceTotal }, game) ?? rent;
}

export function checkDiceTotal(
  { tables }: Reader,
  square: number,
  diceTotal: number | undefined,
): RuleError<'dice-required'> | undefined {
  const { kind, name } = tables.places[square];
  if (kind !== 'utility' || diceTotal !== undefined) return undefined;
  const message = `The rent of ${name} needs a diceTotal.`;
  return refuseWith('dice-required', { of: 'diceTotal', square }, message, 'diceTotal');
}

export function chargeRent(
  game: Game,
  visitor: PlayerId,
  square: number,
  diceTotal: number,
  terms?: RentTerms,
): void {
  const rent = rentOn(game, square, visitor, diceTotal, terms);
  charge(game, owed(visitor, game.view.squares[square].owner, rent, 'rent', square));
}

/** A fresh roll for a utility's rent moves nothing, and is never a double. */
export function rollForRent(
  game: Game,
  player: PlayerId,
  square: number,
  multiplier: number,
  thrown?: readonly number[],
): void {
  const { now, rules, view } = game;
  if (rules.manualDice && !thrown) {
    now.ask(forVisitor(view, player, { type: 'rentRoll', square, multiplier }));
    return;
  }
  const dice = thrown ?? throwDice(now.state, rules.dice);
  now.emit({ type: 'rolledForRent', player, dice });
  chargeRent(game, player, square, totalOf(dice), { diceMultiplier: multiplier });
}

/** Charges a player who has landed on a lot what they owe there, if anything. */
export function collectRent(
  game: Game,
  visitor: PlayerId,
  square: number,
  terms?: RentTerms,
): void {
  if (!owesRent(game, visitor, square)) return;
  const { current, turn } = game.view;
  const diceTotal = visitor === current ? turn.diceTotal : 0;
  if (terms?.diceMultiplier !== undefined) {
    rollForRent(game, visitor, square, terms.diceMultiplier);
  } else if (diceTotal === 0 && game.tables.places[square].kind === 'utility') {
    // The host or an extension moved the token, so no throw brought it here.
    rollForRent(game, visitor, square, printedRent(game, square, 1));
  } else {
    chargeRent(game, visitor, square, diceTotal, terms);
  }
}
