import type { Comparison, SimulationReport } from 'board-rules/sim';

/** The games played so far. */
export type Result = SimulationReport | Comparison;

export const isComparison = (result: Result): result is Comparison => 'baseline' in result;

/** The report of the rules and bots that the form chose. */
export const reportOf = (result: Result) => (isComparison(result) ? result.changed : result);
