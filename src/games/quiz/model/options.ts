import { shuffle } from '../../../core/kit/random.js';
import type { Question } from './question.js';
import { normalForm } from './spelling.js';

/** "All of the above", "None of these is true", "Neither" and their kin. */
const SUMS_UP =
  /^\s*(all|none|both|neither|either|any)( (of )?(the )?(\w+ )?(above|these|those|them|others?|preceding|previous)\b.{0,30})?\W*$/i;

/** "Both A and C" means something only while the options keep their places. */
const NAMES_PLACES =
  /^\s*((both|only|either|neither|options|answers) )?\(?[a-h]\)?((, ?|,? (and|n?or|&) )\(?[a-h]\)?)+( only| are (correct|true))?\W*$/i;

/** What a player picks from. Those of a `match` are sorted, since their written order is the key. */
export function optionsOf(question: Question): readonly string[] {
  if (question.kind === 'match') {
    const { pairs, distractors = [] } = question;
    return [...new Set([...pairs.map(({ right }) => right), ...distractors])].sort();
  }
  return 'options' in question ? question.options : [];
}

const gist = (option: string) => normalForm(option).replace(/[.。]$/, '');

export function shuffledOptions(
  question: Question,
  random: number[],
  keepLast: readonly string[] = [],
): string[] {
  const options = optionsOf(question);
  if (question.kind === 'match') return shuffle(random, [...options]);
  if (options.some((option) => NAMES_PLACES.test(option))) return [...options];
  const last = options.filter(
    (option) => SUMS_UP.test(option) || keepLast.some((kept) => gist(kept) === gist(option)),
  );
  const free = options.filter((option) => !last.includes(option));
  return [...shuffle(random, free), ...last];
}
