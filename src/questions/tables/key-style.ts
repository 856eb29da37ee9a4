import { quote, skip, type Warn } from '../item.js';
import { readNumber } from '../text/numbers.js';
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

/** How a file writes its keys. */
export interface KeyStyle {
  /** How many keys can be read only as an option's text, only as a letter, or only as a number. */
  readonly counts: Readonly<Record<'text' | 'letter' | 'number', number>>;
  /** The number of the first option, if any key is a number. */
  readonly firstOption?: 0 | 1;
  /** What had to be assumed about that. */
  readonly doubt?: string;
}

export interface Counting {
  /** What the caller or the header says. */
  readonly given?: 0 | 1;
  /** What files of this kind mostly do. */
  readonly usual: 0 | 1;
}

export function keyStyleOf(rows: Iterable<Keyed>, { given, usual }: Counting): KeyStyle {
  const counts = { text: 0, letter: 0, number: 0 };
  // A 0 shows counting from 0, and the last option's own number shows counting from 1.
  const [sure, ifPositions] = [
    [0, 0],
    [0, 0],
  ];
  let fixed = false;
  for (const { key, options, byPosition } of rows) {
    const numbers = numbersIn(key, byPosition);
    const asText = !byPosition && byText(key, options);
    const asLabel = [1, 0].some((first) => byLabel(key, options, first, byPosition));
    if (asLabel && !asText) counts[numbers ? 'number' : 'letter']++;
    if (asText && !asLabel) counts.text++;
    fixed ||= byPosition;
    if (!numbers || !asLabel) continue;
    const signs = asText ? ifPositions : sure;
    if (numbers.includes(0)) signs[0]++;
    if (numbers.includes(options.at(-1)?.position ?? -1)) signs[1]++;
  }
  // To say where numbers start is to say that they are positions.
  if (given !== undefined && counts.text === 0 && counts.letter === 0) counts.number ||= 1;
  if (counts.number === 0) {
    const doubt =
      "The keys were read as the options' texts, but they could also count the options from 0. Check a few answers.";
    return counts.text === 0 && ifPositions[0] > 0 ? { counts, firstOption: 1, doubt } : { counts };
  }
  if (given !== undefined) return { counts, firstOption: given };
  const [zeros, lasts] = sure.map(
    (count, at) => count + (counts.number > counts.text ? ifPositions[at] : 0),
  );
  const firstOption = zeros + lasts === 0 ? (fixed ? 1 : usual) : zeros >= lasts ? 0 : 1;
  const taken = `so ${firstOption} was taken to mean the first option. Check a few answers.`;
  if (zeros > 0 && (lasts > 0 || fixed))
    return {
      counts,
      firstOption,
      doubt: `A key is 0, though others seem to count from 1, ${taken}`,
    };
  if (zeros + lasts > 0 || fixed) return { counts, firstOption };
  return { counts, firstOption, doubt: `The keys could count from 0 or from 1, ${taken}` };
}

/** The options that a key names. Where it can be read two ways, the file's other keys decide. */
export function namedOptions(
  { key, options, byPosition }: Keyed,
  { counts, firstOption = 1 }: KeyStyle,
  warn: Warn,
): ReadonlySet<Option> {
  const answer = quote(key.join(', '));
  const asLabel = byLabel(key, options, firstOption, byPosition);
  if (byPosition && asLabel) return asLabel;
  // Where keys are positions, a 3 that points at a blank option must not fall on the option "3".
  const asText = byPosition && /^[1-6]$/.test(key.join()) ? undefined : byText(key, options);
  const numbered = numbersIn(key) !== undefined;
  const labels = counts[numbered ? 'number' : 'letter'];
  const doubt = (taken: string, reason: string) =>
    warn('ambiguous', `The answer ${answer} was read as ${taken}, but ${reason}.`);

  if (asText && asLabel) {
    const settled = labels > 0 !== counts.text > 0 || agree(asText, asLabel);
    if (labels > counts.text) {
      if (!settled) doubt('a letter or number', 'it is also the text of another option');
      return asLabel;
    }
    if (!settled) doubt("an option's text", 'as a letter or number it names another option');
  } else if (numbered && asLabel && counts.text >= labels) {
    if (options.some(({ text }) => readNumber(text) !== undefined))
      doubt("an option's number", 'the other keys are texts, and no option has this one');
  } else if (numbered && asText && !byPosition && labels > counts.text)
    doubt("an option's text", 'the other keys are the numbers of options');
  return (
    asText ??
    asLabel ??
    byBoth(key, options) ??
    skip('no-answer', `The answer ${answer} names none of the options.`)
  );
}

const agree = (one: NonNullable<Reading>, other: NonNullable<Reading>) =>
  [...one].every((option) => other.has(option));
