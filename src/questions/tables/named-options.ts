import { truthOf } from '../keys.js';
import { readNumber } from '../text/numbers.js';
import { keyword } from '../text/tidy.js';
import { optionName, positionOfLabel } from './columns/headings.js';

// The ways in which a key can name options. Which of them a file means is in key-style.ts.

export interface Option {
  /** The number or letter of its column, from 1, which a blank option before it does not shift. */
  readonly position: number;
  readonly text: string;
  /** The heading of its column. */
  readonly name?: string;
}

/** An answer cell: one text, or the items of a JSON list. */
export type Key = readonly string[];

export type Reading = ReadonlySet<Option> | undefined;

const MAX_KEYS = 100;
const MAX_LABELS_LENGTH = 400;

export function byText(key: Key, options: readonly Option[]): Reading {
  const folded = (text: string) => text.toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '');
  let forms: { loose: string; value: number | undefined }[] | undefined;
  const find = (text: string) => {
    const exact = options.find((option) => option.text === text);
    if (exact) return exact;
    forms ??= options.map((option) => ({
      loose: folded(option.text),
      value: readNumber(option.text),
    }));
    const [loose, value] = [folded(text), readNumber(text)];
    const isAlike = forms.map(
      (form) => form.loose === loose || (value !== undefined && form.value === value),
    );
    const alike = options.filter((_, at) => isAlike[at]);
    if (alike.length > 0) return alike.length === 1 ? alike[0] : undefined;
    // T and F stand for the options True and False.
    const truth = options.length === 2 ? truthOf(loose) : undefined;
    if (truth === undefined) return undefined;
    return options.find((option) => option.text.toLowerCase() === String(truth));
  };
  const whole = findEach(key, find);
  return whole || key.length > 1
    ? whole
    : findEach(key.join().split(/[,;|\n]/, MAX_KEYS + 1), find);
}

/** The letters or numbers in a key such as "A and C" or "[1, 3]", if it holds nothing else. */
export function labelsIn(key: Key, pointSeparates = false): string[] | undefined {
  const text = key.join();
  if (text.length > MAX_LABELS_LENGTH) return undefined;
  if (/^A?B?C?D?E?$/.test(text) && text.length > 1) return [...text.toLowerCase()];
  const labels = keyword(text)
    .replace(/\b(?:options?|answers?|choices?|and)(?![a-z]{2})|[()[\]"']|\.0+\b/g, ' ')
    // A spreadsheet with decimal commas stores the keys 1,2 as the number 1.2.
    .split(pointSeparates ? /[\s,;|&.]/ : /[\s,;|&]/)
    .filter(Boolean);
  return labels.length > 0 && labels.every((label) => /^(?:\p{L}|\d+)$/u.test(label))
    ? labels
    : undefined;
}

/** The key's numbers, if it is nothing but numbers, which may count from 0 or from 1. */
export function numbersIn(key: Key, pointSeparates = false): number[] | undefined {
  return /\p{L}/u.test(key.join().replace(/\band\b/gi, ''))
    ? undefined
    : labelsIn(key, pointSeparates)?.map(Number);
}

/** By a column's name, a letter, or a number where the first option is `first`. */
export function byLabel(
  key: Key,
  options: readonly Option[],
  first: number,
  pointSeparates = false,
): Reading {
  const at = (position: number) => options.find((option) => option.position === position);
  const numbers = numbersIn(key, pointSeparates);
  if (numbers) return findEach(numbers.map(String), (number) => at(Number(number) + 1 - first));
  return (
    byName(key, options) ??
    findEach(labelsIn(key, pointSeparates) ?? [], (label) => at(positionOfLabel(label)))
  );
}

function byName(key: Key, options: readonly Option[]): Reading {
  return findEach(key.join().split(/[,;|]/, MAX_KEYS + 1), (written) => {
    const name = optionName(written);
    return options.find((option) => option.name === name);
  });
}

/** "B) Paris" names an option twice, and counts if both name the same one. */
export function byBoth(key: Key, options: readonly Option[]): Reading {
  const [, label = '', text = ''] = /^\(?(\w)(?:[.):]| -) *(.+)$/s.exec(key.join()) ?? [];
  const [option] = byLabel([label], options, 1) ?? [];
  return option && byText([text], [option]);
}

/** A reading holds only if it accounts for every name. */
function findEach(names: readonly string[], find: (name: string) => Option | undefined): Reading {
  if (names.length > MAX_KEYS) return undefined;
  const found = new Set<Option>();
  for (const name of names.map((written) => written.trim()).filter(Boolean)) {
    const option = find(name);
    if (!option) return undefined;
    found.add(option);
  }
  return found.size > 0 ? found : undefined;
}
