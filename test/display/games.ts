import { checkConformance } from 'board-rules/testing';
import { SCENARIOS } from '../conformance/scenarios.js';

const UNWATCHED = [
  'frozen',
  'unshared',
  'untouched',
  'same-seed',
  'mutable-path',
  'payments',
  'cycles',
  'legal-moves',
  'round-trip',
  'secrets',
  'junk',
  'growth',
];

/** Moves from random play of every scenario, each with the states before and after it. */
export function randomSteps(movesPerShare) {
  return SCENARIOS.flatMap(({ variant, setups, share }) => {
    const steps = [];
    const invariants = [{ name: 'kept', check: (step) => void steps.push({ ...step, variant }) }];
    checkConformance(variant, {
      setups,
      moves: movesPerShare * share,
      movesPerGame: 250,
      skip: UNWATCHED,
      invariants,
    });
    return steps;
  });
}
