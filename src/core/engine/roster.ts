import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { type RuleError, refuseField, unwrap } from '../model/errors.js';
import { isRecord } from '../model/json.js';
import { brief } from '../model/shape.js';
import type { AnyVariant } from '../model/variant.js';
import { problem } from '../words/problems.js';

/** The games that one engine knows. */
export type Roster = readonly AnyVariant[];

export function variantNamed(roster: Roster, name: unknown): Either<RuleError, AnyVariant> {
  const found = roster.find((variant) => variant.name === name);
  if (found) return right(found);
  const known = roster.map((variant) => `"${variant.name}"`).join(' or ');
  const given = typeof name === 'string' ? `"${brief(name)}"` : typeof name;
  return left(
    refuseField('unknown-variant', 'variant', problem('wrong-type'), {
      expected: known,
      received: given,
    }),
  );
}

/** The variant that a state, a view or a setup names. */
export function variantOf(roster: Roster, game: unknown): AnyVariant {
  return unwrap(variantNamed(roster, isRecord(game) ? game.variant : undefined));
}
