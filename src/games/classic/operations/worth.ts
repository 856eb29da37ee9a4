// What a player is worth, what they could raise, and so who leads.

import { playerOf, rankPlayers } from '../../../core/kit/players.js';
import type { PlayerId, Standing } from '../../../core/model/state.js';
import type { Money } from '../model/board.js';
import type { Reader } from '../model/game.js';
import type { Place } from '../model/places.js';
import type { ClassicPlayer } from '../model/state.js';
import { blockingLots } from './checks.js';
import { levelOf, lotsOf, sideOf } from './holdings.js';

export const assetsOf = (game: Reader, player: PlayerId) =>
  game.rulebook.hooks.assets?.(player, game) ?? [];

/** Cash, the list price of deeds less their mortgages, the cost of buildings, and other assets. */
export function worthOf(game: Reader, player: PlayerId): Money {
  const { view } = game;
  let worth = playerOf(view, player).cash;
  for (const { square, price, mortgage } of lotsOf(game, player)) {
    worth += price - (view.squares[square].mortgaged ? mortgage : 0) + levelOf(game, square).value;
  }
  for (const asset of assetsOf(game, player)) worth += asset.worth;
  return worth;
}

/** Whether the rules have a move on a lot at all, and no extension forbids it. */
function allows(game: Reader, type: 'sell' | 'mortgage', square: number): boolean {
  const { moves, hooks } = game.rulebook;
  if (!hooks.checkMove) return moves.has(type);
  const move = { type, player: game.view.squares[square].owner, square };
  return moves.has(type) && !hooks.checkMove(game, move);
}

/** What selling a lot's buildings and then mortgaging it would bring in. */
export function proceedsOf(game: Reader, { square, mortgage }: Place): Money {
  const mayMortgage =
    !game.view.squares[square].mortgaged &&
    allows(game, 'mortgage', square) &&
    blockingLots(game, square).every((lot) => allows(game, 'sell', lot));
  const { resale } = levelOf(game, square);
  return (mayMortgage ? mortgage : 0) + (resale > 0 && allows(game, 'sell', square) ? resale : 0);
}

/** What selling and mortgaging everything would add to a player's cash. */
export function raisableBy(game: Reader, player: PlayerId): Money {
  let sum = 0;
  for (const lot of lotsOf(game, player)) sum += proceedsOf(game, lot);
  for (const { raises = 0, move } of assetsOf(game, player)) if (move) sum += raises;
  return sum;
}

/** The richest come first, and then the bankrupt, by how long they lasted. Partners share a rank. */
export function standings(game: Reader): Standing[] {
  const { players } = game.view;
  const scores = players.map(({ id: player }) => {
    const worth = worthOf(game, player);
    return game.rulebook.hooks.score?.(worth, { player }, game) ?? worth;
  });
  const sides = players.map(({ id }) => sideOf(game, id));
  const teamOf = ({ id }: ClassicPlayer) => players.filter((_, at) => sides[at] === sides[id - 1]);
  const lasted = ({ bankrupt, bankruptAt }: ClassicPlayer) =>
    bankrupt ? bankruptAt : Number.POSITIVE_INFINITY;
  return rankPlayers(
    players,
    (player) => teamOf(player).reduce((sum, { id }) => sum + scores[id - 1], 0),
    (player) => Math.max(...teamOf(player).map(lasted)),
  ).map((row) => ({ ...row, score: scores[row.player - 1] }));
}
