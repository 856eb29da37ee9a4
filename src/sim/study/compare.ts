import * as v from 'valibot';
import { BoardRulesError, renameField, unwrap } from '../../core/model/errors.js';
import { isRecord } from '../../core/model/json.js';
import { parseShape } from '../../core/model/shape.js';
import type { GameTypes } from '../../core/model/variant.js';
import { badField } from '../errors.js';
import { type Confidence, confidenceShape } from '../report/estimates.js';
import type { Shard } from '../report/report.js';
import type {
  BotChoice,
  GameChoice,
  GameResult,
  SimulationOptions,
  TypesFor,
} from '../run/options.js';
import { type Plan, planOf } from '../run/plan.js';
import { Run, winningBots } from '../run/run.js';
import { type Comparison, comparisonOf, type PairedGames } from './comparison.js';

/**
 * The options for the baseline of a comparison. Callbacks run for both games of a seed, the
 * baseline game first.
 */
export interface CompareOptions<Types extends GameTypes, Game = unknown, Player = BotChoice<Types>>
  extends SimulationOptions<Types, Game, Player> {
  /** The confidence level of the intervals. The default is 0.95. */
  readonly confidence?: Confidence;
}

/** What differs from the baseline. */
export interface Change<Types extends GameTypes, Game = GameChoice, Player = BotChoice<Types>> {
  /**
   * Rules that override the baseline's rules, field by field. A list replaces the baseline's whole
   * list.
   */
  readonly rules?: SimulationOptions<Types>['rules'];
  /** The bots for the changed games. There must be as many as in the baseline. */
  readonly bots?: readonly Player[];
  /** Another game, such as classic with an extension. */
  readonly variant?: Game;
}

/** The two sides of a comparison, checked. */
export interface PairedPlans {
  readonly baseline: Plan;
  readonly changed: Plan;
  readonly confidence: Confidence;
}

export function parseChange(input: unknown) {
  const shape = v.strictObject({
    rules: v.optional(v.unknown()),
    bots: v.optional(v.array(v.unknown())),
    variant: v.optional(v.unknown()),
  });
  return unwrap(parseShape(shape, input, 'invalid-options', 'change'));
}

function overlaid(under: unknown, over: unknown): unknown {
  if (!isRecord(under) || !isRecord(over)) return over === undefined ? under : over;
  const fields = Object.entries(over).map(([key, value]) => [key, overlaid(under[key], value)]);
  return { ...under, ...Object.fromEntries(fields) };
}

/** The baseline has passed, so whatever is wrong now is the change's fault. */
function planOfChange(options: object): Plan {
  try {
    return planOf(options);
  } catch (error) {
    if (!(error instanceof BoardRulesError) || !error.path) throw error;
    const path = error.path.replace(/^(options\.)?(?=rules|bots|variant)/, 'change.');
    throw new BoardRulesError(renameField(error, path));
  }
}

export function pairedPlansOf(input: unknown, change: unknown): PairedPlans {
  const shape = v.looseObject({ confidence: v.optional(confidenceShape(), 0.95) });
  const { confidence, ...options } = unwrap(parseShape(shape, input, 'invalid-options', 'options'));
  const baseline = planOf(options);
  const { rules, bots = baseline.bots, variant = options.variant } = parseChange(change);
  if (bots.length !== baseline.bots.length) {
    const complaint = `must number ${baseline.bots.length}, as the baseline's do`;
    throw badField('invalid-options', 'change.bots', complaint);
  }
  const changed = planOfChange({
    ...options,
    variant,
    bots,
    rules: overlaid(options.rules, rules),
  });
  return { baseline, changed, confidence };
}

/** Plays each game of a shard both ways. */
export function runPairs(
  { baseline, changed, confidence }: PairedPlans,
  shard: Shard,
  onGame?: (result: GameResult) => void,
): PairedGames {
  const runs = [new Run(baseline, onGame), new Run(changed, onGame)];
  const squares = { rounds: 0, finished: 0, wins: baseline.bots.map(() => 0) };
  for (let game = shard.firstGame; game < shard.firstGame + shard.games; game++) {
    const [before, after] = runs.map((run) => run.play(game));
    squares.rounds += (after.rounds - before.rounds) ** 2;
    if (after.finished !== before.finished) squares.finished++;
    const [won, winsNow] = [winningBots(baseline, before), winningBots(changed, after)];
    for (const bot of squares.wins.keys()) {
      if (won.includes(bot) !== winsNow.includes(bot)) squares.wins[bot]++;
    }
  }
  return { baseline: runs[0].report(shard), changed: runs[1].report(shard), squares, confidence };
}

/**
 * Plays a baseline and a change of rules or bots on the same seeds, and says what the change does.
 * Both games of a seed start with the same dice and decks, so much of the luck cancels out.
 *
 * @throws As `simulate` does. The path of a fault in the change starts with `change`.
 * @example
 * ```ts
 * import { compare } from 'board-rules/sim';
 *
 * const { rounds } = compare(
 *   { variant: 'classic', bots: ['trader', 'trader', 'trader'], games: 100, seed: 1 },
 *   { rules: { freeParkingJackpot: true } },
 * );
 * console.log(rounds.value, rounds.sentence);
 * ```
 */
export function compare<Game extends GameChoice>(
  options: CompareOptions<TypesFor<NoInfer<Game>>, Game>,
  change: Change<TypesFor<NoInfer<Game>>>,
): Comparison {
  const plans = pairedPlansOf(options, change);
  return comparisonOf(runPairs(plans, plans.baseline, plans.baseline.onGame));
}
