import * as v from 'valibot';
import { ringOf } from '../../core/kit/ring.js';
import { unwrap } from '../../core/model/errors.js';
import { parseShape } from '../../core/model/shape.js';
import { cut, inset } from '../../display/pictures/svg/box.js';
import { svgDocument } from '../../display/pictures/svg/document.js';
import { element } from '../../display/pictures/svg/element.js';
import { label } from '../../display/pictures/svg/label.js';
import { escapeText } from '../../display/pictures/svg/text.js';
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
const INK = '#000';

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

function draw(cell: Cell, heat: number, row: number, column: number): string {
  const [figure, name] = cut(inset({ x: 0, y: 0, width: SIDE, height: SIDE }, 3), 'bottom', 26);
  return element(
    'g',
    { transform: `translate(${column * SIDE} ${row * SIDE})` },
    element('title', {}, escapeText(`${cell.name}: ${cell.label}`)),
    element('rect', { width: SIDE, height: SIDE, fill: colourOf(heat), stroke: '#444' }),
    label(cell.name, name, { size: 10, fill: INK }),
    label(cell.label, figure, { size: 14, fill: INK, bold: true }),
  );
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
  const bounds = { x: 0, y: 0, width, height };
  return svgDocument(bounds, title, [
    element('rect', { ...bounds, fill: '#fff' }),
    ...(rows > 6 ? [label(title, inset(bounds, SIDE), { size: 20, fill: INK })] : []),
    ...cells.map((cell, at) => {
      const { row, column } = cell.inJail ? cellBlock : places[at];
      return draw(cell, cell.value / hottest, row, column);
    }),
  ]);
}
