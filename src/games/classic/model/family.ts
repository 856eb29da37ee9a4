import { BoardRulesError, refuseField } from '../../../core/model/errors.js';
import { isRecord } from '../../../core/model/json.js';
import type { ClassicView } from './state.js';

/** Whether a view is of classic, or of a game that is built on it under another name. */
export function isClassic(view: unknown): view is ClassicView {
  return isRecord(view) && 'deedChanges' in view && 'turn' in view;
}

/** For the queries, which plain JavaScript could hand another game's view. */
export function assertClassic(view: unknown): asserts view is ClassicView {
  if (isClassic(view)) return;
  throw new BoardRulesError(
    refuseField('unknown-variant', 'variant', 'must be {value}', { value: '"classic"' }),
  );
}
