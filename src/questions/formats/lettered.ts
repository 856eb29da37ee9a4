import {
  type Draft,
  type Item,
  mapTexts,
  quote,
  skip,
  skipDescription,
  skipUnanswered,
  type Warn,
} from '../item.js';
import { marked, optionsKey } from '../keys.js';
import { checkCount, MAX_ITEM_LENGTH, QUESTION_FILE_LIMITS } from '../limits.js';
import { positionOfLetter, roleNamed } from '../tables/columns/headings.js';
import { countMatches, indentOf, type Line, linesOf } from '../text/lines.js';
import { guessMarkup, toText } from '../text/markup.js';
import { keyword } from '../text/tidy.js';
import type { ColumnRole } from '../types.js';

// Questions with lettered options, whose key is an ANSWER line (Aiken) or a star.

const OPTION = /^\s*(?:- )?[(（]?([a-z])[.)、．）]/i;
/** The right option, as `*b) text`, `b) *text` or `b) text *`. A file keeps to one of these. */
const STARS = [
  /(?<=^[ \t]{0,20})\*[ \t]{0,9}(?=\(?[a-z][.)、．])/gim,
  /(?<=^[ \t]{0,20}\(?[a-z][.)][ \t]{0,9})\*(?=[^*\n]{1,5000}$)/gim,
  /\*(?=[ \t]{0,20}$)(?<=^[ \t]{0,20}\(?[a-z][.)][^*\n]{1,5000}\*)/gim,
];
export const NUMBER =
  /^\s*(?:#{1,6} )?(?:q(?:uestion)? ?|câu )?(\d{1,5}) ?(?:[.):](?!\d)|[、．）])\s*/i;
/** A label such as "ANSWER:", "**Respuesta:**" or "【答案】". Tables use the same words as headings. */
const LABEL = /^[ \t\xA0*【-]{0,20}(\p{L}[\p{L} ]{0,29})\**[:：】]\**/u;
const LETTERS = /^\s*\(?[a-z](?![a-z])|^\s*[A-H]{2,8}\s*$/i;
/** What exam programs write above a question: its type, such as MC, or its title or points. */
const SETTING = /^\s*(?:(?:type: ?)?(?:MC|MA|MR|TF|ESS?|FI?B|SA)|(?:type|title|points):.*)\s*$/i;

function labelled(line: string, role: ColumnRole): string | undefined {
  const [label, name] = LABEL.exec(line) ?? [];
  return label && roleNamed(name) === role ? line.slice(label.length) : undefined;
}

/** What follows the label of a key line. Under a less usual label than "answer", it must be letters. */
function keyIn(line: string): string | undefined {
  const key = labelled(line, 'answer');
  const isLetters = /^\W*(?:[a-z](?:\W+[a-z])*\W*$|[a-z][.)] |[A-H]{2,8}\W*$)/i.test(
    key?.slice(0, 100) ?? '',
  );
  return isLetters || /^\W{0,20}(?:correct )?answer\b/i.test(line) ? key : undefined;
}

const placeOf = (text = '') =>
  positionOfLetter(OPTION.exec(text.slice(0, 50).replace('*', ''))?.[1] ?? '');

/** Word processors fit several options on one line. Their letters then run on, and the next line does not repeat them. */
function splitOptions(text: string, next: string): string[] {
  const first = placeOf(text);
  if (!first || text.length > 1000 || placeOf(next) === first + 1) return [text];
  const parts = text
    .trim()
    .split(
      first === 1
        ? /\s+(?=\*?\(?[b-h][.)、．])/i
        : /(?:\s\s|[\t\u3000])(?=\*?\(?[b-h][.)、．])|\s(?=[B-H][、．])/i,
    );
  return parts.length > 1 && parts.every((part, at) => placeOf(part) === first + at)
    ? parts
    : [text];
}

/** The lines, with one option on each. */
function* optionLines(file: string): Iterable<Line> {
  let last: Line = { line: 0, text: '' };
  // The line that is added at the end brings out the last real one.
  for (const own of linesOf(`${file}\n.`)) {
    if (own.text.trim() === '') continue;
    for (const text of splitOptions(last.text, own.text)) yield { ...last, text };
    for (let line = last.line + 1; line < own.line; line++) yield { line, text: '' };
    last = own;
  }
}

interface Entry {
  readonly line: number;
  readonly stem: string[];
  readonly options: { readonly letter: string; readonly indent: number; text: string }[];
}

interface KeyLine extends Line {
  readonly explanation?: string;
}

export function countAikenKeys(text: string): number {
  if (!/^[ \t\xA0*-]{0,20}[(（]?[a-z][.)、．）]/im.test(text)) return 0;
  // Looking a label up is slow, and a question has few of them.
  checkCount(
    countMatches(text, new RegExp(LABEL, 'gmu')),
    4 * QUESTION_FILE_LIMITS.questions,
    'labelled lines',
  );
  let count = 0;
  for (const { 0: start, index } of text.matchAll(new RegExp(LABEL, 'gmu'))) {
    const [rest] = text.slice(index + start.length, index + start.length + 30).split('\n', 1);
    if (LETTERS.test(rest) && labelled(start, 'answer') !== undefined) count++;
  }
  return count;
}

/** Where most questions have an ANSWER line, a star is only text, as in `*p`. */
export function countStars(text: string): number {
  if (countAikenKeys(text) * 2 > countMatches(text, /^[ \t*]{0,20}\(?a[.)、．]/gim)) return 0;
  return Math.max(...STARS.map((star) => countMatches(text, star)));
}

export const aikenItems = (text: string): Iterable<Item> => itemsOf(optionLines(text), false);

/** Numbered questions with a starred option are Aiken with the key written another way. */
export function* starredItems(text: string): Iterable<Item> {
  const [before, after, last] = STARS.map((star) => countMatches(text, star));
  // A star before the letter is never text, as that of `int*` is.
  const star = STARS[before > 0 ? 0 : after >= last ? 1 : 2];
  yield* itemsOf(withKeyLines(optionLines(text), star), true);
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
      if (keyIn(text) === undefined) yield key;
      key = undefined;
    }
    yield { line, text };
  }
  if (key) yield key;
}

