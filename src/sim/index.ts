/**
 * Many games played by bots, their reports, win chances, and the exact odds. It runs anywhere.
 *
 * @module board-rules/sim
 */
export * from '../odds/index.js';
export { reportCsv } from './csv.js';
export type { SimulationErrorCode } from './errors.js';
export { type Confidence, type Estimate, estimateRounds, estimateShare } from './estimates.js';
export { type HeatMeasure, heatMapSvg } from './heat-map.js';
export { mergeReports } from './merge.js';
export type * from './options.js';
export type { ReportPart } from './parts.js';
export { type RankedSquare, rankSquares } from './ranking.js';
export { type GameRecord, transcribeGame } from './record.js';
export type * from './report.js';
export { simulate } from './simulate.js';
export { reportTable } from './table.js';
export {
  type WinChance,
  type WinChanceOptions,
  type WinChances,
  winChances,
} from './win-chances.js';
