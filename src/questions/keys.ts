import type { MatchPair } from '../games/quiz/model/question.js';
import { type Draft, quote, skip, skipUnanswered, type Warn } from './item.js';
import { type DecimalMark, readNumber, withoutNoise } from './text/numbers.js';

// The half of a question that says how it is answered, as every format builds it.

/** An answer and the percentage of the marks that it earns. */
export interface Weighted {
  readonly text: string;
  readonly weight: number;
}

export const FULL_MARKS = 100;

/** The quiz gives no partial credit, so where one answer is given only full marks are right. */
export const earnsFullMarks = ({ weight }: Weighted): boolean => weight >= FULL_MARKS;

export const marked = (text: string, right: boolean): Weighted => ({
  text,
  weight: right ? FULL_MARKS : 0,
});

export function optionsKey(kind: 'choice' | 'multi', written: readonly Weighted[]): Draft {
  // Forms come with spare options, which their authors leave blank.
  const options = written.filter(({ text, weight }) => weight > 0 || text.trim() !== '');
  const correct = options.flatMap((option, index) =>
    (kind === 'multi' ? option.weight > 0 : earnsFullMarks(option)) ? [index] : [],
  );
  if (correct.length === 0) skipUnanswered();
  return { kind, options: options.map(({ text }) => text), correct };
}

/** For formats that weigh their options. A multi-select's weights only share out its marks. */
export function weightedKey(
  kind: 'choice' | 'multi',
  options: readonly Weighted[],
  warn: Warn,
): Draft {
  if (kind === 'choice') warnOfPartialCredit(options, warn);
  return optionsKey(kind, options);
}

export function warnOfPartialCredit(answers: readonly Weighted[], warn: Warn): void {
  const partial = answers.find((answer) => answer.weight > 0 && !earnsFullMarks(answer));
  if (!partial) return;
  const earns = `${quote(partial.text.trim())} earns ${partial.weight}%`;
  warn('ignored', `${earns}, but the quiz has no partial credit: only full marks are right.`);
}

export function trueFalseKey(truth: boolean): Draft {
  return optionsKey('choice', [marked('True', truth), marked('False', !truth)]);
}

/** Reads `T`, `true`, `F` or `false`, given as a keyword. */
export function truthOf(word: string): boolean | undefined {
  return /^(?:t|true|f|false)$/.test(word) ? word.startsWith('t') : undefined;
}

export function textKey(answers: readonly string[]): Draft {
  const accepted = [...new Set(answers.map((answer) => answer.trim()))].filter(Boolean);
  return accepted.length > 0 ? { kind: 'text', accepted } : skipUnanswered();
}

/** Moodle's short answers, in which `*` stands for anything unless it is escaped. */
export function shortAnswerKey(
  answers: readonly Weighted[],
  warn: Warn,
  caseSensitive = false,
): Draft {
  warnOfPartialCredit(answers, warn);
  const right = answers.filter(earnsFullMarks).map(({ text }) => text);
  const wild = right.find((text) => /(?<!\\)\*/.test(text));
  if (wild)
    warn('ambiguous', `The * in ${quote(wild)} must be typed as it is: the quiz has no wildcards.`);
  const key = textKey(right.map((text) => text.replaceAll('\\*', '*')));
  return caseSensitive ? { ...key, caseSensitive } : key;
}

/** A pair with nothing on its left is a distractor. */
export function matchKey(written: readonly MatchPair[]): Draft {
  const pairs = written.filter(({ left }) => left.trim() !== '');
  const rights = new Set(pairs.map(({ right }) => right.trim()).concat(''));
  const distractors = [...new Set(written.map(({ right }) => right.trim()))].filter(
    (right) => !rights.has(right),
  );
  return { kind: 'match', pairs, ...(distractors.length > 0 && { distractors }) };
}

/** Putting things in order is matching them with their places. */
export const orderKey = (ordered: readonly string[]): Draft =>
  matchKey(ordered.map((right, at) => ({ left: String(at + 1), right })));

/** GIFT's way to write a pair. Without an arrow, the text is a distractor. */
export function pairIn(text: string): MatchPair {
  const arrow = / (?:->|→) /.exec(text) ?? /->|→/.exec(text);
  if (!arrow) return { left: '', right: text };
  return { left: text.slice(0, arrow.index), right: text.slice(arrow.index + arrow[0].length) };
}

export function numberIn(text: string, warn: Warn, usual?: DecimalMark): number {
  return (
    readNumber(text, warn, usual) ??
    skip('malformed-item', `${quote(text.trim())} is not a number.`)
  );
}

export function numberKey(value: number, tolerance: number): Draft {
  return tolerance === 0 ? { kind: 'number', value } : { kind: 'number', value, tolerance };
}

export function rangeKey(low: number, high: number): Draft {
  const scale = Math.max(Math.abs(low), Math.abs(high));
  const half = (sum: number) => withoutNoise(sum / 2, scale);
  return numberKey(half(low + high), half(Math.abs(high - low)));
}

/** `1822`, `1822:5` or `1820..1825`. */
export function numberRangeKey(text: string, warn: Warn): Draft {
  const [from, to] = text.split('..', 2);
  if (to !== undefined) return rangeKey(numberIn(from, warn), numberIn(to, warn));
  const [value, ...tolerance] = text.split(':');
  return numberKey(numberIn(value, warn), numberIn(tolerance.join(':') || '0', warn));
}

/** A number question has one value, where Moodle allows several. */
export function firstRight<Answer extends Weighted>(
  answers: readonly Answer[],
  warn: Warn,
): Answer {
  warnOfPartialCredit(answers, warn);
  const [first, ...others] = answers.filter(earnsFullMarks);
  if (others.length > 0)
    warn('ignored', 'Several numbers earn full marks, and only the first was kept.');
  return first ?? skipUnanswered();
}
