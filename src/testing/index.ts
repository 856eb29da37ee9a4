/**
 * The conformance harness and scripted dice, for any game and any test runner. It needs fast-check.
 *
 * @module board-rules/testing
 */
import { type BuiltInTypes, resolveVariant } from '../built-in.js';
import type { Named, NameOf } from '../core/model/narrowing.js';
import type { AnyVariant, TypesOf } from '../core/model/variant.js';
import { classicHints } from './built-in/classic.js';
import { quizHints } from './built-in/quiz.js';
import { runConformance } from './conformance.js';
import type { ConformanceOptions, ConformanceReport } from './types.js';

export { scriptDice } from './dice.js';
export { ConformanceError, type Counterexample } from './failure.js';
export type {
  CheckName,
  ConformanceOptions,
  ConformanceReport,
  Draw,
  Invariant,
  Step,
} from './types.js';

/** A variant that is built on a built-in one has its states, so the same invariants apply. */
function builtInHints({ family }: AnyVariant): object {
  if (family === 'classic') return classicHints;
  return family === 'quiz' ? quizHints : {};
}

/**
 * Plays a built-in game at random, with its own invariants, and checks every move.
 *
 * @throws A {@link ConformanceError} that names the check, the seed, the setup and the moves.
 * @example
 * ```ts
 * import { checkConformance } from 'board-rules/testing';
 *
 * checkConformance('classic', { setups: [{ players: 3, rules: { salary: 50 } }], moves: 100 });
 * ```
 */
export function checkConformance<Name extends NameOf<BuiltInTypes>>(
  variant: Name,
  options?: ConformanceOptions<Named<BuiltInTypes, NoInfer<Name>>>,
): ConformanceReport;
/**
 * Plays any game at random, and checks after every move that it keeps the library's promises.
 *
 * @throws A {@link ConformanceError} that names the check, the seed, the setup and the moves.
 * @example
 * ```ts
 * import { defineVariant, starter } from 'board-rules';
 * import { checkConformance } from 'board-rules/testing';
 *
 * const report = checkConformance(defineVariant({ ...starter, version: 2 }), { moves: 100 });
 * ```
 */
export function checkConformance<Game extends AnyVariant>(
  variant: Game,
  options?: ConformanceOptions<TypesOf<NoInfer<Game>>>,
): ConformanceReport;
export function checkConformance(
  game: string | AnyVariant,
  options: object = {},
): ConformanceReport {
  const variant = resolveVariant(game, 'variant');
  return runConformance(variant, builtInHints(variant), options);
}
