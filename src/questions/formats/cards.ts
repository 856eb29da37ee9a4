import { MAX_COLUMNS } from '../tables/columns/headings.js';
import type { Grid, Row } from '../tables/types.js';
import { lineFinder } from '../text/lines.js';

/** What Quizlet offers to put between a card's sides, with the dash that its form suggests. */
const BETWEEN_SIDES = [/\t/, /,(?! )/, / [-–—] /];

/** Quizlet quotes nothing, so a definition may hold a comma and a space. Cards end at a line or a `;`. */
export function quizletGrids(text: string): Grid[] {
  const cards = text.trim().includes('\n') ? /[^\n]+/g : /[^;\n]+/g;
  return BETWEEN_SIDES.map((between) => ({
    rows: () => cardsOf(text, cards, between),
    decimal: '.',
    cards: between.test('\t'),
  }));
}

function* cardsOf(text: string, cards: RegExp, between: RegExp): Iterable<Row> {
  const lineAt = lineFinder(text);
  for (const { 0: card, index } of text.matchAll(cards)) {
    const sides = card.split(between, MAX_COLUMNS);
    const cells = new Map([...sides.entries()].filter(([, side]) => side.trim() !== ''));
    if (cells.size > 0) yield { line: lineAt(index), cells };
  }
}
