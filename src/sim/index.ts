/**
 * Many games played by bots, their reports, win chances, and the exact odds. It runs anywhere.
 *
 * @module board-rules/sim
 */
export * from '../odds/index.js';
export type { SimulationErrorCode } from './errors.js';
export { comparisonCsv, gamesCsv, reportCsv } from './format/csv.js';
export { type HeatMeasure, heatMapSvg } from './format/heat-map.js';
export type { ReportPart } from './format/parts.js';
export { reportTable } from './format/table.js';
export {
  type Confidence,
  type Estimate,
  estimateRounds,
  estimateShare,
} from './report/estimates.js';
export { mergeReports } from './report/merge.js';
export { type RankedSquare, rankSquares } from './report/ranking.js';
export type * from './report/report.js';
export type * from './run/options.js';
export { type GameRecord, transcribeGame } from './run/record.js';
export { simulate } from './run/simulate.js';
export { openPlayout, type Playout, type PlayoutOptions } from './search/playout.js';
export {
  type WinChance,
  type WinChanceOptions,
  type WinChances,
  winChances,
} from './search/win-chances.js';
export { type Change, type CompareOptions, compare } from './study/compare.js';
export { type Comparison, mergeComparisons, type PairedGames } from './study/comparison.js';
export { type Difference, ENOUGH_GAMES } from './study/difference.js';
export {
  type RankedBot,
  type Tournament,
  type TournamentOptions,
  tournament,
} from './study/tournament.js';
