import type { HouseRule } from '../model/house-rule.js';
import { doubleSalary } from './double-salary.js';
import { freeParking } from './free-parking.js';
import { lapBeforeBuying } from './lap-before-buying.js';
import { noRentInJail } from './no-rent-in-jail.js';
import { speedDie } from './speed-die/index.js';

/** The house rules that classic's own `rules` can turn on. Their hooks run in this order. */
export const HOUSE_RULES: readonly HouseRule[] = [
  speedDie,
  freeParking,
  doubleSalary,
  noRentInJail,
  lapBeforeBuying,
];
