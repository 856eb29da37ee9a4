import { refuseWith } from '../../../core/model/errors.js';
import { BANK } from '../../../core/model/state.js';
import { pay } from '../../../core/play/payments.js';
import type { ClassicRule, Reader } from '../model/game.js';
import { squareShape } from '../model/shapes.js';
import { checkCash, checkMayRaise, checkOwns, checkUnbuilt } from '../operations/checks.js';
import { deedToEdit, forgetInterest, liftingCost, movesOnLots } from '../operations/holdings.js';

function checkMortgaged({ view, tables }: Reader, square: number, expected: boolean) {
  if (view.squares[square].mortgaged === expected) return undefined;
  const { name } = tables.places[square];
  return expected
    ? refuseWith('not-mortgaged', { square }, `${name} is not mortgaged.`)
    : refuseWith('already-mortgaged', { square }, `${name} is already mortgaged.`);
}

/** Borrowing against a lot, and paying the loan back. */
export const mortgages: ClassicRule = {
  name: 'mortgages',
  version: 1,
  keepsOdds: true,
  moves: {
    mortgage: {
      during: 'any',
      keepsPhase: true,
      listOrder: -4,
      shape: squareShape(),
      check: (game, { player, square }) =>
        checkMayRaise(game, player) ??
        checkOwns(game, player, square) ??
        checkMortgaged(game, square, false) ??
        checkUnbuilt(game, square),
      play(game, { player, square }) {
        deedToEdit(game, square).mortgaged = true;
        game.now.emit({ type: 'mortgaged', player, square });
        pay(game, BANK, player, game.tables.places[square].mortgage, 'mortgage', square);
      },
      examples: (game, player) =>
        movesOnLots(game, 'mortgage', player, ({ mortgaged, houses }) => !mortgaged && !houses),
    },
    unmortgage: {
      during: 'rest',
      listOrder: -2,
      shape: squareShape(),
      check: (game, { player, square }) =>
        checkOwns(game, player, square) ??
        checkMortgaged(game, square, true) ??
        checkCash(game, player, liftingCost(game, player, square)),
      play(game, { player, square }) {
        pay(game, player, BANK, liftingCost(game, player, square), 'unmortgage', square);
        forgetInterest(game, player, square);
        deedToEdit(game, square).mortgaged = false;
        game.now.emit({ type: 'unmortgaged', player, square });
      },
      examples: (game, player) =>
        movesOnLots(game, 'unmortgage', player, ({ mortgaged }) => mortgaged),
    },
  },
};
