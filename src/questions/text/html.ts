import { decodeHTMLStrict } from 'entities/decode';
import { numbering, plainBullet } from './bullets.js';
import { tokensOf } from './html-tokens.js';
import { shifted } from './shift.js';

/** Also a link to a file that Moodle keeps with the question, which is how it stores a recording. */
export const MEDIA =
  /<(?:img|audio|video|iframe|object|embed|svg|math)(?:\s+[\w:-]+(?:=|\s+\w+=)|>)|href=["']?@@PLUGINFILE@@/i;

const BLOCK = /^(?:p|div|pre|h[1-6r]|[uod]l|li|d[dt]|table|tr|blockquote)$/;

/** The text that a browser would show. With `keepSpacing`, all of it is spaced as `<pre>` is. */
export function htmlToText(html: string, keepSpacing: boolean): string {
  const parts: string[] = [];
  const open = new Set<string>();
  const write = (text: string) => text !== '' && parts.push(text);
  const lists: (() => string)[] = [];
  let [bulletAt, cells] = [-1, 0];
  const atLineStart = () => parts.length === bulletAt || (parts.at(-1)?.endsWith('\n') ?? true);
  let [afterBlock, inCell] = [true, false];

  for (const token of tokensOf(html)) {
    if (typeof token === 'string') {
      if (open.has('script') || open.has('style')) continue;
      const code = open.has('pre') || open.has('code');
      if (afterBlock && !code && token.trim() === '') continue;
      let text = code || keepSpacing ? token : token.replace(/[ \t\n]+/g, ' ');
      if (afterBlock && !open.has('code')) text = text.replace(/^\n/, '');
      if (!code && !keepSpacing && (atLineStart() || parts.at(-1)?.endsWith(' '))) {
        text = text.replace(/^ /, '');
      }
      text = decodeHTMLStrict(text);
      const shift = open.has('sup') ? 'sup' : open.has('sub') && 'sub';
      write(shift ? shifted(text, shift) : text);
      afterBlock = false;
      continue;
    }
    const { name, closes, attributes } = token;
    if (closes) open.delete(name);
    else open.add(name);
    if (/^t(?:[dhr]|able)$/.test(name)) inCell = !closes && /^t[dh]$/.test(name);
    // A row stays on one line, unless the table only frames some code.
    if (inCell && !open.has('pre') && !open.has('code') && /^(?:br|p|div)$/.test(name)) {
      if (!atLineStart() && !parts.at(-1)?.endsWith(' ')) write(' ');
      continue;
    }
    if (name === 'br' || (BLOCK.test(name) && !atLineStart())) write('\n');
    if (/^[uo]l$/.test(name)) {
      if (closes) lists.pop();
      else lists.push(name === 'ol' ? numbering(attributes) : plainBullet);
    }
    if (name === 'li' && !closes) bulletAt = parts.push((lists.at(-1) ?? plainBullet)());
    if (name === 'tr') cells = 0;
    // An empty corner still takes its column, or the headings would slip to the left.
    if (/^t[dh]$/.test(name) && !closes && cells++ > 0)
      write(atLineStart() || parts.at(-1)?.endsWith(' ') ? '| ' : ' | ');
    afterBlock ||= name === 'br' || BLOCK.test(name);
  }
  return parts.join('');
}
