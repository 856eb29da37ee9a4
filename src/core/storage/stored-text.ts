import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { BoardRulesError, type RuleError, refuse } from '../model/errors.js';

/** A save wraps what came from outside in levels of its own. */
const MAX_SAVE_DEPTH = 64;

/** The longest saved text accepted. */
export const MAX_SAVE_LENGTH = 16_000_000;

/** Parses stored text. Size and depth are refused before any of it is built. */
export function parseJson<const Code extends string>(
  text: unknown,
  code: Code,
  subject: string,
): Either<RuleError<Code | 'too-large' | 'too-deep'>, unknown> {
  if (typeof text !== 'string') return left(refuse(code, `${subject} must be text.`));
  const excess = excessOf(text, subject);
  if (excess) return left(excess);
  try {
    return right(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch (error) {
    return left(refuse(code, `${subject} is not complete JSON (${error}).`));
  }
}

/** Writes text for {@link parseJson}. It throws now, while the game is in hand, not at loading. */
export function writeJson(value: object, subject: string): string {
  const text = JSON.stringify(value);
  const excess = excessOf(text, subject);
  if (excess) throw new BoardRulesError(excess);
  return text;
}

function excessOf(text: string, subject: string): RuleError<'too-large' | 'too-deep'> | undefined {
  if (text.length > MAX_SAVE_LENGTH) {
    return refuse('too-large', `${subject} has more than ${MAX_SAVE_LENGTH} characters.`);
  }
  if (!nestsDeeperThan(text, MAX_SAVE_DEPTH)) return undefined;
  return refuse('too-deep', `${subject} is nested more than ${MAX_SAVE_DEPTH} deep.`);
}

function nestsDeeperThan(text: string, limit: number): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length && depth <= limit; at++) {
    const char = text[at];
    if (char === '"') quoted = !quoted;
    else if (quoted) at += char === '\\' ? 1 : 0;
    else if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
  }
  return depth > limit;
}
