import * as v from 'valibot';
import { unwrap } from '../../core/model/errors.js';
import { parseShape } from '../../core/model/shape.js';
import { addHistograms } from './merge.js';
import type { SimulationReport } from './report.js';
import { checkReport } from './report-shape.js';

/** The share of intervals that should hold the true value. */
export type Confidence = 0.9 | 0.95 | 0.99 | 0.999;

/** A measured value, and its confidence interval. */
export interface Estimate {
  /** What was measured. */
  readonly value: number;
  /** The interval's lower end. */
  readonly low: number;
  /** The interval's upper end. */
  readonly high: number;
}

/** Two-sided quantiles of the normal distribution. */
const Z = { 0.9: 1.644854, 0.95: 1.959964, 0.99: 2.575829, 0.999: 3.290527 };

export const confidenceShape = () => v.picklist([0.9, 0.95, 0.99, 0.999]);

export function zOf(confidence: Confidence): number {
  return Z[unwrap(parseShape(confidenceShape(), confidence, 'invalid-options', 'confidence'))];
}

function checkNumber(value: number, name: string, max: number): void {
  const shape = v.pipe(v.number(), v.finite(), v.minValue(0), v.maxValue(max));
  unwrap(parseShape(shape, value, 'invalid-options', name));
}

/**
 * Estimates a share of independent trials. It uses Wilson's interval, which stays reliable near 0 and
 * 1.
 *
 * @example
 * ```ts
 * import { estimateShare } from 'board-rules/sim';
 *
 * estimateShare(35, 100); // { value: 0.35, low: 0.2636…, high: 0.4474… }
 * ```
 */
export function estimateShare(
  count: number,
  total: number,
  confidence: Confidence = 0.95,
): Estimate {
  checkNumber(total, 'total', Number.MAX_SAFE_INTEGER);
  checkNumber(count, 'count', total);
  const z = zOf(confidence);
  if (total === 0) return { value: 0, low: 0, high: 1 };
  const centre = (count + z ** 2 / 2) / (total + z ** 2);
  const reach = (z * Math.sqrt((count * (total - count)) / total + z ** 2 / 4)) / (total + z ** 2);
  return {
    value: count / total,
    low: count === 0 ? 0 : centre - reach,
    high: count === total ? 1 : centre + reach,
  };
}

function sumOverGames({ rounds }: SimulationReport, measure: (length: number) => number): number {
  const lengths = Object.entries(addHistograms(rounds.finished, rounds.unfinished));
  return lengths.reduce((sum, [length, count]) => sum + count * measure(Number(length)), 0);
}

export function totalRounds(report: SimulationReport): number {
  return sumOverGames(report, (length) => length);
}

/**
 * Estimates the mean length of a game in rounds. It uses a normal interval, which needs 30 games or
 * more.
 * A game that a limit stopped counts with the rounds that it had played, so also check
 * `report.finished`.
 *
 * @example
 * ```ts
 * import { estimateRounds, simulate } from 'board-rules/sim';
 *
 * const report = simulate({ variant: 'classic', bots: ['trader', 'trader'], games: 50, seed: 1 });
 * const { value, low, high } = estimateRounds(report);
 * ```
 */
export function estimateRounds(report: SimulationReport, confidence: Confidence = 0.95): Estimate {
  const z = zOf(confidence);
  const { games } = checkReport(report);
  const value = totalRounds(report) / games;
  // One game says nothing of the spread.
  if (games < 2) return { value, low: 0, high: Number.POSITIVE_INFINITY };
  const squares = sumOverGames(report, (length) => (length - value) ** 2);
  const reach = z * Math.sqrt(squares / (games - 1) / games);
  return { value, low: Math.max(0, value - reach), high: value + reach };
}
