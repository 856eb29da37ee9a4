import { type PlayerId, playerOf } from 'board-rules/classic';
import { defineExtension, type GameReader, refuse } from 'board-rules/extensions';
import * as v from 'valibot';
import { bestFirst, stepsTo, wholeNumber } from '../board.js';
import { appealOf } from './appeal.js';
import { checkDrawingEnds } from './drawing.js';
import { buyHere } from './rules.js';

/** The drawer hands this card to the player in a seat, and draws again. */
export interface SeatCard {
  type: 'seatCard';
  seat: PlayerId;
}

export interface SeatCardTypes {
  name: 'seatCards';
  /** The players who hold their card. */
  data: PlayerId[];
  card: SeatCard;
  phase: { type: 'seatCard'; player: PlayerId };
  move: { type: 'buyLot'; square: number };
  code: 'not-for-sale';
}

/** The unowned lots or, if there are none, the lots of the player's rivals. */
function lotsOnOffer(game: GameReader<SeatCardTypes>, player: PlayerId): number[] {
  const { squares } = game.view;
  const unowned = [...squares.keys()].filter((square) => game.isForSale(square));
  if (unowned.length > 0) return unowned;
  return squares.flatMap(({ owner }, square) =>
    owner > 0 && game.sideOf(owner) !== game.sideOf(player) ? [square] : [],
  );
}

/** The Chance cards that let one player buy a lot of their choice, in place of their next roll. */
export const seatCards = defineExtension<SeatCardTypes>({
  name: 'seatCards',
  version: 1,
  data: { shape: v.array(wholeNumber(1)), initial: () => [] },
  validate: ({ data, view }) =>
    data.every((holder) => holder <= view.players.length)
      ? undefined
      : refuse('not-a-player', 'extensions.seatCards is not a player.', 'extensions.seatCards'),
  cards: {
    seatCard: {
      shape: v.strictObject({ seat: wholeNumber(1) }),
      validate: (_, { decks }) => checkDrawingEnds(decks.chance),
      play({ view, data, now }, player, { seat }) {
        if (view.players[seat - 1]?.bankrupt === false && !data.includes(seat)) data.push(seat);
        now.drawCard(player, 'chance');
      },
    },
  },
  onTurnStarted(game, player) {
    if (!game.data.includes(player) || playerOf(game.view, player).inJail) return;
    game.data = game.data.filter((holder) => holder !== player);
    const canUseIt = !playerOf(game.view, player).bankrupt && lotsOnOffer(game, player).length > 0;
    if (canUseIt) game.now.ask({ type: 'seatCard', player });
  },
  phases: {
    seatCard: {
      shape: v.strictObject({ player: wholeNumber(1) }),
      // The best choice comes first, so it is the default move, and the one that the bots make.
      answers: (game, _, player) =>
        bestFirst(lotsOnOffer(game, player), (square) =>
          appealOf(game, player, square, 'buyFromAnyone'),
        ).map((square) => ({ type: 'buyLot', player, square })),
      isValid: (game, { player }) =>
        player === game.view.current && lotsOnOffer(game, player).length > 0,
    },
  },
  moves: {
    buyLot: {
      during: 'seatCard',
      shape: v.strictObject({ square: wholeNumber() }),
      check: (game, { player, square }) =>
        lotsOnOffer(game, player).includes(square) ? undefined : 'not-for-sale',
      play(game, { player, square }) {
        game.now.useRoll();
        game.now.advance(player, stepsTo(game.view, player, square), 'card', () =>
          buyHere(game, player),
        );
      },
    },
  },
  words: {
    cards: {
      seatCard: ({ seat }, t) =>
        seat > t.view.players.length
          ? `This card is for seat ${seat}, which is empty. Draw again.`
          : `${t.name(seat)} may choose a lot to buy, in place of their next roll. Draw again.`,
    },
    phases: { seatCard: ({ player }, t) => `${t.name(player)} must choose a lot to buy.` },
    moves: { buyLot: ({ square }, t) => `Go to ${t.square(square)} and buy it` },
    errors: { 'not-for-sale': 'Choose an unowned lot or, if none is left, a rival’s lot.' },
    data: (holders, t) =>
      holders.length > 0
        ? `Choosing a lot in place of their next roll: ${t.list(holders.map(t.name))}.`
        : '',
  },
  translations: {
    es: {
      cards: {
        seatCard: ({ seat }, t) =>
          seat > t.view.players.length
            ? `Esta carta es para el asiento ${seat}, que está vacío. Roba otra carta.`
            : `${t.name(seat)} elegirá una propiedad para comprarla, en lugar de su próxima tirada. Roba otra carta.`,
      },
      phases: {
        seatCard: ({ player }, t) => `${t.name(player)} debe elegir qué propiedad compra.`,
      },
      moves: { buyLot: ({ square }, t) => `Ir a ${t.square(square)} y comprarla` },
      errors: {
        'not-for-sale': 'Elige una propiedad sin dueño o, si no queda ninguna, la de un rival.',
      },
      data: (holders, t) =>
        holders.length > 0
          ? `Eligen propiedad en lugar de su próxima tirada: ${t.list(holders.map(t.name))}.`
          : '',
    },
  },
});
