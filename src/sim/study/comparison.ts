import * as v from 'valibot';
import { unwrap } from '../../core/model/errors.js';
import { parseShape, wholeNumber } from '../../core/model/shape.js';
import { badField } from '../errors.js';
import { type Confidence, confidenceShape, totalRounds } from '../report/estimates.js';
import { botLabels } from '../report/labels.js';
import { addLists, addReports, checkAlike } from '../report/merge.js';
import type { SimulationReport } from '../report/report.js';
import { checkReport } from '../report/report-shape.js';
import { type Difference, judge, meanDifference, shareDifference } from './difference.js';

/** The games of a comparison, in counts that merge exactly. */
export interface PairedGames {
  /** The report of the games without the change. */
  readonly baseline: SimulationReport;
  /** The report of the same seeds with it. */
  readonly changed: SimulationReport;
  /** The squared differences between the two games of each seed, summed. Intervals need them. */
  readonly squares: {
    /** Of the rounds played. */
    readonly rounds: number;
    /** Of finishing: the seeds where only one of the two games finished. */
    readonly finished: number;
    /** For each bot, the seeds where it won only one of the two. */
    readonly wins: readonly number[];
  };
  /** That of every interval. */
  readonly confidence: Confidence;
}

/** What a change did. Each difference is the changed games' figure, less the baseline's. */
export interface Comparison extends PairedGames {
  /** In the mean length of a game. One that was cut short counts as long as it had lasted. */
  readonly rounds: Difference;
  /** In the share of games that ended by their own rules, from -1 to 1. */
  readonly finished: Difference;
  /** In each bot's share of the games won, in the order of `bots`. */
  readonly wins: readonly Difference[];
}

export function comparisonOf(pairs: PairedGames): Comparison {
  const { baseline, changed, squares, confidence } = pairs;
  const { games } = baseline;
  const inShare = (subject: string, sum: number, squares: number) =>
    judge(shareDifference({ games, sum, squares }, confidence), games, confidence, {
      subject,
      unit: 'percentage points',
      scale: 100,
    });
  const lengths = {
    games,
    sum: totalRounds(changed) - totalRounds(baseline),
    squares: squares.rounds,
  };
  const wins = botLabels(baseline.setup.bots).map((label, at) => {
    const name = changed.setup.bots[at];
    const who = name === baseline.setup.bots[at] ? label : `${name}, in place of ${label},`;
    const gained = changed.wins[at] - baseline.wins[at];
    return inShare(`The share of games that ${who} wins`, gained, squares.wins[at]);
  });
  return {
    ...pairs,
    rounds: judge(meanDifference(lengths, confidence), games, confidence, {
      subject: 'The length of a game',
      unit: 'rounds',
      scale: 1,
    }),
    finished: inShare(
      'The share of games that finish',
      changed.finished - baseline.finished,
      squares.finished,
    ),
    wins,
  };
}

export function addPairs(a: PairedGames, b: PairedGames): PairedGames {
  return {
    baseline: addReports(a.baseline, b.baseline),
    changed: addReports(a.changed, b.changed),
    squares: {
      rounds: a.squares.rounds + b.squares.rounds,
      finished: a.squares.finished + b.squares.finished,
      wins: addLists(a.squares.wins, b.squares.wins),
    },
    confidence: a.confidence,
  };
}

export function checkPairs(input: unknown, root: string): PairedGames {
  const count = wholeNumber();
  const shape = v.object({
    baseline: v.unknown(),
    changed: v.unknown(),
    squares: v.strictObject({ rounds: count, finished: count, wins: v.array(count) }),
    confidence: confidenceShape(),
  });
  const given = unwrap(parseShape(shape, input, 'invalid-report', root));
  const baseline = checkReport(given.baseline, `${root}.baseline`);
  const changed = checkReport(given.changed, `${root}.changed`);
  const bots = [changed.wins, given.squares.wins];
  if (changed.games !== baseline.games || bots.some((of) => of.length !== baseline.wins.length)) {
    throw badField(
      'invalid-report',
      root,
      'must have the games and bots of its baseline throughout',
    );
  }
  return { ...given, baseline, changed };
}

/**
 * Joins shards of one comparison, in any order, into exactly the result of a single run. The
 * intervals have the confidence of the first.
 *
 * @throws As `mergeReports` does.
 * @example
 * ```ts
 * import { compare, mergeComparisons } from 'board-rules/sim';
 *
 * const options = { variant: 'classic', bots: ['trader', 'trader'], seed: 1, games: 10 } as const;
 * const shard = (firstGame: number) => compare({ ...options, firstGame }, { rules: { salary: 100 } });
 * mergeComparisons([shard(0), shard(10)]).baseline.games; // 20
 * ```
 */
export function mergeComparisons(comparisons: readonly PairedGames[]): Comparison {
  if (!Array.isArray(comparisons) || comparisons.length === 0) {
    throw badField('invalid-report', 'comparisons', 'must be a list of at least one comparison');
  }
  const checked = Array.from(comparisons, (pairs, at) => checkPairs(pairs, `comparisons.${at}`));
  for (const [at, pairs] of checked.entries()) {
    checkAlike(checked[0].baseline, pairs.baseline, `comparisons.${at}.baseline`);
    checkAlike(checked[0].changed, pairs.changed, `comparisons.${at}.changed`);
  }
  return comparisonOf(checked.reduce(addPairs));
}
