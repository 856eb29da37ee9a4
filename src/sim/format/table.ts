import { printable } from '../../display/pictures/svg/text.js';
import { type Estimate, estimateRounds, estimateShare } from '../report/estimates.js';
import { placesOf, rankSquares } from '../report/ranking.js';
import type { SimulationReport } from '../report/report.js';
import { checkReport } from '../report/report-shape.js';
import { partsOf, type ReportPart } from './parts.js';
import { percent } from './text.js';

type Row = readonly (string | number)[];

/** The column of names is set to the left, and figures to the right. */
function aligned(rows: readonly Row[], names: number): string {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths = cells[0].map((_, at) => Math.max(...cells.map((row) => row[at].length)));
  const pad = (cell: string, at: number) =>
    at === names ? cell.padEnd(widths[at]) : cell.padStart(widths[at]);
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

function span({ low, high }: Estimate, show: (value: number) => string): string {
  return `${show(low)} to ${show(high)}`;
}

function summary(report: SimulationReport): string {
  const { setup, games, finished, stopped, ties, noWinner, turns, rolls } = report;
  const rounds = estimateRounds(report);
  const interval = games > 1 ? ` (95% interval ${span(rounds, (end) => end.toFixed(1))})` : '';
  return [
    `Games of ${printable(setup.variant)}: ${games}. Turns: ${turns}. Rolls: ${rolls}.`,
    `Finished: ${finished}. Stopped: ${stopped}. Tied: ${ties}. No winner: ${noWinner}.`,
    `Mean rounds: ${rounds.value.toFixed(1)}${interval}.`,
  ].join('\n');
}

function winners(heading: string, names: Row, wins: readonly number[], games: number): string {
  const rows = wins.map((won, at) => {
    const share = estimateShare(won, games);
    return [names[at], won, percent(share.value, 1), span(share, (end) => percent(end, 1))];
  });
  return aligned([[heading, 'Wins', 'Share', '95% interval'], ...rows], 0);
}

function squares(report: SimulationReport): string {
  const perRoll = placesOf(report.board, report.occupancyPerRoll);
  const rows = rankSquares(report).map(({ rank, square, inJail, name, share }) => [
    rank,
    square,
    name,
    percent(share),
    percent(perRoll.at(inJail ? -1 : square)?.share ?? 0),
    inJail ? '' : (report.income[square] / report.games).toFixed(1),
  ]);
  return aligned([['Rank', 'Square', 'Name', 'Per turn', 'Per roll', 'Income a game'], ...rows], 2);
}

/**
 * Writes a report as aligned text: a summary, wins by bot and by seat, and the ranked squares.
 *
 * @param part - One part alone. The default is all four, with an empty line between them.
 * @example
 * ```ts
 * import { reportTable, simulate } from 'board-rules/sim';
 *
 * const report = simulate({ variant: 'classic', bots: ['trader', 'passive'], games: 50, seed: 1 });
 * console.log(reportTable(report, 'bots'));
 * ```
 */
export function reportTable(report: SimulationReport, part?: ReportPart): string {
  const { setup, wins, winsBySeat, games } = checkReport(report);
  const seats = wins.map((_, at) => at + 1);
  const parts = {
    summary: summary(report),
    bots: winners('Bot', setup.bots, wins, games),
    seats: winners('Seat', seats, winsBySeat, games),
    squares: squares(report),
  };
  return partsOf(parts, part).join('\n\n');
}