/** Aiken is plain text by definition, but starred text may hold HTML. */
function* itemsOf(lines: Iterable<Line>, mayBeHtml: boolean): Iterable<Item> {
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
    if (keyIn(line.text) !== undefined) {
      yield* finish(entry, line, mayBeHtml);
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
    const explanation = key && labelled(line.text, 'explanation');
    if (key) yield { ...key, explanation };
    key = keyIn(line.text) === undefined ? undefined : line;
    if (!key && explanation === undefined) yield line;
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
    !SETTING.test(stem[0]) &&
    /^[^?]*[^?:.]$/.test(stem[0].trim()) &&
    !ASKS.test(stem[0])
  );
}

const ASKS = /^\s*(?:\d+[.)]|(?:what|which|who|when|where|why|how|consider|given)\b)/i;

/** Whether the line has the next question's number. A stem may also list numbered statements. */
function isNextNumber(stem: readonly string[], text: string): boolean {
  const numberOf = (line = '') => Number(NUMBER.exec(line)?.[1]);
  if (!NUMBER.test(text) || stem.length > 100) return false;
  const [first, ...others] = stem.filter((line) => line && !SETTING.test(line));
  if (numberOf(text) !== numberOf(first) + 1 || others.some((line) => NUMBER.test(line)))
    return false;
  return stem.includes('') || numberOf(first) > 1;
}

/** The stem without its number, and without the settings and headings above that number. */
function promptIn(stem: readonly string[], warn: Warn): string {
  const lines = stem.slice(
    Math.max(
      stem.findIndex((line) => line && !SETTING.test(line)),
      0,
    ),
  );
  const start = lines.findIndex((line) => NUMBER.test(line));
  const above = lines.slice(0, Math.max(start, 0)).filter(Boolean);
  const isHeading = (line: string) =>
    line.length < 80 && !/[.?:。？：]\s*$/.test(line) && !ASKS.test(line);
  const dropped =
    start === lines.findLastIndex((line) => NUMBER.test(line)) &&
    above.length > 0 &&
    above.every(isHeading);
  if (dropped) warn('ignored', `The heading ${quote(above.join(' '))} was left out.`);
  return lines
    .slice(dropped ? start : 0)
    .join('\n')
    .replace(NUMBER, '')
    .trimEnd();
}

/** Adds a line to the entry, unless it starts the next question. */
function extend({ stem, options }: Entry, text: string): boolean {
  const letter = OPTION.exec(text)?.[1].toLowerCase();
  const last = options.at(-1);
  // Options start at A, so "E. coli is" and "I. The list is sorted" belong to the stem.
  if (letter && (last ? letter > last.letter : letter === 'a')) {
    options.push({ letter, indent: indentOf(text), text: text.replace(OPTION, '').trimStart() });
  } else if (!last && isNextNumber(stem, text)) return false;
  else if (!last) stem.push(text);
  // What is already too long to read need not be kept.
  else if (indentOf(text) > last.indent + 1)
    last.text += last.text.length > MAX_ITEM_LENGTH ? '' : `\n${text}`;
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

function* finish(entry: Entry | undefined, key: KeyLine, mayBeHtml: boolean): Iterable<Item> {
  if (entry && entry.options.length > 0) {
    const { text, explanation } = key;
    const read = (warn: Warn) => {
      const markup = mayBeHtml
        ? guessMarkup(
            entry.stem.join('\n'),
            entry.options.map((own) => own.text),
          )
        : 'plain';
      return mapTexts({ ...readEntry(entry, keyIn(text) ?? '', warn), explanation }, (own) =>
        toText(own, markup),
      );
    };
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
  const named = keyword(key.replace(/^\s*[A-H]{2,8}\s*$/, (run) => [...run].join(' '))).replace(
    /^([a-z])[.)] .*/,
    '$1',
  );
  const letters = named.split(/ and |[\s,;()、*]+/).filter(Boolean);
  if (letters.length === 0) skipUnanswered();
  if (!letters.every((letter) => options.some((option) => option.letter === letter))) {
    skip('no-answer', `The answer ${quote(key.trim())} is not the letter of an option.`);
  }
  const prompt = promptIn(stem, warn);
  if (prompt.includes('\n\n')) {
    warn('ambiguous', 'The paragraphs above the options were read as one question.');
  }
  const choices = options.map(({ letter, text }) => marked(text, letters.includes(letter)));
  return { prompt, ...optionsKey(letters.length > 1 ? 'multi' : 'choice', choices) };
}
