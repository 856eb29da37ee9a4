import { assertFamily, familyOf } from '../../../core/model/family.js';
import type { ClassicView } from './state.js';

/** Whether a view is of classic, or of a game that extends it. */
export function isClassic(view: unknown): view is ClassicView {
  return familyOf(view) === 'classic';
}

export function assertClassic(view: unknown): asserts view is ClassicView {
  assertFamily('classic', view);
}
