import { QUESTION_LIMITS } from '../../../games/quiz/setup/parse-question.js';
import { byBoth, byLabel, byText, type Key, numbersIn, type Option } from '../named-options.js';
import type { Row } from '../types.js';
import {
  ASKS,
  type Column,
  inOrder,
  isLevel,
  NUMBER,
  repeats,
  sampled,
  shareOf,
} from './column.js';
import { optionName, roleNamed, seriesOf } from './headings.js';
import { itemsIn, splitOf, whole, withoutLetters } from './lists.js';

// Finds a table's plain shape in its contents: some options, and a column that names one of them.

/** Columns that may be the options: one each, or all in a list. */
export interface OptionSet {
  readonly columns: readonly Column[];
  readonly listed: boolean;
  /** The headings say that they are options, or belong together. */
  readonly named: boolean;
  readonly optionsIn: (row: Row) => readonly Option[];
}

export interface Shape {
  readonly key: Column;
  readonly options: OptionSet;
  /** Higher for a shape that chance is less likely to give. */
  readonly rank: number;
  /** The keys would fit as well if one of the columns were no option. */
  readonly loose: boolean;
}

/** A few keys may be mistyped. */
const ENOUGH = 0.75;
const MAX_OPTIONS = 10;
const MOST_LISTED = QUESTION_LIMITS.options;
const USUAL_OPTIONS = 4;
const STYLE_RANKS = { number: 1, letter: 2, text: 2 };

export const keyIn = ({ cells, lists }: Row, column: number): Key =>
  lists?.get(column) ?? (cells.has(column) ? [cells.get(column) ?? ''] : []);

export function oneEach(columns: readonly Column[], named: boolean): OptionSet {
  const names = columns.map(({ heading }) => optionName(heading));
  const optionsIn = ({ cells }: Row) =>
    columns
      .map(({ index }, at) => ({
        position: at + 1,
        text: sampled(cells.get(index)),
        name: names[at],
      }))
      .filter(({ text }) => text !== '');
  return { columns, listed: false, named, optionsIn };
}

export function listedIn(column: Column, named: boolean): OptionSet {
  const split = splitOf(column.texts) ?? whole;
  const optionsIn = ({ cells, lists }: Row) =>
    withoutLetters(lists?.get(column.index) ?? itemsIn(sampled(cells.get(column.index)), split))
      .slice(0, MOST_LISTED)
      .map((text, at) => ({ position: at + 1, text: sampled(text) }))
      .filter(({ text }) => text !== '');
  return { columns: [column], listed: true, named, optionsIn };
}

/** Every way in which the unexplained columns could be options. */
export function optionSetsIn(free: readonly Column[]): OptionSet[] {
  const series = new Map<string, Column[]>();
  for (const column of free) {
    const stem = seriesOf(column.heading)?.stem;
    if (stem !== undefined) series.set(stem, [...(series.get(stem) ?? []), column]);
  }
  const lists = free.filter(
    (column) => !/accept|alias|synonym|keyword|hint/i.test(column.heading) && splitOf(column.texts),
  );
  return [
    ...[...series]
      .filter(([stem, columns]) => columns.length > 1 && !/hint|tag|feedback|note/.test(stem))
      .map(([, columns]) => oneEach(inOrder(columns), true)),
    ...lists.map((column) => listedIn(column, roleNamed(column.heading) === 'answer')),
    ...neighbours(free)
      .map(withoutOddEnds)
      .filter(({ length }) => length > 1 && length <= MAX_OPTIONS)
      .map((columns) => oneEach(columns, false)),
  ];
}

function neighbours(columns: readonly Column[]): Column[][] {
  const runs: Column[][] = [];
  for (const column of columns) {
    const run = runs.at(-1);
    if (run?.at(-1)?.index === column.index - 1) run.push(column);
    else runs.push([column]);
  }
  return runs;
}

