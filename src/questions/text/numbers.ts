import { quote, type Warn } from '../item.js';

/** A double holds this many digits exactly. A longer run is a code, and not a quantity. */
const EXACT_DIGITS = 15;
const PLAIN = /^[+-]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([., ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
/** Either a thousand and some, or one and a fraction. */
const TWO_WAYS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

export type DecimalMark = '.' | ',';

/**
 * Reads a number with either decimal mark. `usual` is the mark that the file's kind suggests;
 * where a number such as 1,250 can be read two ways, the reading is reported.
 */
export function readNumber(
  written: string,
  warn?: Warn,
  usual: DecimalMark = '.',
): number | undefined {
  if (written.length > 100) return undefined;
  const text = written.normalize('NFKC').trim().replaceAll('−', '-');
  const twoWays = TWO_WAYS.test(text);
  const separator = GROUPED.exec(text)?.[1];
  const grouped = twoWays ? separator === ',' && usual === '.' : separator !== undefined;
  const digits = grouped && separator ? text.replaceAll(separator, '') : text;
  const value = PLAIN.test(digits) ? Number(digits.replace(',', '.')) : Number.NaN;
  if (!Number.isFinite(value)) return undefined;
  if (twoWays && separator !== usual) {
    warn?.(
      'ambiguous',
      `${quote(text)} was read as ${value}. Write it without a thousands separator, or with another decimal place.`,
    );
  }
  // JSON has no negative zero.
  return value + 0;
}

/** `007` and a card number are typed digit by digit. */
export function isCode(text: string): boolean {
  return /^0\d/.test(text) || (/^\d+$/.test(text) && text.length > EXACT_DIGITS);
}

/** Drops the noise of binary fractions from a result worked out from numbers the size of `scale`. */
export function withoutNoise(value: number, scale = value): number {
  const magnitude = (number: number) => Math.floor(Math.log10(Math.abs(number)));
  const digits = EXACT_DIGITS - (magnitude(scale) - magnitude(value));
  return digits >= 1 ? Number(value.toPrecision(Math.min(digits, EXACT_DIGITS))) : 0;
}
