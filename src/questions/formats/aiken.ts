import {
  type Draft,
  type Item,
  quote,
  skip,
  skipDescription,
  skipUnanswered,
  type Warn,
} from '../item.js';
import { marked, optionsKey } from '../keys.js';
import { countMatches, indentOf, type Line, linesOf } from '../text/lines.js';
import { keyword } from '../text/tidy.js';

const OPTION = /^\s*\(?([a-z])[.)]/i;
const KEY = /^\s*(?:correct\s)?answer\s*:/i;
/** No part of Aiken, but often written under the key, where it would start the next prompt. */
const EXPLANATION = /^\s*(?:explanation|feedback|rationale)\s*:/i;

interface Entry {
  readonly line: number;
  readonly stem: string[];
  readonly options: { readonly letter: string; readonly indent: number; text: string }[];
}

interface KeyLine extends Line {
  readonly explanation?: string;
}

export function countAikenKeys(text: string): number {
  return countMatches(text, /^[ \t\xA0]*(?:correct\s)?answer\s*:[ \t\xA0]*\(?[a-z](?![a-z])/gim);
}

export function* aikenItems(text: string): Iterable<Item> {
  let entry: Entry | undefined;
  let first = true;
  for (const line of withExplanations(linesOf(text))) {
    if (line.text.trim() === '') {
      if (entry && first && isTitle(entry)) {
        yield { line: entry.line, read: skipDescription };
        entry = undefined;
      } else if (entry?.options.length === 0) entry.stem.push('');
    } else if (KEY.test(line.text)) {
      yield* finish(entry, line);
      entry = undefined;
      first = false;
    } else if (!entry || !extend(entry, line.text)) {
      if (entry) yield unfinished(entry);
      entry = { line: line.line, stem: [line.text], options: [] };
    }
  }
  if (entry) yield unfinished(entry);
}

/** Joins a key to the explanation that is next after it. */
function* withExplanations(lines: Iterable<Line>): Iterable<KeyLine> {
  let key: Line | undefined;
  for (const line of lines) {
    if (key && line.text.trim() === '') continue;
    const explains = key && EXPLANATION.test(line.text);
    if (key) yield explains ? { ...key, explanation: line.text.replace(EXPLANATION, '') } : key;
    key = KEY.test(line.text) ? line : undefined;
    if (!key && !explains) yield line;
  }
  if (key) yield key;
}

/** Above the first question, a line that stands alone and does not end as a sentence does. */
function isTitle({ stem, options }: Entry): boolean {
  return (
    stem.length === 1 &&
    options.length === 0 &&
    !OPTION.test(stem[0]) &&
    /^[^?]*[^?:.]$/.test(stem[0].trim()) &&
    !ASKS.test(stem[0])
  );
}

const ASKS = /^\s*(?:\d+[.)]|(?:what|which|who|when|where|why|how|consider|given)\b)/i;

/** Adds a line to the entry, unless it starts the next question. */
function extend({ stem, options }: Entry, text: string): boolean {
  const letter = OPTION.exec(text)?.[1].toLowerCase();
  const last = options.at(-1);
  // Options start at A, so "E. coli is" and "I. The list is sorted" belong to the stem.
  if (letter && (last ? letter > last.letter : letter === 'a')) {
    options.push({ letter, indent: indentOf(text), text: text.replace(OPTION, '').trimStart() });
  } else if (!last) stem.push(text);
  else if (indentOf(text) > last.indent + 1) last.text += `\n${text}`;
  else return false;
  return true;
}

function unfinished({ line, stem, options }: Entry): Item {
  const read = () => {
    if (options.length > 0) skip('no-answer', 'The question has no ANSWER line.');
    return OPTION.test(stem[0])
      ? skip('malformed-item', 'This option has no question above it.')
      : skip('malformed-item', 'No options follow this text. They start with “A.” or “A)”.');
  };
  return { line, read };
}

function* finish(entry: Entry | undefined, key: KeyLine): Iterable<Item> {
  if (entry && entry.options.length > 0) {
    const { text, explanation } = key;
    const read = (warn: Warn) => ({
      ...readEntry(entry, text.replace(KEY, ''), warn),
      explanation,
    });
    yield { line: entry.line, read };
    return;
  }
  if (entry) yield unfinished(entry);
  if (!entry || OPTION.test(entry.stem[0])) {
    const read = () => skip('malformed-item', 'This ANSWER line has no question above it.');
    yield { line: key.line, read };
  }
}

function readEntry({ stem, options }: Entry, key: string, warn: Warn): Draft {
  // "B) Paris" names the option twice.
  const named = keyword(key).replace(/^([a-z])[.)] .*/, '$1');
  const letters = named.split(/ and |[\s,;()]+/).filter(Boolean);
  if (letters.length === 0) skipUnanswered();
  if (!letters.every((letter) => options.some((option) => option.letter === letter))) {
    skip('no-answer', `The answer ${quote(key.trim())} is not the letter of an option.`);
  }
  const prompt = stem.join('\n').trimEnd();
  if (prompt.includes('\n\n')) {
    warn('ambiguous', 'The paragraphs above the options were read as one question.');
  }
  const choices = options.map(({ letter, text }) => marked(text, letters.includes(letter)));
  return { prompt, ...optionsKey(letters.length > 1 ? 'multi' : 'choice', choices) };
}
