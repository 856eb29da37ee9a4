import { QUESTION_LIMITS } from '../../../games/quiz/setup/parse-question.js';
import { positionOfLetter } from './headings.js';

export type Split = (cell: string) => readonly string[];

/** One too many, so that the quiz can say so. */
const MOST = QUESTION_LIMITS.options + 1;
const MAX_LIST_LENGTH = 50_000;
const ITEM = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([^\s,][^,]*)/gs;
const LABEL = /(?<=^|[\s,;|])\(?([a-z])[.):](?![a-z]\.)/gi;

const unescaped = (text: string) =>
  text.replace(
    /\\(?:u([\da-fA-F]{4})|(["'\\/n]))/g,
    (_, code: string | undefined, mark: string) => {
      if (code) return String.fromCharCode(Number.parseInt(code, 16));
      return mark === 'n' ? '\n' : mark;
    },
  );

export const whole: Split = (cell) => [cell];

/** A list as JSON or Python prints it. */
const bracketed: Split = (cell) => {
  const inner = cell.length < MAX_LIST_LENGTH && /^\[([^[].*)\]$/s.exec(cell.trim())?.[1];
  if (!inner || /^[^"'\]]*\]/.test(inner)) return [cell];
  return Array.from(inner.matchAll(ITEM), ([, double, single, bare]) =>
    bare === undefined ? unescaped(double ?? single) : bare,
  ).slice(0, MOST);
};

/** "A) Paris B) Rome". Only the next letter in turn starts an option. */
const lettered: Split = (cell) => {
  const labels: RegExpExecArray[] = [];
  for (const label of cell.matchAll(LABEL)) {
    if (positionOfLetter(label[1]) === labels.length + 1) labels.push(label);
  }
  if (labels.length < 2 || cell.slice(0, labels[0].index).trim() !== '') return [cell];
  return labels.map(({ 0: label, index }, at) =>
    cell
      .slice(index + label.length, labels[at + 1]?.index)
      .trim()
      .replace(/[,;|]$/, ''),
  );
};

const at =
  (mark: string | RegExp): Split =>
  (cell) =>
    cell.trim().split(mark, MOST);

/** From the least likely to be part of an option to the most. */
const SPLITS = [bracketed, lettered, ...[/\n+/, /\|\|?/, ';', ' / ', ', ', /[,，、]/].map(at)];

/** The way of listing that fits the most cells of a column, if any fits most of them. */
export function splitOf(cells: readonly string[]): Split | undefined {
  const fits = SPLITS.map((split) => cells.filter((cell) => split(cell).length > 1).length);
  const best = Math.max(...fits);
  return best * 2 > cells.length ? SPLITS[fits.indexOf(best)] : undefined;
}

/** A list in brackets or with letters shows itself. Any other cell is cut as its column is. */
export function itemsIn(cell: string, usual: Split | undefined): readonly string[] {
  const splits = usual ? [bracketed, lettered, usual] : SPLITS;
  for (const split of splits) {
    const items = split(cell);
    if (items.length > 1) return items;
  }
  return [cell];
}

/** Takes "A)" and "B)" off the items of a JSON list, since the quiz shuffles its options. */
export function withoutLetters(items: readonly string[]): readonly string[] {
  const labels = items.map((item) => /^\(?([a-z])[.):] +(?=\S)/i.exec(item));
  const inTurn = labels.every((label, index) => label && positionOfLetter(label[1]) === index + 1);
  return inTurn && items.length > 1
    ? items.map((item, index) => item.slice(labels[index]?.[0].length))
    : items;
}
