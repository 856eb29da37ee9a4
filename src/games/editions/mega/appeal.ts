// How good a square is for a player. The bots use their Bus Tickets by this rule of thumb.

import { type PlayerId, playerOf } from 'board-rules/classic';
import type { ExtensionTypes, GameReader } from 'board-rules/extensions';
import { countOwned } from '../board.js';

/** The mean of two dice. It stands for the roll that a utility's rent will go by. */
export const MEAN_THROW = 7;

/** What the chance to buy an unowned lot is worth. It grows with the player's share of the group. */
export function lotAppeal<Types extends ExtensionTypes>(
  game: GameReader<Types>,
  player: PlayerId,
  square: number,
): number {
  const price = game.priceOf({ square, player, item: 'lot' });
  if (price > playerOf(game.view, player).cash) return 0;
  return price * (0.25 + countOwned(game.view, player, game.groupOf(square)));
}

/** What a player gains or loses by landing on a square, in cash. */
export function appealOf<Types extends ExtensionTypes>(
  game: GameReader<Types>,
  player: PlayerId,
  square: number,
): number {
  if (game.isForSale(square)) return lotAppeal(game, player, square);
  const site = game.rules.board[square];
  if (site.kind === 'goToJail') return -game.rules.jailFine;
  if ('tax' in site && typeof site.tax === 'number') return -site.tax;
  return -game.rentFor(square, player, MEAN_THROW);
}
