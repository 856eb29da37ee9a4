import { playerOf } from '../../../core/kit/players.js';
import type { ClassicRule } from '../model/game.js';

/** A player neither buys a lot nor bids until their first salary. */
export const lapBeforeBuying: ClassicRule = {
  name: 'lapBeforeBuying',
  version: 1,
  enabled: (rules) => rules.lapBeforeBuying,
  mayBuy: (player, prize, { view, rules }) =>
    playerOf(view, player).lapped || (prize !== 'lot' && rules.buildingBidsBeforeLap === true),
};
