import { excerptOf, quote, skip, type Warn } from '../item.js';
import { readNumber } from '../text/numbers.js';
import type { KeyChoice, KeyReading } from '../types.js';
import {
  byBoth,
  byLabel,
  byText,
  type Key,
  numbersIn,
  type Option,
  type Reading,
} from './named-options.js';

/** A row's key, with the options that it should name. */
export interface Keyed {
  readonly key: Key;
  readonly options: readonly Option[];
  /** Its layout writes every key as a position. */
  readonly byPosition: boolean;
}

/** The ways to read a key: as an option's text, as a letter, or as a number from 1 or from 0. */
const WAYS = ['text', 'letter', 'fromOne', 'fromZero'] as const;
type Way = (typeof WAYS)[number];
type Readings = Record<Way, Reading>;

const CHOICES: Record<Way, KeyChoice> = {
  text: { textKeys: true },
  letter: { firstOption: 1 },
  fromOne: { firstOption: 1 },
  fromZero: { firstOption: 0 },
};

/** One way outranks another if it alone explains this many times as many keys. So a few may be mistyped. */
const CLEAR_LEAD = 10;
const EXAMPLES = 3;

/** How a file writes its keys. */
export interface KeyStyle {
  /** The number of the first option, if any key is a number. */
  readonly firstOption?: 0 | 1;
  readonly outranks: (one: Way, other: Way) => boolean;
  /** At least as many keys can only be texts as can only be numbers. */
  readonly mostlyTexts: boolean;
  /** The ways that give different keys, if the file does not settle which is meant. */
  readonly rivals: readonly KeyReading[];
}

function readingsOf({ key, options, byPosition }: Keyed, firstOption?: 0 | 1): Readings {
  const numbered = numbersIn(key, byPosition) !== undefined;
  const counting = (first: number) =>
    numbered && (firstOption ?? first) === first
      ? byLabel(key, options, first, byPosition)
      : undefined;
  const letter = numbered ? undefined : byLabel(key, options, 1, byPosition);
  // Where keys are positions, a 3 that points at a blank option must not fall on the option "3".
  const isPosition = byPosition && (letter || counting(1) || /^[1-6]$/.test(key.join()));
  const text = isPosition ? undefined : byText(key, options);
  return { text, letter, fromOne: counting(1), fromZero: counting(0) };
}

const placesOf = (reading: Reading) =>
  [...(reading ?? [])]
    .map(({ position }) => position)
    .sort()
    .join();

/** The ways to read a row's key that no other way of reading it outranks. */
function bestWays(readings: Readings, outranks: KeyStyle['outranks']): Way[] {
  const ways = WAYS.filter((way) => readings[way]);
  const best = ways.filter((way) => !ways.some((other) => outranks(other, way)));
  return best.length > 0 ? best : ways;
}

/** Weighs the ways against each other over the whole file. `given` is what the caller or the header says. */
export function keyStyleOf(
  rows: Iterable<Keyed & { readonly prompt: string }>,
  given: KeyChoice,
): KeyStyle {
  // Rows on which the same ways work, and agree, are all settled or all unsettled.
  const groups = new Map<
    string,
    { count: number; rows: { prompt: string; readings: Readings }[] }
  >();
  let byPosition = false;
  for (const row of rows) {
    const readings = readingsOf(row, given.firstOption);
    const places = WAYS.map((way) => placesOf(readings[way]));
    const pattern = places.map((own) => own && places.indexOf(own)).join();
    const group = groups.get(pattern) ?? { count: 0, rows: [] };
    if (group.count++ < EXAMPLES) group.rows.push({ prompt: row.prompt, readings });
    groups.set(pattern, group);
    byPosition ||= row.byPosition;
  }
  const explainedBy = (one: Way, other: Way) =>
    [...groups.values()]
      .filter(({ rows: [{ readings }] }) => readings[one] && !readings[other])
      .reduce((sum, { count }) => sum + count, 0);
  // The sites' templates count from 1, which is worth as much as one key that shows it.
  const evidence = (one: Way, other: Way) =>
    explainedBy(one, other) + Number(byPosition && one === 'fromOne' && other === 'fromZero');
  const leads = (one: Way, other: Way) =>
    evidence(one, other) >= Math.max(1, CLEAR_LEAD * evidence(other, one));
  const outranks = (one: Way, other: Way): boolean => {
    if (given.textKeys && (one === 'text') !== (other === 'text')) return one === 'text';
    // To say where numbers start is to say that they are positions, unless the file shows otherwise.
    const isGiven = given.firstOption !== undefined && other === 'text' && one !== 'text';
    return leads(one, other) || (isGiven && !leads(other, one));
  };
  const samples = [...groups.values()]
    .flatMap((group) => group.rows)
    .map((row) => ({ ...row, ways: bestWays(row.readings, outranks) }));
  const numbered = samples.filter(({ ways }) => ways[0]?.startsWith('from'));
  // Numbers that count from 0 in one row cannot count from 1 in another.
  const isSplit =
    !leads('fromOne', 'fromZero') &&
    !leads('fromZero', 'fromOne') &&
    explainedBy('fromZero', 'fromOne') > 0 &&
    given.firstOption === undefined;
  const unsettled = samples.filter(
    (row) =>
      new Set(row.ways.map((way) => placesOf(row.readings[way]))).size > 1 ||
      (isSplit && numbered.includes(row)),
  );
  const rivals = WAYS.filter((way) =>
    unsettled.some(({ ways }) => ways.includes(way) || (isSplit && way.startsWith('from'))),
  ).map((way) => ({
    options: CHOICES[way],
    examples: unsettled.slice(0, EXAMPLES).map(({ prompt, readings }) => ({
      prompt: excerptOf(prompt, 200),
      answers: [...(readings[way] ?? [])].map(({ text }) => excerptOf(text, 200)),
    })),
  }));
  const firstOption = given.firstOption ?? (leads('fromZero', 'fromOne') ? 0 : 1);
  const counting = firstOption === 0 ? 'fromZero' : 'fromOne';
  const hasNumbers = samples.some(({ ways }) => ways.some((way) => way.startsWith('from')));
  return {
    outranks,
    rivals,
    mostlyTexts: evidence('text', counting) >= Math.max(1, evidence(counting, 'text')),
    firstOption: hasNumbers && rivals.length === 0 ? firstOption : undefined,
  };
}

/** The options that a key names. Where it can be read two ways, the file's other keys have decided. */
export function namedOptions(
  row: Keyed,
  { outranks, mostlyTexts, firstOption = 1 }: KeyStyle,
  warn: Warn,
): ReadonlySet<Option> {
  const { key, options } = row;
  const answer = `The answer ${quote(key.join(', '))}`;
  const readings = readingsOf(row, firstOption);
  const [way] = bestWays(readings, outranks);
  const counting = firstOption === 0 ? 'fromZero' : 'fromOne';
  if (
    way === counting &&
    mostlyTexts &&
    !readings.text &&
    options.some(({ text }) => readNumber(text) !== undefined)
  )
    skip('no-answer', `${answer} is not the text of an option, as the other answers are.`);
  if (
    way === 'text' &&
    !row.byPosition &&
    numbersIn(key) &&
    !readings[counting] &&
    outranks(counting, way)
  )
    warn(
      'ambiguous',
      `${answer} was read as an option's text, but the other keys are numbers of options.`,
    );
  return (
    readings[way] ??
    byBoth(key, options) ??
    skip('no-answer', `${answer} names none of the options.`)
  );
}
