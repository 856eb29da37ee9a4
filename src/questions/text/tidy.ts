import { skipOversized } from '../item.js';
import { MAX_ITEM_LENGTH } from '../limits.js';
import { indentOf } from './lines.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being removed
const INVISIBLE = /\x1B\[[\d;]{0,20}m|[\0-\x08\x0E-\x1F\x7F\uFEFF]/g;
/** Normalising takes time in the square of a run of accents, and no language has one this long. */
const PILED_ACCENTS = /\p{M}{32}/u;

/** Removes what the author could not see. Line breaks and indentation stay. */
export function tidy(text: string): string {
  if (text.length > MAX_ITEM_LENGTH) skipOversized();
  if (!/[^ -~]/.test(text)) return text.trim();
  const visible = text.replace(INVISIBLE, '').replaceAll('\u00A0', ' ');
  const composed = PILED_ACCENTS.test(visible) ? visible : visible.normalize('NFC');
  const lines = composed.split(/\r\n|[\n\r\v\f]/).map((line) => line.trimEnd());
  const margin = lines.reduce(
    (least, line) => (line === '' ? least : Math.min(least, indentOf(line))),
    Number.POSITIVE_INFINITY,
  );
  return lines
    .map((line) => line.slice(margin))
    .join('\n')
    .trim();
}

const MAX_KEYWORD_LENGTH = 200;

/** A column name, a type or a level, however it was typed: " Multiple_Choice." is "multiple choice". */
export function keyword(text: string): string {
  return text
    .trim()
    .slice(0, MAX_KEYWORD_LENGTH)
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .replace(/[.:*]$/, '')
    .trim();
}
