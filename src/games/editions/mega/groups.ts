import type { PlayerId } from 'board-rules/classic';
import { defineExtension, type GameReader, refuse } from 'board-rules/extensions';
import { countOwned } from '../board.js';

const HOTEL = 5;

type Reader = GameReader<{ name: 'nearlyWholeGroups' }>;

/** How many lots of a square's group a player does not own. */
function missing(game: Reader, player: PlayerId, square: number): number {
  const group = game.groupOf(square);
  return group.length - countOwned(game.view, player, group);
}

/** One street of two is not enough, because then two players could build in one group. */
function lacksOneStreet(game: Reader, player: PlayerId, square: number): boolean {
  if (missing(game, player, square) !== 1 || game.groupOf(square).length < 3) return false;
  return game.rules.board[square].kind === 'street';
}

const hasHotels = (game: Reader, square: number) =>
  game.groupOf(square).every((street) => game.view.squares[street].houses >= HOTEL);

function isOverbuilt(game: Reader, square: number): boolean {
  const { owner, houses } = game.view.squares[square];
  if (houses === 0 || game.rules.board[square].kind !== 'street') return false;
  if (missing(game, owner, square) === 0) return false;
  return houses > HOTEL || !lacksOneStreet(game, owner, square);
}

/**
 * All the streets of a group but one earn double rent, and take houses and hotels. A skyscraper needs
 * a hotel or a skyscraper on every street of a whole group.
 */
export const nearlyWholeGroups = defineExtension({
  name: 'nearlyWholeGroups',
  version: 1,
  rent(amount, { square, owner }, game) {
    const isBare = game.view.squares[square].houses === 0;
    return isBare && lacksOneStreet(game, owner, square) ? 2 * amount : amount;
  },
  mayBuild(ownsGroup, { player, square }, game) {
    if (game.view.squares[square].houses < HOTEL)
      return ownsGroup || lacksOneStreet(game, player, square);
    // Even building already asks for the other hotels, and its error names the street that lacks one.
    return ownsGroup && (game.rules.evenBuilding || hasHotels(game, square));
  },
  validate(game) {
    const square = game.view.squares.findIndex((_, at) => isOverbuilt(game, at));
    if (square < 0) return undefined;
    return refuse(
      'needs-more-streets',
      `squares.${square}.houses needs more streets of its group.`,
      `squares.${square}.houses`,
    );
  },
});
