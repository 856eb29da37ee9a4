import { csvOf, type Row } from '../../core/kit/csv.js';
import { estimateRounds, estimateShare } from '../report/estimates.js';
import { placesOf } from '../report/ranking.js';
import type { SimulationReport } from '../report/report.js';
import { checkReport } from '../report/report-shape.js';
import { partsOf, type ReportPart } from './parts.js';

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
  return [Object.keys(cells), Object.values(cells)];
}

function winners(heading: string, names: Row, wins: readonly number[], games: number): Row[] {
  const rows = wins.map((won, at) => {
    const { value, low, high } = estimateShare(won, games);
    return [names[at], won, value, low, high];
  });
  return [[heading, 'Wins', 'Share', '95% low', '95% high'], ...rows];
}

function squares({ board, occupancy, occupancyPerRoll, income }: SimulationReport): Row[] {
  const perRoll = placesOf(board, occupancyPerRoll);
  const rows = placesOf(board, occupancy).map(({ square, inJail, name, count, share }, at) => [
    square,
    name,
    count,
    share,
    perRoll.at(at)?.count ?? 0,
    perRoll.at(at)?.share ?? 0,
    inJail ? null : income[square],
  ]);
  const heading = [
    'Square',
    'Name',
    'Turns',
    'Share of turns',
    'Rolls',
    'Share of rolls',
    'Income',
  ];
  return [heading, ...rows];
}

/**
 * Writes one table of a report as CSV. Text that a spreadsheet would run as a formula, such as a
 * square called `=1+1`, gets an apostrophe before it and stays text.
 *
 * @param part - The default is the squares, in the board's order with In Jail last.
 * @example
 * ```ts
 * import { reportCsv, simulate } from 'board-rules/sim';
 *
 * const report = simulate({ variant: 'classic', bots: ['trader', 'passive'], games: 50, seed: 1 });
 * const csv = reportCsv(report, 'bots');
 * ```
 */
export function reportCsv(report: SimulationReport, part: ReportPart = 'squares'): string {
  const { setup, wins, winsBySeat, games } = checkReport(report);
  const tables = {
    summary: summary(report),
    bots: winners('Bot', [...setup.bots], wins, games),
    seats: winners(
      'Seat',
      wins.map((_, at) => at + 1),
      winsBySeat,
      games,
    ),
    squares: squares(report),
  };
  return csvOf(partsOf(tables, part));
}
