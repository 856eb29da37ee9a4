import { type Draft, type Item, refuseFile, type Source, skip, type Warn } from '../item.js';
import { readLevel } from '../labels.js';
import { checkCount, QUESTION_FILE_LIMITS } from '../limits.js';
import { lineFinder } from '../text/lines.js';
import { readNumber } from '../text/numbers.js';
import { keyword } from '../text/tidy.js';
import { entryOffsets } from './json-outline.js';
import { readTrivia } from './opentdb.js';

/** GIFT may start with a brace or a bracket too. A comment is let by, to be named as the mistake. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\/\/.*\n\s*){0,20}(?:\{\s*(?:["']|\}\s*$)|\[\s*(?:[{["]|\]\s*$))/.test(text);
}

/** A list of questions, bare or under `questions` (our own) or `results` (Open Trivia DB). */
export function openJson(text: string): Source {
  const offsets = entryOffsets(text);
  const root = parse(text);
  const fields = fieldsOf(root);
  const name = ['questions', 'results'].find((key) => Array.isArray(fields?.[key])) ?? '';
  const list = fields ? fields[name] : root;
  if (!Array.isArray(list)) {
    refuseFile('unknown-format', 'is JSON, but has no list of “questions” or “results”.');
  }
  checkCount(list.length, QUESTION_FILE_LIMITS.questions, 'questions');
  const trivia = list.some((entry) => fieldsOf(entry)?.['correct answer'] !== undefined);
  const lineAt = lineFinder(text);
  const items = list.map(
    (entry, index): Item => ({
      line: lineAt(offsets.get(name)?.[index] ?? 0),
      read: (warn) =>
        (trivia ? readTrivia : readOwn)(
          fieldsOf(entry) ?? skip('malformed-item', 'A question must be an object.'),
          warn,
        ),
    }),
  );
  return { format: trivia ? 'opentdb' : 'json', items };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = error instanceof Error ? error.message : '';
    const position = /position (\d+)/.exec(reason)?.[1];
    const where = position ? ` on line ${lineFinder(text)(Number(position))}` : '';
    return refuseFile(
      'malformed-file',
      `is not valid JSON${where}, which allows no comments or trailing commas: ${reason}`,
    );
  }
}

/** An object's fields by keyword, so that their case does not matter. */
function fieldsOf(value: unknown): Draft | undefined {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [keyword(name), field]));
}

/** Forgives numbers written as text, and the reverse. What else is wrong, the quiz will name. */
function readOwn(fields: Draft, warn: Warn): Draft {
  const asText = (value: unknown) => (typeof value === 'number' ? String(value) : value);
  const asNumber = (value: unknown) =>
    typeof value === 'string' ? (readNumber(value, warn) ?? value) : value;
  const each = (read: (value: unknown) => unknown) => (value: unknown) => [value].flat().map(read);
  const readers = new Map<string, (value: unknown) => unknown>([
    ['kind', (value) => (typeof value === 'string' ? keyword(value) : value)],
    ['level', (value) => (typeof value === 'string' ? readLevel(value, warn) : value)],
    ['id', asText],
    ['options', each(asText)],
    ['accepted', each(asText)],
    ['correct', each(asNumber)],
    ['value', asNumber],
    ['tolerance', asNumber],
  ]);
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name,
      readers.has(name) ? readers.get(name)?.(value) : value,
    ]),
  );
}
