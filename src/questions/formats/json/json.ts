import { type Draft, type Item, refuseFile, type Source, skip, type Warn } from '../../item.js';
import { readLevel } from '../../labels.js';
import { checkCount, QUESTION_FILE_LIMITS } from '../../limits.js';
import { tableByHeadings, tableByShape } from '../../tables/find.js';
import { openTables } from '../../tables/table.js';
import { readNumber } from '../../text/numbers.js';
import { keyword } from '../../text/tidy.js';
import type { TableOptions } from '../../types.js';
import { checkResponse, isTrivia, readTrivia } from './opentdb.js';
import { entriesOf, gridOf, isObject } from './records.js';
import { linesAt, parseJson } from './syntax.js';

/** GIFT may start with a brace or a bracket too. A comment is let by, to be named as the mistake. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\/\/.*\n\s*){0,20}(?:\{\s*(?:["']|\}\s*$)|\[\s*(?:[{["]|\]\s*$))/.test(text);
}

/** The library's own questions, an Open Trivia DB response, or any other list of records. */
export function openJson(written: string, options: TableOptions): Source {
  const text = asOneDocument(written);
  const root = parseJson(text);
  checkResponse(fieldsOf(root) ?? {});
  const entries = entriesOf(root);
  if (entries.length === 0) {
    const lists = [root, ...['questions', 'results'].map((name) => fieldsOf(root)?.[name])];
    if (lists.some(Array.isArray)) refuseFile('no-questions', 'has no questions in it.');
    refuseFile('unknown-format', 'is JSON, but has no list of questions.');
  }
  checkCount(entries.length, QUESTION_FILE_LIMITS.questions, 'questions');
  const lines = linesAt(
    text,
    entries.map(({ path }) => path),
  );
  const records = entries.map(({ value }) => fieldsOf(value));
  const itemsBy = (read: (fields: Draft, warn: Warn) => Draft) =>
    records.map(
      (fields, at): Item => ({
        line: lines[at],
        read: (warn) =>
          read(fields ?? skip('malformed-item', 'A question must be an object.'), warn),
        prompt: () =>
          [fields?.question, fields?.prompt].find((text) => typeof text === 'string') ?? '',
      }),
    );
  const most = (test: (fields: Draft) => boolean) =>
    records.filter((fields) => fields && test(fields)).length * 2 >= records.filter(Boolean).length;
  if (records.some(Boolean)) {
    if (most(isOwn)) return { format: 'json', items: itemsBy(readOwn) };
    if (most(isTrivia)) return { format: 'opentdb', items: itemsBy(readTrivia) };
  }
  const grid = gridOf(entries, lines);
  const table =
    tableByHeadings(grid, options) ??
    tableByShape(grid, options) ??
    refuseFile('unknown-format', 'is JSON, but has no list of questions.');
  return { ...openTables([table], 'csv', options), format: 'table-json' };
}

/** JSON Lines has a record on each line. As a list, its lines keep their numbers. */
function asOneDocument(text: string): string {
  if (!/^\s*\{.*\}[ \t]*\n\s*\{/.test(text)) return text;
  return `[${text.replace(/\}(?=[ \t]*\n\s*\{)/g, '},')}]`;
}

const isOwn = (fields: Draft) => 'kind' in fields && !('question' in fields || 'answer' in fields);

/** An object's fields by keyword, so that their case does not matter. */
function fieldsOf(value: unknown): Draft | undefined {
  if (!isObject(value)) return undefined;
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
      ['modelAnswer', 'caseSensitive'].find((own) => own.toLowerCase() === name.replace(' ', '')) ??
        name,
      readers.has(name) ? readers.get(name)?.(value) : value,
    ]),
  );
}
