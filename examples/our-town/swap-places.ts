// A card that swaps its drawer's token with that of the richest rival who is not in jail.
import { defineExtension } from 'board-rules/extensions';

export const swapPlaces = defineExtension<{ name: 'swapPlaces'; card: { type: 'swapPlaces' } }>({
  name: 'swapPlaces',
  version: 1,
  cards: {
    swapPlaces: {
      play(game, player) {
        const { view } = game;
        const [rival] = view.players
          .filter(({ id, bankrupt, inJail }) => id !== player && !bankrupt && !inJail)
          .sort((a, b) => game.netWorth(b.id) - game.netWorth(a.id));
        if (!rival) return;
        // Actions wait their turn, so both squares are read before either token moves.
        game.place(player, rival.square);
        game.place(rival.id, view.players[player - 1].square);
      },
    },
  },
});
