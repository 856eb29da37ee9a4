import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { BoardRulesError, type RuleError, refuseWith } from '../model/errors.js';

/** A save wraps what came from outside in levels of its own. */
const MAX_SAVE_DEPTH = 64;

/** The longest saved text accepted. */
export const MAX_SAVE_LENGTH = 16_000_000;

/**
 * Roughly the bytes that each takes once parsed. A rare key gives its object a layout of its own.
 * A character of a string takes up to two bytes in the text, and two more in the value.
 */
const COST = { container: 64, item: 8, rareKey: 200, character: 4 };

/**
 * A text at this limit loads in a heap of 192 MB. The densest text that a built-in game writes, a
 * history of manual rolls, costs about 4.5 for each character, and so stays under it.
 */
const MAX_COST = 90_000_000;

/** The keys that come after this many different ones are rare. */
const COMMON_KEYS = 1000;

/** The most characters of an app's own JSON that a game keeps under one `meta` key. */
export const MAX_META_LENGTH = 20_000;

/** Parses stored text. Size and depth are refused before any of it is built. */
export function parseJson<const Code extends string>(
  text: unknown,
  code: Code,
  subject: string,
): Either<RuleError<Code | 'too-large' | 'too-deep'>, unknown> {
  if (typeof text !== 'string')
    return left(refuseWith(code, { subject }, `${subject} must be text.`));
  const excess = excessOf(text, subject);
  if (excess) return left(excess);
  try {
    return right(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch (error) {
    return left(
      refuseWith(
        code,
        { subject, cause: String(error) },
        `${subject} is not complete JSON (${error}).`,
      ),
    );
  }
}

/** Writes text for {@link parseJson}. It throws now, while the game is in hand, not at loading. */
export function writeJson(value: object, subject: string): string {
  const text = JSON.stringify(value);
  const excess = excessOf(text, subject);
  if (excess) throw new BoardRulesError(excess);
  return text;
}

/** What makes a JSON text too costly to parse, found without building any of it. */
export function excessOf(
  text: string,
  subject: string,
): RuleError<'too-large' | 'too-deep'> | undefined {
  if (text.length > MAX_SAVE_LENGTH) {
    return refuseWith(
      'too-large',
      { subject, limit: MAX_SAVE_LENGTH },
      `${subject} has more than ${MAX_SAVE_LENGTH} characters.`,
    );
  }
  const common = new Set<string>();
  let [depth, cost, opened, closed] = [0, 0, 0, 0];
  for (let at = 0; at < text.length && depth <= MAX_SAVE_DEPTH && cost <= MAX_COST; at++) {
    const char = text[at];
    if (char === '"') {
      opened = at;
      closed = at = closingQuote(text, at);
      if (text[at + 1] !== ':') cost += (closed - opened - 1) * COST.character;
    } else if (char === '[' || char === '{') {
      depth++;
      cost += COST.container;
    } else if (char === ']' || char === '}') depth--;
    else if (char === ',') cost += COST.item;
    else if (char === ':') {
      const key = text.slice(opened + 1, closed);
      if (common.size < COMMON_KEYS) common.add(key);
      if (!common.has(key)) cost += COST.rareKey;
    }
  }
  if (cost > MAX_COST)
    return refuseWith('too-large', { subject }, `${subject} holds too many values to be read.`);
  if (depth <= MAX_SAVE_DEPTH) return undefined;
  return refuseWith(
    'too-deep',
    { subject, limit: MAX_SAVE_DEPTH },
    `${subject} is nested more than ${MAX_SAVE_DEPTH} deep.`,
  );
}

function closingQuote(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}
