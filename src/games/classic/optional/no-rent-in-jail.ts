import { playerOf } from '../../../core/kit/players.js';
import type { ClassicRule } from '../model/game.js';

/** An owner who is in jail collects nothing. */
export const noRentInJail: ClassicRule = {
  name: 'noRentInJail',
  version: 1,
  enabled: (rules) => !rules.rentInJail,
  collectsRent: (owner, { view }) => !playerOf(view, owner).inJail,
};
