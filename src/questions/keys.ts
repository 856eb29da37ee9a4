import { type Draft, quote, skip, skipUnanswered, type Warn } from './item.js';
import { type DecimalMark, readNumber } from './text/numbers.js';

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

export function optionsKey(kind: 'choice' | 'multi', options: readonly Weighted[]): Draft {
  const correct = options.flatMap((option, index) =>
    (kind === 'multi' ? option.weight > 0 : earnsFullMarks(option)) ? [index] : [],
  );
  if (correct.length === 0) skipUnanswered();
  return { kind, options: options.map(({ text }) => text), correct };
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
export function shortAnswerKey(answers: readonly Weighted[], warn: Warn): Draft {
  const right = answers.filter(earnsFullMarks).map(({ text }) => text);
  const wild = right.find((text) => /(?<!\\)\*/.test(text));
  if (wild)
    warn('ambiguous', `The * in ${quote(wild)} must be typed as it is: the quiz has no wildcards.`);
  return textKey(right.map((text) => text.replaceAll('\\*', '*')));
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

/** A number question has one value, where Moodle allows several. */
export function firstRight<Answer extends Weighted>(
  answers: readonly Answer[],
  warn: Warn,
): Answer {
  const [first, ...others] = answers.filter(earnsFullMarks);
  if (others.length > 0)
    warn('ignored', 'Several numbers earn full marks, and only the first was kept.');
  return first ?? skipUnanswered();
}
