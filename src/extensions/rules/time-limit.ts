import * as v from 'valibot';
import { wholeNumber } from '../../core/model/shape.js';
import { BANK } from '../../core/model/state.js';
import type { Extension } from '../../games/classic/extending/extension.js';
import { MAX_LIST } from '../../games/classic/model/shapes.js';
import { isIn } from '../../games/classic/operations/holdings.js';

/** The types of {@link timeLimitDeeds}. */
export interface TimeLimitTypes {
  /** Its name. */
  name: 'timeLimitDeeds';
  /** Its settings. */
  options: {
    /** How many deeds each player is dealt. The default is 2. */
    deeds: number;
  };
}

const optionsShape = () => v.strictObject({ deeds: v.optional(wholeNumber(0, MAX_LIST), 2) });

/**
 * The start of the Time Limit game: each player is dealt two deeds, and pays the bank their price.
 * Everyone gets the same number, and a position that gives `squares` has no deal.
 */
export const timeLimitDeeds: Extension<TimeLimitTypes> = {
  name: 'timeLimitDeeds',
  version: 1,
  keepsOdds: true,
  options: /* @__PURE__ */ optionsShape(),
  onGameStarted(game, position) {
    if (position.squares) return;
    const { view } = game;
    const players = view.players.filter(isIn);
    const deeds = [...view.squares.keys()].filter((square) => game.isForSale(square));
    const each = Math.min(game.options.deeds, Math.floor(deeds.length / players.length));
    const dealt = Array.from({ length: each * players.length }, (_, at) => ({
      player: players[at % players.length].id,
      square: deeds.splice(game.random(deeds.length), 1)[0],
    }));
    // All are dealt before any is paid for, so that a player who is short can mortgage them.
    for (const { player, square } of dealt) game.transferDeed(square, player);
    for (const { player, square } of dealt) {
      game.charge(player, BANK, game.priceOf({ square, player, item: 'lot' }), 'purchase', square);
    }
  },
};
