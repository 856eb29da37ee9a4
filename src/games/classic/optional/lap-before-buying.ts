import * as v from 'valibot';
import { playerOf } from '../../../core/kit/players.js';
import type { HouseRule } from '../model/house-rule.js';

/** A player neither buys a lot nor bids until their first salary. */
export const lapBeforeBuying: HouseRule = {
  isOn: (rules) => rules.lapBeforeBuying,
  mayBuy: (player, prize, view) =>
    playerOf(view, player).lapped || (prize !== 'lot' && !view.lapBeforeBidding),
  // Games from release 0.1.0 lack this mark, and must replay with the bids that they had.
  setUp(game) {
    game.lapBeforeBidding = true;
  },
  stateFields: () => ({ lapBeforeBidding: v.optional(v.boolean()) }),
};
