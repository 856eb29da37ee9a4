import type { NamedSite, PlayerId } from 'board-rules/classic';
import { defineExtension, type Game, type GameReader } from 'board-rules/extensions';
import * as v from 'valibot';
import { bestFirst, squaresAhead, stepsTo, wholeNumber } from '../board.js';
import { lotAppeal, MEAN_THROW } from './appeal.js';

export type AuctionSite = NamedSite<'auction'>;

export interface AuctionSquareTypes {
  name: 'auctionSquare';
  site: AuctionSite;
  phase: { type: 'pickLot'; player: PlayerId };
  move: { type: 'auctionLot'; square: number };
  code: 'not-for-sale';
}

const unownedLots = (game: GameReader<AuctionSquareTypes>) =>
  [...game.view.squares.keys()].filter((square) => game.isForSale(square));

/** The nearest of the highest rents is chosen. A player who would owe nothing anywhere stays. */
function advanceToHighestRent(game: Game<AuctionSquareTypes>, player: PlayerId): void {
  const { view, now } = game;
  const diceTotal = view.turn.diceTotal || MEAN_THROW;
  const squares = squaresAhead(view, player);
  const rents = squares.map((square) => game.rentFor(square, player, diceTotal));
  const highest = Math.max(...rents);
  if (highest > 0) now.advance(player, stepsTo(view, player, squares[rents.indexOf(highest)]));
}

/** The player picks an unowned lot to be auctioned. If there is none, they go to the highest rent. */
export const auctionSquare = defineExtension<AuctionSquareTypes>({
  name: 'auctionSquare',
  version: 1,
  squares: {
    auction: {
      land(game, player) {
        if (unownedLots(game).length === 0) advanceToHighestRent(game, player);
        else if (game.rules.auctions) game.now.ask({ type: 'pickLot', player });
      },
    },
  },
  phases: {
    pickLot: {
      shape: v.strictObject({ player: wholeNumber(1) }),
      // The best choice comes first, so it is the default move, and the one that the bots make.
      answers: (game, _, player) =>
        bestFirst(unownedLots(game), (square) => lotAppeal(game, player, square)).map((square) => ({
          type: 'auctionLot',
          player,
          square,
        })),
      isValid: (game) => unownedLots(game).length > 0,
    },
  },
  moves: {
    auctionLot: {
      during: 'pickLot',
      shape: v.strictObject({ square: wholeNumber() }),
      check: (game, { square }) => (game.isForSale(square) ? undefined : 'not-for-sale'),
      play: ({ now }, { square }) => now.startAuction(square),
    },
  },
  words: {
    phases: { pickLot: ({ player }, t) => `${t.name(player)} must pick a lot to be auctioned.` },
    moves: { auctionLot: ({ square }, t) => `Auction ${t.square(square)}` },
    errors: { 'not-for-sale': 'Pick a lot that nobody owns.' },
  },
  translations: {
    es: {
      phases: {
        pickLot: ({ player }, t) => `${t.name(player)} debe elegir qué propiedad se subasta.`,
      },
      moves: { auctionLot: ({ square }, t) => `Subastar ${t.square(square)}` },
      errors: { 'not-for-sale': 'Elige una propiedad sin dueño.' },
    },
  },
});
