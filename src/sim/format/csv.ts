import * as v from 'valibot';
import { csvOf, type Row } from '../../core/kit/csv.js';
import { unwrap } from '../../core/model/errors.js';
import { listOf, parseShape, wholeNumber } from '../../core/model/shape.js';
import type { LandingOdds } from '../../odds/index.js';
import { estimateRounds, estimateShare } from '../report/estimates.js';
import { botLabels } from '../report/labels.js';
import { placesOf } from '../report/ranking.js';
import type { SimulationReport } from '../report/report.js';
import { checkReport } from '../report/report-shape.js';
import type { GameResult } from '../run/options.js';
import { checkPairs, comparisonOf, type PairedGames } from '../study/comparison.js';
import type { Difference } from '../study/difference.js';
import { partsOf, type ReportPart } from './parts.js';

const rulesOf = ({ setup, labels }: SimulationReport) =>
  `${setup.variant} (${labels?.rules ?? 'not recorded'})`;

/** Says on every row what was played, so that rows of several files can be pasted together. */
function labelled(report: SimulationReport, units: string, table: Row[]): Row[] {
  const [heading, ...rows] = table;
  return [
    [...heading, 'Units', 'Rules', 'Rules hash'],
    ...rows.map((row) => [...row, units, rulesOf(report), report.setup.rules]),
  ];
}

function summary(report: SimulationReport): Row[] {
  const { setup, games, finished, stopped, ties, noWinner, turns, rolls } = report;
  const cells = {
    Variant: setup.variant,
    Seed: setup.seed,
    Games: games,
    Finished: finished,
    Stopped: stopped,
    Tied: ties,
    'No winner': noWinner,
    Turns: turns,
    Rolls: rolls,
    'Mean rounds': estimateRounds(report).value,
  };
  const units = 'Counts are totals of all games, and Mean rounds is for one game';
  return labelled(report, units, [Object.keys(cells), Object.values(cells)]);
}

function winners(report: SimulationReport, by: 'Bot' | 'Seat'): Row[] {
  const { setup, games } = report;
  const isBot = by === 'Bot';
  const rows = (isBot ? report.wins : report.winsBySeat).map((won, at) => {
    const { value, low, high } = estimateShare(won, games);
    return isBot
      ? [setup.bots[at], won, value, low, high, at + 1]
      : [at + 1, won, value, low, high];
  });
  const heading = [by, 'Wins', 'Share', '95% low', '95% high', ...(isBot ? ['Bot number'] : [])];
  const units = `Wins are out of ${games} games, and shares run from 0 to 1`;
  return labelled(report, units, [heading, ...rows]);
}

type OddsColumns = Readonly<Record<string, LandingOdds>>;

function checkOdds(odds: OddsColumns, { board }: SimulationReport): OddsColumns {
  const size = board.names.length;
  const column = v.object({ squares: listOf(v.number(), size, size), inJail: v.number() });
  return unwrap(parseShape(v.record(v.string(), column), odds, 'invalid-options', 'odds'));
}

function squares(report: SimulationReport, odds: OddsColumns): Row[] {
  const { board, occupancy, occupancyPerRoll, income, games, labels } = report;
  const perRoll = placesOf(board, occupancyPerRoll);
  const rows = placesOf(board, occupancy).map(({ square, inJail, name, count, share }, at) => [
    square,
    name,
    count,
    share,
    perRoll.at(at)?.count ?? 0,
    perRoll.at(at)?.share ?? 0,
    inJail ? null : income[square],
    inJail ? null : income[square] / games,
    ...Object.values(odds).map((exact) => (inJail ? exact.inJail : exact.squares[square])),
  ]);
  const heading = [
    'Square',
    'Name',
    'Turns',
    'Share of turns',
    'Rolls',
    'Share of rolls',
    'Income',
    'Income a game',
    ...Object.keys(odds),
  ];
  const units =
    `Turns, Rolls and Income are totals of ${games} games, ` +
    `income is in ${labels?.unit ?? 'game money'}, and shares run from 0 to 1`;
  return labelled(report, units, [heading, ...rows]);
}

/**
 * Writes one table of a report as CSV, with its units and its rules. Text that a spreadsheet would
 * run as a formula, such as a square called `=1+1`, gets an apostrophe before it and stays text.
 *
 * @param part - The default is the squares, in the board's order with In Jail last.
 * @param odds - More columns for the squares. Each key is a heading, and each value is a result of
 * `landingOdds` for the rules that were simulated.
 * @example
 * ```ts
 * import { reportCsv, simulate } from 'board-rules/sim';
 *
 * const report = simulate({ variant: 'classic', bots: ['trader', 'passive'], games: 50, seed: 1 });
 * const csv = reportCsv(report, 'bots');
 * ```
 */
