import type { SimulationReport } from '../report/report.js';
import type { GameChoice, SimulationOptions, TypesFor } from './options.js';
import { planOf } from './plan.js';
import { runShard } from './run.js';

/**
 * Has bots play many games of any variant, by the same rule functions as `applyMove`.
 *
 * @throws A `BoardRulesError` that names the option at fault, or the bot, game and move.
 * @example
 * ```ts
 * import { simulate } from 'board-rules/sim';
 *
 * const report = simulate({ variant: 'classic', bots: ['trader', 'passive'], games: 50, seed: 1 });
 * console.log(report.wins, report.occupancy.inJail / report.turns);
 * ```
 */
export function simulate<Game extends GameChoice>(
  options: SimulationOptions<TypesFor<NoInfer<Game>>, Game>,
): SimulationReport {
  const plan = planOf(options);
  return runShard(plan, plan, plan.onGame);
}
