import { flawUnless } from '../../../../core/kit/flaws.js';
import type { HouseRule } from '../../model/house-rule.js';
import { mrMonopolyStep } from './mr-monopoly.js';
import { busPhase, moveTo, takeBus, triplesPhase } from './rides.js';
import { faceBy, rollsSpeedDie, rollWithSpeedDie } from './roll.js';

/** A third die, which players roll after their first salary. */
export const speedDie = {
  isOn: (rules) => rules.speedDie,
  startingCash: (amount, _, { rules }) => amount + rules.speedDieCash,
  rollByHand: (move, view, lookup, draw) =>
    rollsSpeedDie(view, lookup) ? { ...move, speedDie: faceBy(draw, lookup) } : move,
  moves: { roll: rollWithSpeedDie, takeBus, moveTo },
  phases: { bus: busPhase, triples: triplesPhase },
  steps: { mrMonopoly: mrMonopolyStep },
  rulesFlaw: ({ dice }) => flawUnless(dice.count === 2, 'speedDie', 'needs two ordinary dice'),
  oddsFlaw: () => ({
    path: 'rules.speedDie',
    complaint: 'makes moves depend on choices and on who owns what',
  }),
} satisfies HouseRule;
