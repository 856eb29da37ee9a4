import { MAX_COLUMNS } from '../tables/columns/headings.js';
import type { Grid, Row } from '../tables/types.js';
import { lineFinder } from '../text/lines.js';

/** What a teacher may choose to put between a card's sides. One hyphen or slash is part of a word. */
const SIGNS = /[-–—=:;|/\\~*#>_<+@^&%$→]{2,10}| [-–—/+>*] |[=:~#@→—]/g;

/** The runs of signs at the start of the text, the commonest first, and then in the order found. */
function commonSigns(text: string): string[] {
  const counts = new Map<string, number>();
  for (const [signs] of text.slice(0, 10_000).matchAll(SIGNS))
    if (!/^_+$/.test(signs)) counts.set(signs, (counts.get(signs) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([signs]) => signs);
}

/** Quizlet quotes nothing, so a definition may hold a comma and a space. Both separators are the teacher's choice. */
export function cardGrids(text: string): Grid[] {
  const signs = commonSigns(text).slice(0, 3);
  const ends = text.trim().includes('\n') ? ['\n'] : [';', ...signs.slice(0, 2).reverse()];
  return ['\t', /,(?! )/, ...signs].flatMap((between) =>
    ends
      .filter((end) => end !== between)
      .map(
        (end): Grid => ({
          rows: () => cardsOf(text, end, between),
          decimal: '.',
          cards: between === '\t',
        }),
      ),
  );
}

function* cardsOf(text: string, end: string, between: RegExp | string): Iterable<Row> {
  const lineAt = lineFinder(text);
  for (let start = 0, stop = 0; stop >= 0; start = stop + end.length) {
    stop = text.indexOf(end, start);
    const sides = text.slice(start, stop < 0 ? undefined : stop).split(between, MAX_COLUMNS);
    const cells = new Map([...sides.entries()].filter(([, side]) => side.trim() !== ''));
    if (cells.size > 0) yield { line: lineAt(start), cells };
  }
}
