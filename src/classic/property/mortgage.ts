import { playerOf } from '../../core/kit/players.js';
import { remark } from '../../core/kit/remark.js';
import { refuse } from '../../core/model/errors.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import {
  checkAtRest,
  checkCash,
  checkMayRaise,
  checkOwns,
  checkUnbuilt,
} from '../ledger/checks.js';
import { deedToEdit, forgetInterest } from '../ledger/holdings.js';
import { pay } from '../ledger/money.js';
import type { Money } from '../model/board.js';
import { type Book, type Rule, squareShape } from '../model/context.js';
import type { ClassicView } from '../model/state.js';

/** The principal and its interest, unless the owner has just paid that on receiving the lot. */
export function liftingCost(view: ClassicView, owner: PlayerId, square: number, book: Book): Money {
  const { mortgage, interest } = book.tables.places[square];
  const paid = owner !== BANK && playerOf(view, owner).interestPaid.includes(square);
  return paid ? mortgage : mortgage + interest;
}

/** What whoever receives these lots owes the bank at once. */
export function interestOn(view: ClassicView, squares: readonly number[], { tables }: Book): Money {
  let due = 0;
  for (const square of squares)
    if (view.squares[square].mortgaged) due += tables.places[square].interest;
  return due;
}

export const mortgage: Rule<'mortgage'> = {
  shape: /* @__PURE__ */ squareShape(),
  check: (view, { player, square }, book) =>
    checkMayRaise(view, player) ??
    checkOwns(view, player, square, book) ??
    (view.squares[square].mortgaged
      ? refuse('already-mortgaged', `${book.tables.places[square].name} is already mortgaged.`)
      : checkUnbuilt(view, square, book)),
  play(game, { player, square }, table) {
    deedToEdit(game, square).mortgaged = true;
    remark(table, { type: 'mortgaged', player, square });
    pay(game, BANK, player, table.tables.places[square].mortgage, 'mortgage', square, table);
    return game.phase;
  },
};

export const unmortgage: Rule<'unmortgage'> = {
  shape: /* @__PURE__ */ squareShape(),
  check: (view, { player, square }, book) =>
    checkAtRest(view) ??
    checkOwns(view, player, square, book) ??
    (view.squares[square].mortgaged
      ? checkCash(view, player, liftingCost(view, player, square, book), book)
      : refuse('not-mortgaged', `${book.tables.places[square].name} is not mortgaged.`)),
  play(game, { player, square }, table) {
    pay(game, player, BANK, liftingCost(game, player, square, table), 'unmortgage', square, table);
    forgetInterest(game, player, square);
    deedToEdit(game, square).mortgaged = false;
    remark(table, { type: 'unmortgaged', player, square });
    return game.phase;
  },
};
