/**
 * Many games played by bots, their reports, win chances, and the exact odds. It runs anywhere.
 *
 * @module board-rules/sim
 */
export * from '../odds/index.js';
export type { SimulationErrorCode } from './errors.js';
export { mergeReports } from './merge.js';
export type * from './options.js';
export { type GameRecord, recordGame } from './record.js';
export type * from './report.js';
export { simulate } from './simulate.js';
