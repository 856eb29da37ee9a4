import { type RuleError, refuse } from '../core/errors.js';
import { playerOf } from '../core/players.js';
import { BANK, type PlayerId } from '../core/state.js';
import type { Money } from './board.js';
import { anyMortgaged, countOwned } from './holdings.js';
import { charge, owed } from './money.js';
import type { Book, Game, Table, Wait } from './rule.js';
import type { Place } from './tables.js';
import type { ClassicView } from './types.js';

/** Whether a square has an owner who is collecting on it. */
function collects(view: ClassicView, square: number, { rules }: Book): boolean {
  const { owner, mortgaged } = view.squares[square];
  return owner !== BANK && !mortgaged && (rules.rentInJail || !playerOf(view, owner).inJail);
}

export function owesRent(
  view: ClassicView,
  visitor: PlayerId,
  square: number,
  book: Book,
): boolean {
  return view.squares[square].owner !== visitor && collects(view, square, book);
}

/** A whole group doubles the rent of its unbuilt streets, even when others in it are built on. */
function streetRent(view: ClassicView, { square, group, rent }: Place, { rules }: Book): Money {
  const { owner, houses } = view.squares[square];
  if (houses > 0) return rent[houses];
  const doubled =
    countOwned(view, owner, group) === group.length &&
    (rules.doubleRentWhileMortgaged || !anyMortgaged(view, group));
  return doubled ? rent[0] * rules.groupRentMultiplier : rent[0];
}

/** Mortgaged stations and utilities earn nothing themselves, but count toward their owner's total. */
export function rentOn(view: ClassicView, square: number, book: Book, diceTotal: number): Money {
  if (!collects(view, square, book)) return 0;
  const place = book.tables.places[square];
  if (place.kind === 'street') return streetRent(view, place, book);
  const rate = place.rent[countOwned(view, view.squares[square].owner, place.group) - 1];
  return place.kind === 'utility' ? rate * diceTotal : rate;
}

export function checkDiceTotal(
  square: number,
  diceTotal: number | undefined,
  { tables }: Book,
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
  table: Table,
): Wait {
  return charge(game, owed(visitor, game.squares[square].owner, rent, 'rent', square), table);
}
