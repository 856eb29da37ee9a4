import { levelNamed } from '../../labels.js';
import { keyword, tidy } from '../../text/tidy.js';
import type { Row } from '../types.js';
import { lettersOf, MAX_COLUMNS, optionNumber, seriesOf } from './headings.js';

/** A column as the first rows of its table show it. */
export interface Column {
  readonly index: number;
  readonly heading: string;
  /** The cells that hold something. */
  readonly texts: readonly string[];
  /** The mean length of those. */
  readonly length: number;
}

const MAX_SAMPLED_LENGTH = 2000;

/** Enough of a cell to tell what its column is. */
export const sampled = (cell = ''): string => tidy(cell.slice(0, MAX_SAMPLED_LENGTH));

/** Every column with a heading or content, from the left. */
export function columnsIn(header: Row | undefined, sample: readonly Row[]): Column[] {
  const indexes = new Set(header?.cells.keys());
  for (const { cells } of sample) {
    for (const index of cells.keys()) if (indexes.size < MAX_COLUMNS) indexes.add(index);
  }
  return [...indexes]
    .sort((a, b) => a - b)
    .map((index) => {
      const texts = sample.map(({ cells }) => sampled(cells.get(index))).filter(Boolean);
      const length = texts.join('').length / (texts.length || 1);
      return { index, heading: header?.cells.get(index) ?? '', texts, length };
    });
}

export const letterNameOf = (index: number): string => `Column ${lettersOf(index)}`;

/** The name by which a caller knows the column: its heading, if no column before it has the same. */
export function nameOf({ index, heading }: Column, columns: readonly Column[]): string {
  const name = keyword(heading);
  const first = columns.find((other) => keyword(other.heading) === name);
  return name !== '' && first?.index === index
    ? heading.trim().slice(0, 200).replace(/\s+/g, ' ')
    : letterNameOf(index);
}

/** The numbers that the headings give these options, if each has its own. */
export function optionNumbersOf(columns: readonly Column[]): number[] | undefined {
  const series = columns.map(({ heading }) => seriesOf(heading));
  const isSeries = new Set(series.map((member) => member?.stem)).size === 1 && columns.length > 1;
  const numbers = columns.flatMap(
    ({ heading }, at) => optionNumber(heading) ?? (isSeries ? (series[at]?.number ?? []) : []),
  );
  return new Set(numbers).size === columns.length ? numbers : undefined;
}

/** Options by their headings' numbers, or else from the left. */
export function inOrder(columns: readonly Column[]): readonly Column[] {
  const numbers = optionNumbersOf(columns);
  const numberOf = (column: Column) => numbers?.[columns.indexOf(column)] ?? 0;
  return columns.toSorted((a, b) => numberOf(a) - numberOf(b));
}

/** The share of its cells that match. */
export const shareOf = ({ texts }: Column, pattern: RegExp): number =>
  texts.filter((text) => pattern.test(text)).length / (texts.length || 1);

export const ASKS = /[?？؟]|_{3}|(?:\.{3}|…)$/;
export const NUMBER = /^[-+]?[\d.,]+$/;
/** A letter or a small number, as a key or a level is. */
export const LABEL = /^(?:[a-h]|\d)$/i;

/** 1, 2, 3 and so on down the rows. */
export function isNumbering({ texts, heading }: Column): boolean {
  const numbers = texts.map((text) => Number(/^q?(\d+)\.?$/i.exec(text)?.[1]));
  const named = /^(?:#|n[or°º]?\.?|s\.? ?no\.?|num(?:ber)?|question (?:#|no\.?|number))$/i;
  const rises = numbers.every(
    (number, at) => number >= 0 && (at === 0 || number > numbers[at - 1]),
  );
  return rises && (numbers[0] <= 1 || numbers.length > 2 || named.test(heading.trim()));
}

/** Its heading says that it is for the author, and no part of the question. */
export const isAside = ({ heading }: Column): boolean =>
  /note|comment|hint|source|author|reference|solution/i.test(heading);

export const isLevel = ({ texts }: Column): boolean =>
  texts.length > 0 && texts.every((text) => levelNamed(text));

/** Its cells come from a few values, as a topic's do. */
export const repeats = ({ texts }: Column): boolean =>
  texts.length > 2 && new Set(texts).size * 2 <= texts.length;

export const isProse = (column: Column): boolean =>
  shareOf(column, /\S\s+\S+\s+\S|\p{Lo}{8}/u) > 0.5;
