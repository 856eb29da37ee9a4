import * as v from 'valibot';
import { parseRules } from '../classic/functions.js';
import { BoardRulesError, refuseField, unwrap } from '../core/model/errors.js';
import { parseShape, type Shape } from '../core/model/shape.js';
import type { OddsErrorCode, OddsOptions } from './types.js';
import { type Walk, walkOf } from './walk.js';

export const optionsShape = <Extra extends v.ObjectEntries>(extra: Extra) =>
  v.strictObject({
    rules: v.optional(v.unknown()),
    jail: v.picklist(['stay', 'leave']),
    jailCards: v.optional(v.picklist(['returned', 'held'])),
    ...extra,
  });

/** The walk that a caller's options ask for. Throws at the first field at fault. */
export function checkedWalk(options: OddsOptions, shape: Shape<unknown>): Walk {
  unwrap(parseShape(shape, options, 'invalid-options', 'options'));
  const rules = unwrap(parseRules('classic', options.rules));
  if (!rules.speedDie) return walkOf(rules, options);
  const complaint = 'makes moves depend on choices and on who owns what, so use simulate instead';
  throw new BoardRulesError(
    refuseField<OddsErrorCode>('unsupported-rules', 'rules.speedDie', complaint),
  );
}
