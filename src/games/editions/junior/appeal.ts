// How good a square is for a player. The bots make Junior's choices by this rule of thumb.

import { type PlayerId, playerOf } from 'board-rules/classic';
import type { ExtensionTypes, GameReader } from 'board-rules/extensions';
import { countOwned, stepsTo } from '../board.js';

/** A bankruptcy loses the game, which outweighs any amount. */
const RUIN = -1e12;

/** The rents that a lot is expected to earn, as a multiple of its price. */
const EARNINGS = 1.5;

/** What a player gains by advancing to a square, in cash. `terms` say how a lot there is acquired. */
export function appealOf<Types extends ExtensionTypes>(
  game: GameReader<Types>,
  player: PlayerId,
  square: number,
  terms: 'usual' | 'freeIfUnowned' | 'buyFromAnyone',
): number {
  const { view, rules } = game;
  if (rules.board[square].kind === 'goToJail') return -rules.jailFine - rules.salary / 2;
  const steps = stepsTo(view, player, square);
  const { cash, square: from } = playerOf(view, player);
  const means = cash + (from + steps >= view.squares.length ? rules.salary : 0);
  const progress = (rules.salary * steps) / view.squares.length;
  if (!game.isForSale(square) && terms !== 'buyFromAnyone') {
    // Rent counts twice, because a rival gains what the player loses.
    const rent = game.rentFor(square, player);
    return rent > means ? RUIN : progress - 2 * rent;
  }
  const price = game.priceOf({ square, player, item: 'lot' });
  const cost = terms === 'freeIfUnowned' ? 0 : price;
  // The second lot of a colour doubles the rent of both.
  const rents = countOwned(view, player, game.groupOf(square)) > 0 ? 3 : 1;
  return cost > means ? RUIN : progress + EARNINGS * rents * price - cost;
}