/** A topic, a level or an explanation beside the options would shift every key by one. */
function withoutOddEnds(run: readonly Column[]): readonly Column[] {
  if (run.length < 3) return run;
  // Two odd columns at one end would hide each other, so a long run's end is held to its middle.
  const skipped = run.length > 4 ? 1 : 0;
  if (isOdd(run[run.length - 1], run.slice(skipped, run.length - 1 - skipped)))
    return withoutOddEnds(run.slice(0, -1));
  if (isOdd(run[0], run.slice(1 + skipped, run.length - skipped)))
    return withoutOddEnds(run.slice(1));
  return run;
}

const isNumeric = (column: Column) => shareOf(column, NUMBER) === 1;
const TRAITS = [
  repeats,
  isLevel,
  isNumeric,
  (column: Column) => shareOf(column, /^[a-h]$/i) === 1,
  (column: Column) => shareOf(column, ASKS) > 0.5,
];

function isOdd(column: Column, others: readonly Column[]): boolean {
  const longest = Math.max(...others.map(({ length }) => length));
  const standsAlone = TRAITS.some((trait) => trait(column) && !others.some(trait));
  return standsAlone || column.length > 20 + 2 * longest;
}

/** How the row's key names its options, if it does. */
export function fitOf(row: Row, key: number, set: OptionSet) {
  const [written, options] = [
    keyIn(row, key).slice(0, MOST_LISTED).map(sampled),
    set.optionsIn(row),
  ];
  if (options.length < 2) return undefined;
  const [asText] = byText(written, options) ?? byBoth(written, options) ?? [];
  const [asLabel] = byLabel(written, options, 1) ?? byLabel(written, options, 0) ?? [];
  const style: keyof typeof STYLE_RANKS = asText
    ? 'text'
    : numbersIn(written)
      ? 'number'
      : 'letter';
  const option = asText ?? asLabel;
  return option && { style, position: option.position, count: options.length };
}

/** The shape that `key` and `options` make, if nearly every row bears it out. */
export function shapeOf(
  key: Column,
  options: OptionSet,
  sample: readonly Row[],
): Shape | undefined {
  // Rows with a typed answer say nothing either way.
  const rows = sample.filter(
    ({ cells }) => cells.has(key.index) && options.columns.some(({ index }) => cells.has(index)),
  );
  const fits = rows.flatMap((row) => fitOf(row, key.index, options) ?? []);
  if (fits.length === 0 || fits.length < rows.length * ENOUGH) return undefined;
  const style = fits.map((fit) => fit.style).sort()[fits.length >> 1];
  const named = style === 'text' ? fits.map(({ position }) => String(position)) : key.texts;
  const varies = new Set(named).size > 1;
  if (!options.named) {
    if (rows.length * 2 < key.texts.length) return undefined;
    // Beside a column called "answer", a copy of it or a few numbers are no sign of options.
    const doubtful = roleNamed(key.heading) === 'answer' && style !== 'letter';
    const few = fits.every(({ count }) => count < 3);
    if (doubtful && (options.listed ? few && style === 'number' : few || !varies)) return undefined;
  }
  // A column that is the same in every row is more likely the points than the key.
  if (style === 'number' && !varies && fits.length > 4 && roleNamed(key.heading) !== 'answer')
    return undefined;
  const size = options.listed ? fits[0].count : options.columns.length;
  // Each of these counts only where all those before it are equal.
  const rank = [Number(options.named), STYLE_RANKS[style], size, Number(varies)].reduce(
    (sum, part) => sum * 200 + part,
  );
  const last = key.texts.includes('0') ? size - 1 : size;
  const reachesLast = fits.some(({ position }) => position >= last);
  const spare = !reachesLast && (size > USUAL_OPTIONS || fits.length > 10 * size);
  const allNumbers = style === 'number' && options.columns.every(isNumeric);
  const loose = !options.named && !options.listed && style !== 'text' && (spare || allNumbers);
  return { key, options, rank, loose };
}
