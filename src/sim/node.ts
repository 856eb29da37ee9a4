/**
 * The simulator on Node's worker threads.
 *
 * @module board-rules/sim/node
 */
export type { ModuleExport } from './modules.js';
export { type ParallelOptions, type Progress, simulateParallel } from './parallel.js';
