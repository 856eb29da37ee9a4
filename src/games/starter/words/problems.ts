import type { Problem } from '../../../core/model/errors.js';

/** What can be wrong with one field in the starter game. Each text follows the field's path in a sentence. */
const PROBLEMS = {
  'past-turns': 'is past rules.turns',
  'go-owned': 'must be 0: Go is never bought',
};

export type StarterProblemCode = keyof typeof PROBLEMS;

export const starterProblem = (code: StarterProblemCode): Problem => ({
  code,
  text: PROBLEMS[code],
});