export function reportCsv(
  report: SimulationReport,
  part: ReportPart = 'squares',
  odds: Readonly<Record<string, LandingOdds>> = {},
): string {
  const checked = checkReport(report);
  const tables = {
    summary: summary(checked),
    bots: winners(checked, 'Bot'),
    seats: winners(checked, 'Seat'),
    squares: squares(checked, checkOdds(odds, checked)),
  };
  return csvOf(partsOf(tables, part));
}

/**
 * Writes a comparison as CSV. Each row has one measure: its figure in the baseline and with the
 * change, the difference and its interval, and whether the difference is more than luck.
 *
 * @param comparison - A result of `compare`, `compareParallel` or `mergeComparisons`.
 * @example
 * ```ts
 * import { compare, comparisonCsv } from 'board-rules/sim';
 *
 * const options = { variant: 'classic', bots: ['trader', 'trader'], games: 40, seed: 1 } as const;
 * const csv = comparisonCsv(compare(options, { rules: { salary: 100 } }));
 * ```
 */
export function comparisonCsv(comparison: PairedGames): string {
  const { baseline, changed, confidence, rounds, finished, wins } = comparisonOf(
    checkPairs(comparison, 'comparison'),
  );
  const sides = [baseline, changed];
  const row = (
    name: string,
    difference: Difference,
    figureIn: (report: SimulationReport) => number,
  ): Row => [
    name,
    ...sides.map(figureIn),
    difference.value,
    // The interval of a single game has no ends.
    ...[difference.low, difference.high].map((end) => (Number.isFinite(end) ? end : null)),
    Number(difference.significant),
    baseline.games,
    baseline.setup.seed,
    'Shares run from 0 to 1, and More than luck is 1 or 0',
    ...sides.flatMap((side) => [side.setup.bots.join(', '), rulesOf(side), side.setup.rules]),
  ];
  const heading = [
    'Measure',
    'Baseline',
    'Changed',
    'Difference',
    `${confidence * 100}% low`,
    `${confidence * 100}% high`,
    'More than luck',
    'Games',
    'Seed',
    'Units',
    ...['Baseline', 'Changed'].flatMap((side) => [
      `${side} bots`,
      `${side} rules`,
      `${side} rules hash`,
    ]),
  ];
  return csvOf([
    [
      heading,
      row('Mean rounds', rounds, (report) => estimateRounds(report).value),
      row('Share of games that finish', finished, (report) => report.finished / report.games),
      ...wins.map((difference, at) =>
        row(
          `Share of games won by bot ${at + 1}`,
          difference,
          (report) => report.wins[at] / report.games,
        ),
      ),
    ],
  ]);
}

function resultsShape(bots: number) {
  const count = wholeNumber();
  const outcome = v.object({ reason: v.string(), winners: v.array(wholeNumber(1, bots)) });
  return v.array(
    v.object({
      game: count,
      seats: listOf(wholeNumber(0, bots - 1), bots, bots),
      outcome: v.nullable(outcome),
      finished: v.boolean(),
      rounds: count,
      turns: count,
      rolls: count,
      moves: count,
    }),
  );
}

/**
 * Writes CSV with a row for each game: who sat where, who won, how it ended and how long it took.
 *
 * @param results - What `onGame` was told in the run that gave `report`. The states are not needed.
 * @example
 * ```ts
 * import { type GameResult, gamesCsv, simulate } from 'board-rules/sim';
 *
 * const results: Omit<GameResult, 'state'>[] = [];
 * const report = simulate({
 *   variant: 'classic',
 *   bots: ['trader', 'trader'],
 *   games: 20,
 *   seed: 1,
 *   onGame: ({ state, ...result }) => results.push(result),
 * });
 * const csv = gamesCsv(report, results);
 * ```
 */
export function gamesCsv(
  report: SimulationReport,
  results: readonly Omit<GameResult, 'state'>[],
): string {
  const checked = checkReport(report);
  const { seed, bots } = checked.setup;
  const names = botLabels(bots);
  const games = unwrap(
    parseShape(resultsShape(bots.length), results, 'invalid-options', 'results'),
  );
  const rows = games.map(({ game, seats, outcome, finished, rounds, turns, rolls, moves }) => {
    const won = outcome?.winners ?? [];
    return [
      seed,
      game,
      ...seats.map((bot) => names[bot]),
      won.map((player) => names[seats[player - 1]]).join(' and '),
      won.length === 1 ? won[0] : null,
      outcome?.reason ?? 'stopped',
      Number(finished),
      rounds,
      turns,
      rolls,
      moves,
    ];
  });
  const heading = [
    'Seed',
    'Game',
    ...names.map((_, at) => `Seat ${at + 1}`),
    'Winner',
    'Winning seat',
    'Ending',
    'Finished',
    'Rounds',
    'Turns',
    'Rolls',
    'Moves',
  ];
  const units = 'Counts are for one game, and Finished is 1 or 0';
  return csvOf([labelled(checked, units, [heading, ...rows])]);
}
