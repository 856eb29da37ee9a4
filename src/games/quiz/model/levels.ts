import type { Level } from './question.js';

/** In the order that they open, so a square's `solved` is the index of its open level. */
export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

/** A value for each level. */
export function byLevel<Value>(valueAt: (step: number) => Value): Record<Level, Value> {
  return { easy: valueAt(0), medium: valueAt(1), hard: valueAt(2) };
}
