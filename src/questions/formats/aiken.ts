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
/** The right option, as `*b) text`, `b) *text` or `b) text *`. A file keeps to one of these. */
const STARS = [
  /(?<=^[ \t]{0,20})\*[ \t]{0,9}(?=\(?[a-z][.)])/gim,
  /(?<=^[ \t]{0,20}\(?[a-z][.)][ \t]{0,9})\*(?=[^*\n]{1,5000}$)/gim,
  /\*(?=[ \t]{0,20}$)(?<=^[ \t]{0,20}\(?[a-z][.)][^*\n]{1,5000}\*)/gim,
];
const NUMBER = /^\s*(?:q(?:uestion)? ?)?\d{1,5} ?[.):](?!\d)\s*/i;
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

/** Where most questions have an ANSWER line, a star is only text, as in `*p`. */
export function countStars(text: string): number {
  if (countAikenKeys(text) * 2 > countMatches(text, /^[ \t*]{0,20}\(?a[.)]/gim)) return 0;
  return Math.max(...STARS.map((star) => countMatches(text, star)));
}

export const aikenItems = (text: string): Iterable<Item> => itemsOf(linesOf(text));

/** Numbered questions with a starred option are Aiken with the key written another way. */
export function* starredItems(text: string): Iterable<Item> {
  const [before, after, last] = STARS.map((star) => countMatches(text, star));
  // A star before the letter is never text, as that of `int*` is.
  const star = STARS[before > 0 ? 0 : after >= last ? 1 : 2];
  for (const item of itemsOf(withKeyLines(linesOf(text), star))) {
    const read = (warn: Warn) => {
      const draft = item.read(warn);
      return { ...draft, prompt: String(draft?.prompt).replace(NUMBER, '') };
    };
    yield { ...item, read };
  }
}

/** Takes the stars off, and puts an ANSWER line where each question's options end. */
function* withKeyLines(lines: Iterable<Line>, star: RegExp): Iterable<Line> {
  let key: Line | undefined;
  let indent = 0;
  for (const { line, text: written } of lines) {
    const text = written.replace(star, '');
    const letter = OPTION.exec(text)?.[1];
    if (letter) {
      indent = indentOf(text);
      if (text !== written) key = { line, text: `${key?.text ?? 'ANSWER:'} ${letter}` };
    } else if (key && text.trim() !== '' && indentOf(text) <= indent + 1) {
      if (!KEY.test(text)) yield key;
      key = undefined;
    }
    yield { line, text };
  }
  if (key) yield key;
}

function* itemsOf(lines: Iterable<Line>): Iterable<Item> {
  let entry: Entry | undefined;
  let first = true;
  for (const line of withExplanations(lines)) {
    if (line.text.trim() === '') {
      if (entry?.options.length === 0) entry.stem.push('');
      continue;
    }
    if (entry && first && isTitle(entry, line.text)) {
      yield { line: entry.line, read: skipDescription, prompt: promptOf(entry) };
      entry = undefined;
    }
    if (KEY.test(line.text)) {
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

const promptOf = (entry: Entry) => () => entry.stem[0];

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

/** Above the first question, a line that stands alone, has no options, and is no sentence. */
function isTitle({ stem, options }: Entry, next: string): boolean {
  return (
    stem.findLastIndex(Boolean) === 0 &&
    stem.length > 1 &&
    options.length === 0 &&
    OPTION.exec(next)?.[1].toLowerCase() !== 'a' &&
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

function unfinished(entry: Entry): Item {
  const { line, stem, options } = entry;
  const read = () => {
    if (options.length > 0) skip('no-answer', 'The question has no ANSWER line or starred option.');
    return OPTION.test(stem[0])
      ? skip('malformed-item', 'This option has no question above it.')
      : skip('malformed-item', 'No options follow this text. They start with “A.” or “A)”.');
  };
  return { line, read, prompt: promptOf(entry) };
}

function* finish(entry: Entry | undefined, key: KeyLine): Iterable<Item> {
  if (entry && entry.options.length > 0) {
    const { text, explanation } = key;
    const read = (warn: Warn) => ({
      ...readEntry(entry, text.replace(KEY, ''), warn),
      explanation,
    });
    yield { line: entry.line, read, prompt: promptOf(entry) };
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
