import type { ClassicRule } from '../model/game.js';
import { doubleSalary } from './double-salary.js';
import { freeParking } from './free-parking.js';
import { lapBeforeBuying } from './lap-before-buying.js';
import { noRentInJail } from './no-rent-in-jail.js';
import { speedDie } from './speed-die/index.js';

/** The house rules that the switches in `rules` turn on. */
export const HOUSE_RULES: readonly ClassicRule[] = [
  speedDie,
  freeParking,
  doubleSalary,
  noRentInJail,
  lapBeforeBuying,
];
