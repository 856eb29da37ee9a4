import { GO } from '../model/board.js';
import type { ClassicRule } from '../model/game.js';

/** Landing on GO pays the salary twice. */
export const doubleSalary: ClassicRule = {
  name: 'doubleSalaryOnGo',
  version: 1,
  enabled: (rules) => rules.doubleSalaryOnGo,
  salary: (amount, { to }, { rules }) => (to === GO ? amount + rules.salary : amount),
};
