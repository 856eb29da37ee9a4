// Squares and cards, as a game's rules list them.

import { type Either, isLeft, right } from 'fp-ts/lib/Either.js';
import { flawAt } from '../kit/flaws.js';
import type { RuleError } from '../model/errors.js';
import { reportAs } from '../model/errors.js';
import { isRecord } from '../model/json.js';
import type { Shape } from '../model/shape.js';
import { parseOwnFields } from './faults.js';

/** What a square's or a card's `validate` has found. A flaw's own path is that of a field inside it. */
export function pieceFlaw(
  found: string | RuleError | undefined,
  path: string,
): RuleError | undefined {
  if (!found) return undefined;
  if (typeof found === 'string') return flawAt(path, found);
  return reportAs(found.code, found.path ? `${path}.${found.path}` : path, found);
}

/** Checks each piece's own fields by its rule. Anything else is left for the game's shape to refuse. */
export function parsePieces(
  pieces: unknown,
  rules: ReadonlyMap<unknown, { readonly shape?: Shape<object> }>,
  known: readonly [tag: string, ...others: string[]],
  path: string,
): Either<RuleError<'invalid-rules'>, unknown> {
  if (!Array.isArray(pieces)) return right(pieces);
  const parsed: unknown[] = [];
  for (const [at, piece] of pieces.entries()) {
    const rule = isRecord(piece) && rules.get(piece[known[0]]);
    const own = rule
      ? parseOwnFields(rule, piece, known, 'invalid-rules', `${path}.${at}`)
      : right(piece);
    if (isLeft(own)) return own;
    parsed.push(own.right);
  }
  return right(parsed);
}
