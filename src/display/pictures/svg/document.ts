import type { Box } from './box.js';
import { type Attributes, element } from './element.js';
import { escapeText } from './text.js';

/** A whole SVG document, with its title first and each part on a line of its own. */
export function svgDocument(
  { x, y, width, height }: Box,
  title: string,
  parts: readonly string[],
  extra: Attributes = {},
): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `${x} ${y} ${width} ${height}`,
    role: 'img',
    // A right-to-left page would otherwise swap the start and the end of each text.
    direction: 'ltr',
    'font-family': 'system-ui, sans-serif',
    'text-anchor': 'middle',
    ...extra,
  };
  const lines = [element('title', {}, escapeText(title)), ...parts];
  return `${element('svg', attributes, `\n${lines.join('\n')}\n`)}\n`;
}
