import { playerOf } from '../../../core/kit/players.js';
import type { HouseRule } from '../model/house-rule.js';

/** An owner in jail collects nothing. */
export const noRentInJail: HouseRule = {
  isOn: (rules) => !rules.rentInJail,
  collectsRent: (owner, view) => !playerOf(view, owner).inJail,
};
