import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { BoardRulesError, type RuleError, refuseWith } from '../model/errors.js';

/** A save wraps what came from outside in levels of its own. */
const MAX_SAVE_DEPTH = 64;

/** The longest saved text accepted. */
export const MAX_SAVE_LENGTH = 16_000_000;

/** Roughly the bytes that each takes once parsed. A rare key gives its object a layout of its own. */
const COST = { container: 64, item: 8, rareKey: 200 };

/** The densest text that a built-in game writes, a history of manual rolls, costs 4 a character. */
const MAX_COST = 70_000_000;

/** The keys that come after this many different ones are rare. */
const COMMON_KEYS = 1000;

/** The most characters of an app's own JSON that a game keeps under one `meta` key. */
export const MAX_META_LENGTH = 20_000;

/** What a text may hold. */
interface Contents {
  /** A game has accepted its `meta` however dense it is, so a save's is not counted. */
  readonly hasMeta?: boolean;
}

/** Parses stored text. Size and depth are refused before any of it is built. */
export function parseJson<const Code extends string>(
  text: unknown,
  code: Code,
  subject: string,
  contents?: Contents,
): Either<RuleError<Code | 'too-large' | 'too-deep'>, unknown> {
  if (typeof text !== 'string')
    return left(refuseWith(code, { subject }, `${subject} must be text.`));
  const excess = excessOf(text, subject, contents);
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
  const excess = excessOf(text, subject, { hasMeta: true });
  if (excess) throw new BoardRulesError(excess);
  return text;
}

/** What makes a JSON text too costly to parse, found without building any of it. */
export function excessOf(
  text: string,
  subject: string,
  { hasMeta }: Contents = {},
): RuleError<'too-large' | 'too-deep'> | undefined {
  if (text.length > MAX_SAVE_LENGTH) {
    return refuseWith(
      'too-large',
      { subject, limit: MAX_SAVE_LENGTH },
      `${subject} has more than ${MAX_SAVE_LENGTH} characters.`,
    );
  }
  const common = new Set<string>();
  let [depth, cost, opened, closed, metaEnd] = [0, 0, 0, 0, -1];
  for (let at = 0; at < text.length && depth <= MAX_SAVE_DEPTH && cost <= MAX_COST; at++) {
    const char = text[at];
    const counts = at > metaEnd;
    if (char === '"') {
      opened = at;
      closed = at = closingQuote(text, at);
    } else if (char === '[' || char === '{') {
      depth++;
      if (counts) cost += COST.container;
    } else if (char === ']' || char === '}') depth--;
    else if (char === ',' && counts) cost += COST.item;
    else if (char === ':' && counts) {
      const key = text.slice(opened + 1, closed);
      if (common.size < COMMON_KEYS) common.add(key);
      if (!common.has(key)) cost += COST.rareKey;
      if (hasMeta && key === 'meta') metaEnd = at + MAX_META_LENGTH;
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
