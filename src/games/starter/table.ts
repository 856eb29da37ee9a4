import { assertFamily } from '../../core/model/family.js';
import type { StarterView } from './types.js';

interface Column {
  readonly heading: string;
  readonly cell: string;
  readonly width: number;
}

const GAP = '  ';

/** Leaves room for cash that a position, or the host's charges, put beyond the rules' reach. */
const MIN_CASH_WIDTH = 12;

const WIDE =
  /[\p{Emoji_Presentation}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\u3000-\u303F\u30FC\uFF01-\uFF60]|\uFE0F/u;

/** How many cells of a terminal a text fills: an accent takes none, and an ideograph two. */
function widthOf(text: string): number {
  const graphemes = [...new Intl.Segmenter().segment(text)];
  return graphemes.reduce((width, { segment }) => width + (WIDE.test(segment) ? 2 : 1), 0);
}

/**
 * The width of any amount in this game. It depends on the rules alone, so that the header still
 * fits the last line: a player pays at most once in a turn, and is paid at most once by everyone.
 */
function cashWidth({ rules }: StarterView): number {
  const highest = Math.max(
    rules.salary,
    ...rules.board.flatMap(({ price, rent }) => [price, rent]),
  );
  return `$-${rules.startingCash + rules.turns * rules.steps.length * highest}`.length;
}

function columnsOf(view: StarterView): Column[] {
  const { players, squares, rules } = view;
  const width = Math.max(cashWidth(view), MIN_CASH_WIDTH);
  return [
    ...players.flatMap(({ name, cash, square }) => [
      { heading: name, cell: `$${cash}`, width },
      { heading: 'square', cell: `${square}`, width: 0 },
    ]),
    ...rules.board
      .map(({ name }, at) => ({ heading: name, cell: `${squares[at].owner}`, width: 0 }))
      .slice(1),
  ];
}

function lineOf(view: StarterView, part: 'heading' | 'cell'): string {
  assertFamily('starter', view);
  const cells = columnsOf(view).map((column) => {
    const heading = column.heading.replace(/[\p{Cc}\u2028\u2029]/gu, ' ');
    const text = part === 'heading' ? heading : column.cell;
    const width = Math.max(column.width, widthOf(heading), column.cell.length);
    return text + ' '.repeat(width - widthOf(text));
  });
  return cells.join(GAP).trimEnd();
}

/**
 * The header of the exercise's table: each player and their square, then each property.
 *
 * @example
 * ```ts
 * import { createGame, headerLine, statusLine } from 'board-rules';
 *
 * const game = createGame({ variant: 'starter' });
 * console.log(`${headerLine(game)}\n${statusLine(game)}`);
 * ```
 */
export function headerLine(view: StarterView): string {
  return lineOf(view, 'heading');
}

/** A line under {@link headerLine}: each player's cash and square, then each property's owner. */
export function statusLine(view: StarterView): string {
  return lineOf(view, 'cell');
}
