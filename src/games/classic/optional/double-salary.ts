import { GO } from '../model/board.js';
import type { HouseRule } from '../model/house-rule.js';

/** Landing on GO pays the salary twice. */
export const doubleSalary: HouseRule = {
  isOn: (rules) => rules.doubleSalaryOnGo,
  salary: (amount, _player, to, _view, { rules }) => (to === GO ? amount + rules.salary : amount),
};
