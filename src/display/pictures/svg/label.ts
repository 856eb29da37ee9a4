import type { Box } from './box.js';
import { element, type Paint } from './element.js';
import { escapeText, inEms, truncate, widthOf, wordsOf, wrap } from './text.js';

interface LabelStyle {
  /** The largest font size. */
  readonly size: number;
  readonly fill: Paint;
  readonly bold?: boolean;
  readonly anchor?: 'start' | 'middle' | 'end';
}

const LINE_HEIGHT = 1.18;
const BOLD_WIDTH = 1.13;
const SCALES = [1, 0.93, 0.86, 0.79, 0.72, 0.66];
const ANCHORS = { start: 0, middle: 0.5, end: 1 };

/** Shrinks text before it breaks a word, and breaks a word before it leaves anything out. */
function fit(text: string, box: Box, { size: largest, bold }: LabelStyle) {
  const emsAt = (size: number) => box.width / size / (bold ? BOLD_WIDTH : 1);
  const rowsAt = (size: number) => Math.max(1, Math.floor(box.height / size / LINE_HEIGHT));
  const linesAt = (size: number) => wrap(text, emsAt(size), inEms);
  const longestWord = Math.max(0, ...wordsOf(text).map((word) => widthOf(word, inEms)));

  const sizes = SCALES.map((scale) => scale * largest);
  const keepsWords = (size: number) => longestWord <= emsAt(size);
  const fits = (size: number) => linesAt(size).length <= rowsAt(size);
  const size = sizes.find((size) => keepsWords(size) && fits(size)) ?? sizes.find(fits);
  if (size) return { size, lines: linesAt(size) };

  const smallest = Math.min(...sizes);
  const lines = wrap(text, emsAt(smallest) - inEms('…'), inEms);
  return { size: smallest, lines: truncate(lines, rowsAt(smallest)) };
}

/** Writes any text so that it stays inside a box, midway between its top and its bottom. */
export function label(text: string, box: Box, style: LabelStyle): string {
  const { fill, bold, anchor = 'middle' } = style;
  const { size, lines } = fit(text, box, style);
  const x = box.x + box.width * ANCHORS[anchor];
  // Not every renderer knows `dominant-baseline`, so the baseline is lowered by half a capital.
  const firstBaseline =
    box.y + box.height / 2 + size * (0.36 - ((lines.length - 1) * LINE_HEIGHT) / 2);
  const font = {
    'font-size': size,
    fill,
    ...(bold && { 'font-weight': 'bold' }),
    ...(anchor !== 'middle' && { 'text-anchor': anchor }),
  };
  return lines
    .map((line, at) => {
      const y = firstBaseline + at * size * LINE_HEIGHT;
      return element('text', { x, y, ...font }, escapeText(line));
    })
    .join('');
}
