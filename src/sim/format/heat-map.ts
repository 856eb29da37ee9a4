import * as v from 'valibot';
import { ringOf } from '../../core/kit/ring.js';
import { unwrap } from '../../core/model/errors.js';
import { parseShape } from '../../core/model/shape.js';
import { escapeText, inLetters, truncate, wrap } from '../../display/pictures/svg/text.js';
import { placesOf } from '../report/ranking.js';
import type { SimulationReport } from '../report/report.js';
import { checkReport } from '../report/report-shape.js';
import { percent } from './text.js';

/** What a heat map shows: where turns ended, where rolls ended, or income a game. */
export type HeatMeasure = 'turn' | 'roll' | 'income';

interface Cell {
  readonly name: string;
  readonly value: number;
  readonly label: string;
  readonly inJail: boolean;
}

const SIDE = 80;
const LETTERS_IN_A_LINE = 14;
const MAX_LINES = 3;

const TITLES = {
  turn: 'Where turns end',
  roll: 'Where rolls end',
  income: 'Income a game',
};

function cellsOf(report: SimulationReport, measure: HeatMeasure): Cell[] {
  const { board, occupancy, occupancyPerRoll, income, games } = report;
  if (measure === 'income') {
    return income.map((value, at) => {
      return { name: board.names[at], value, label: (value / games).toFixed(1), inJail: false };
    });
  }
  return placesOf(board, measure === 'turn' ? occupancy : occupancyPerRoll).map(
    ({ name, share, inJail }) => ({ name, value: share, label: percent(share), inJail }),
  );
}

/** From pale yellow to a red that black text can still be read on. */
function colourOf(heat: number): string {
  // Squared, as most squares are within a third of the hottest and would look alike.
  const depth = Math.min(heat, 1) ** 2;
  const mix = (cold: number, hot: number) => Math.round(cold + (hot - cold) * depth);
  return `rgb(${mix(255, 240)},${mix(252, 90)},${mix(225, 50)})`;
}

function draw({ name, label }: Cell, heat: number, row: number, column: number): string {
  const lines = truncate(wrap(name, LETTERS_IN_A_LINE, inLetters), MAX_LINES);
  const text = (words: string, y: number, style = '') =>
    `<text x="${SIDE / 2}" y="${y}"${style}>${escapeText(words)}</text>`;
  return [
    `<g transform="translate(${column * SIDE} ${row * SIDE})">`,
    `<title>${escapeText(name)}: ${label}</title>`,
    `<rect width="${SIDE}" height="${SIDE}" fill="${colourOf(heat)}" stroke="#444"/>`,
    ...lines.map((words, at) => text(words, 17 + 12 * at)),
    text(label, SIDE - 12, ' font-size="14" font-weight="bold"'),
    '</g>',
  ].join('');
}

/**
 * Draws the board as an SVG document, each square coloured by its figure. Names are escaped.
 *
 * @example
 * ```ts
 * import { heatMapSvg, simulate } from 'board-rules/sim';
 *
 * const report = simulate({ variant: 'classic', bots: ['trader', 'trader'], games: 50, seed: 1 });
 * const svg = heatMapSvg(report, 'income');
 * ```
 */
export function heatMapSvg(report: SimulationReport, measure: HeatMeasure = 'turn'): string {
  const { names, jail } = checkReport(report).board;
  unwrap(parseShape(v.picklist(Object.keys(TITLES)), measure, 'invalid-options', 'measure'));
  const { rows, columns, places } = ringOf(names.length);
  const cells = cellsOf(report, measure);
  // In Jail would leave every square pale if it set the scale.
  const hottest = Math.max(...cells.map(({ value, inJail }) => (inJail ? 0 : value))) || 1;

  // In Jail stands inside the ring, next to the jail, or below a ring that has no inside.
  const hollow = rows > 2 && columns > 2;
  const gate = places[jail ?? 0];
  const inward = (at: number, length: number) => Math.min(Math.max(at, 1), length - 2);
  const cellBlock = hollow
    ? { row: inward(gate.row, rows), column: inward(gate.column, columns) }
    : { row: rows, column: gate.column };
  const width = columns * SIDE;
  const height = (!hollow && cells.length > names.length ? rows + 1 : rows) * SIDE;
  const title = `${TITLES[measure]}, over ${report.games} game${report.games === 1 ? '' : 's'}`;
  const heading = `<text x="${width / 2}" y="${height / 2}" font-size="20">${title}</text>`;

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" role="img" font-family="sans-serif" font-size="9.5" text-anchor="middle">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...(rows > 6 ? [heading] : []),
    ...cells.map((cell, at) => {
      const { row, column } = cell.inJail ? cellBlock : places[at];
      return draw(cell, cell.value / hottest, row, column);
    }),
    '</svg>\n',
  ].join('\n');
}
