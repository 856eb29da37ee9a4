import type { BuiltInTypes } from '../built-in.js';
import type { Named, NameOf } from '../core/narrowing.js';
import type { AnyVariant, TypesOf } from '../core/variant.js';
import type { SimulationOptions } from './options.js';
import { planOf } from './plan.js';
import type { SimulationReport } from './report.js';
import { runShard } from './run.js';

/**
 * Has bots play many games of a built-in variant, by the same rule functions as `applyMove`.
 *
 * @throws A {@link BoardRulesError} that names the option at fault, or the bot, game and move.
 * @example
 * ```ts
 * import { simulate } from 'board-rules/sim';
 *
 * const report = simulate({ variant: 'classic', bots: ['trader', 'passive'], games: 50, seed: 1 });
 * console.log(report.wins, report.occupancy.inJail / report.turns);
 * ```
 */
export function simulate<Name extends NameOf<BuiltInTypes>>(
  options: SimulationOptions<Named<BuiltInTypes, NoInfer<Name>>, Name>,
): SimulationReport;
/** Has bots play many games of any variant, such as one of your own. */
export function simulate<Game extends AnyVariant>(
  options: SimulationOptions<TypesOf<NoInfer<Game>>, Game>,
): SimulationReport;
export function simulate(options: unknown): SimulationReport {
  const plan = planOf(options);
  return runShard(plan, plan, plan.onGame);
}
