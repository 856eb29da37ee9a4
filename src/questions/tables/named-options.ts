import { quote, skip, type Warn } from '../item.js';
import { readNumber } from '../text/numbers.js';
import { keyword } from '../text/tidy.js';
import { positionOfLetter } from './headings.js';

export interface Option {
  /** The number or letter of its column, from 1, which a blank option before it does not shift. */
  readonly position: number;
  readonly text: string;
}

type Reading = ReadonlySet<Option> | undefined;

const MAX_KEYS = 100;

/** The options that an answer cell names, by their text, their letter or their number. */
export function namedOptions(
  answer: string,
  options: readonly Option[],
  positionFirst: boolean,
  warn: Warn,
): ReadonlySet<Option> {
  const atPositions = byPosition(answer, options, positionFirst);
  if (positionFirst && atPositions) return atPositions;
  // Where keys are positions, a 3 that points at a blank option must not fall on the option "3".
  const withTexts = positionFirst && /^[1-6]$/.test(answer) ? undefined : byText(answer, options);
  if (withTexts && atPositions && [...withTexts].some((option) => !atPositions.has(option))) {
    warn(
      'ambiguous',
      `The answer ${quote(answer)} was read as an option's text, but as a letter or number it names another option.`,
    );
  }
  return (
    withTexts ??
    atPositions ??
    byBoth(answer, options) ??
    skip('no-answer', `The answer ${quote(answer)} names none of the options.`)
  );
}

function byText(answer: string, options: readonly Option[]): Reading {
  const folded = (text: string) => text.toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '');
  const forms = options.map(({ text }) => ({ loose: folded(text), value: readNumber(text) }));
  const find = (text: string) => {
    const exact = options.find((option) => option.text === text);
    if (exact) return exact;
    const [loose, value] = [folded(text), readNumber(text)];
    const alike = options.filter(
      (_, n) => forms[n].loose === loose || (value !== undefined && forms[n].value === value),
    );
    return alike.length === 1 ? alike[0] : undefined;
  };
  return findEach([answer], find) ?? findEach(answer.split(/[,;|\n]/, MAX_KEYS + 1), find);
}

function byPosition(answer: string, options: readonly Option[], pointSeparates: boolean): Reading {
  const names = keyword(answer).replace(/\b(?:options?|answers?|choices?|and)\b|[()]|\.0+\b/g, ' ');
  // A spreadsheet with decimal commas stores the keys 1,2 as the number 1.2.
  const separator = pointSeparates ? /[\s,;|&.]/ : /[\s,;|&]/;
  return findEach(names.split(separator), (name) => {
    const position = /^[a-z]$/.test(name)
      ? positionOfLetter(name)
      : Number(/^\d+$/.exec(name)?.[0]);
    return options.find((option) => option.position === position);
  });
}

/** "B) Paris" names an option twice, and counts if both name the same one. */
function byBoth(answer: string, options: readonly Option[]): Reading {
  const [, label = '', text = ''] = /^\(?(\w)[.):] *(.+)$/s.exec(answer) ?? [];
  const [option] = byPosition(label, options, false) ?? [];
  return option && byText(text, [option]);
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
