import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import {
  checkAtRest,
  checkCash,
  checkMayRaise,
  checkOwns,
  checkUnbuilt,
} from '../operations/checks.js';
import { deedToEdit, forgetInterest } from '../operations/holdings.js';
import { pay } from '../operations/charges.js';
import type { Money } from '../model/board.js';
import type { Lookup, RuleOf } from '../model/game.js';
import { squareShape } from '../model/shapes.js';
import type { ClassicView } from '../model/state.js';
import { businessInHand } from '../turn/phase.js';

/** The principal and its interest, unless the owner has just paid that on receiving the lot. */
export function liftingCost(
  view: ClassicView,
  owner: PlayerId,
  square: number,
  lookup: Lookup,
): Money {
  const { mortgage, interest } = lookup.tables.places[square];
  const paid = owner !== BANK && playerOf(view, owner).interestPaid.includes(square);
  return paid ? mortgage : mortgage + interest;
}

/** What whoever receives these lots owes the bank at once. */
export function interestOn(
  view: ClassicView,
  squares: readonly number[],
  { tables }: Lookup,
): Money {
  let due = 0;
  for (const square of squares)
    if (view.squares[square].mortgaged) due += tables.places[square].interest;
  return due;
}

export const mortgage: RuleOf<'mortgage'> = {
  shape: /* @__PURE__ */ squareShape(),
  check: (view, { player, square }, lookup) =>
    checkMayRaise(view, player) ??
    checkOwns(view, player, square, lookup) ??
    (view.squares[square].mortgaged
      ? refuseWith(
          'already-mortgaged',
          { square },
          `${lookup.tables.places[square].name} is already mortgaged.`,
        )
      : checkUnbuilt(view, square, lookup)),
  play(game, { player, square }, context) {
    deedToEdit(game, square).mortgaged = true;
    context.emit({ type: 'mortgaged', player, square });
    pay(game, BANK, player, context.tables.places[square].mortgage, 'mortgage', square, context);
    return businessInHand(game);
  },
};

export const unmortgage: RuleOf<'unmortgage'> = {
  shape: /* @__PURE__ */ squareShape(),
  check: (view, { player, square }, lookup) =>
    checkAtRest(view) ??
    checkOwns(view, player, square, lookup) ??
    (view.squares[square].mortgaged
      ? checkCash(view, player, liftingCost(view, player, square, lookup))
      : refuseWith(
          'not-mortgaged',
          { square },
          `${lookup.tables.places[square].name} is not mortgaged.`,
        )),
  play(game, { player, square }, context) {
    pay(
      game,
      player,
      BANK,
      liftingCost(game, player, square, context),
      'unmortgage',
      square,
      context,
    );
    forgetInterest(game, player, square);
    deedToEdit(game, square).mortgaged = false;
    context.emit({ type: 'unmortgaged', player, square });
    return businessInHand(game);
  },
};
