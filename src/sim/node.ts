/**
 * The simulator on Node's worker threads.
 *
 * @module board-rules/sim/node
 */
export type { ModuleExport } from './workers/modules.js';
export {
  compareParallel,
  type ParallelOptions,
  type Progress,
  simulateParallel,
} from './workers/parallel.js';
