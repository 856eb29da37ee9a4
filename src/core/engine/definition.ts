import * as v from 'valibot';
import { unwrap } from '../model/errors.js';
import { asMessage, parseShape, text, wholeNumber } from '../model/shape.js';
import type { AnyVariant } from '../model/variant.js';
import { problem } from '../words/problems.js';

function variantShape() {
  const method = v.function();
  const schema = v.object({ '~standard': v.unknown() });
  return v.object({
    name: text(),
    version: wholeNumber(1),
    parseRules: v.union([method, schema], asMessage(problem('not-a-parser'))),
    setup: method,
    moves: v.record(v.string(), v.object({ check: method, play: method })),
    awaiting: method,
    legalMoves: method,
    standings: method,
  });
}

/** Names what a definition lacks, before any game is played: plain JavaScript has no checker to. */
export function assertVariant(value: unknown, path: string): asserts value is AnyVariant {
  unwrap(parseShape(variantShape(), value, 'invalid-options', path));
}
