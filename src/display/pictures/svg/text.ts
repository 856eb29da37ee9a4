/** The width of one character, in any unit. */
export type Measure = (character: string) => number;

/** Ideographs, kana, hangul and emoji, which are as wide as they are tall. */
const FULL_WIDTH = /[\u1100-\u11FF\u2E80-\u{10FFFF}\p{Extended_Pictographic}]/u;

/** A flag, or a character with its accents and joined parts. `Intl.Segmenter` is far slower. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200D.)*/gsu;

const charactersOf = (text: string): string[] => text.match(CHARACTER) ?? [];

/** Puts a name on one line, without the characters that XML forbids or that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
}

/** Text goes between tags and never into attributes, so these three are all that need escaping. */
export function escapeText(text: string): string {
  return printable(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** The reader's font is unknown, so these are the widths of a broad one, DejaVu Sans. */
export const inEms: Measure = (character) => {
  if (FULL_WIDTH.test(character)) return 1.15;
  if (/[ijlI .,:'’]/.test(character)) return 0.31;
  if (/[frt/()-]/.test(character)) return 0.41;
  if (/[mwMW@%…—жмфшщыюЖМФШЩЫЮ]/.test(character)) return 1;
  return /\p{Lu}/u.test(character) ? 0.75 : 0.63;
};

export function widthOf(text: string, measure: Measure): number {
  return charactersOf(text).reduce((width, character) => width + measure(character), 0);
}

export function wordsOf(text: string): string[] {
  return printable(text).match(/\S+/g) ?? [];
}

/** Joins parts into lines, with as many on each as fit. */
function fill(parts: readonly string[], gap: string, width: number, measure: Measure): string[] {
  const lines: string[] = [];
  let room = Number.NEGATIVE_INFINITY;
  for (const part of parts) {
    room -= widthOf(gap + part, measure);
    if (room >= 0) {
      lines[lines.length - 1] += gap + part;
    } else {
      lines.push(part);
      room = width - widthOf(part, measure);
    }
  }
  return lines;
}

/** Breaks text into lines at its spaces, and inside any word that is wider than a line. */
export function wrap(text: string, width: number, measure: Measure): string[] {
  const pieces = wordsOf(text).flatMap((word) => fill(charactersOf(word), '', width, measure));
  return fill(pieces, ' ', width, measure);
}

/** The first few lines, ending in an ellipsis if there were more. */
export function truncate(lines: readonly string[], count: number): readonly string[] {
  return lines.length <= count ? lines : [...lines.slice(0, count - 1), `${lines[count - 1]}…`];
}
