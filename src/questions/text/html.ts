import { decodeHTMLStrict } from 'entities/decode';
import { numbering, plainBullet } from './bullets.js';
import { shifted } from './shift.js';

/** Also a link to a file that Moodle keeps with the question, which is how it stores a recording. */
export const MEDIA =
  /<(?:img|audio|video|iframe|object|embed|svg|math)(?:\s+[\w:-]+(?:=|\s+\w+=)|>)|href=["']?@@PLUGINFILE@@/i;

// An HTML parser would take `vector<int>` and `a<b && c>d` for tags, and teachers do not escape
// their code. So a tag here has well-formed attributes, and a closing tag unless HTML needs none.
const TAG =
  /<!--[\s\S]*?(?:-->|$)|<(\/?)([a-z][\w:-]{0,30})(?:\s+(?:[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>=]+)|controls|nowrap|hidden|reversed|data-[\w-]+)){0,50}\s*\/?>/gi;
const NEEDS_NO_CLOSING = /^(?:p|li|t[dhr]|[bh]r|[BH]R|wbr|col|source|img|IMG)$/;
const BLOCK = /^(?:p|div|pre|h[1-6r]|[uod]l|li|d[dt]|table|tr|blockquote)$/;
type Token = string | { readonly name: string; readonly closes: boolean; readonly tag: string };

/** The text that a browser would show. With `keepSpacing`, all of it is spaced as `<pre>` is. */
export function htmlToText(html: string, keepSpacing: boolean): string {
  const parts: string[] = [];
  const open = new Set<string>();
  const write = (text: string) => text !== '' && parts.push(text);
  const lists: (() => string)[] = [];
  let [bulletAt, cells] = [-1, 0];
  const atLineStart = () => parts.length === bulletAt || (parts.at(-1)?.endsWith('\n') ?? true);
  let afterBlock = true;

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
    const { name, closes, tag } = token;
    if (closes) open.delete(name);
    else open.add(name);
    if (name === 'br' || (BLOCK.test(name) && !atLineStart())) write('\n');
    if (/^[uo]l$/.test(name)) {
      if (closes) lists.pop();
      else lists.push(name === 'ol' ? numbering(tag) : plainBullet);
    }
    if (name === 'li' && !closes) bulletAt = parts.push((lists.at(-1) ?? plainBullet)());
    if (name === 'tr') cells = 0;
    // An empty corner still takes its column, or the headings would slip to the left.
    if (/^t[dh]$/.test(name) && !closes && cells++ > 0) write(atLineStart() ? '| ' : ' | ');
    afterBlock ||= name === 'br' || BLOCK.test(name);
  }
  return parts.join('');
}

function* tokensOf(html: string): Iterable<Token> {
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)[\w:-]+/g));
  let from = 0;
  for (const { 0: tag, 1: slash, 2: written, index } of html.matchAll(TAG)) {
    const name = written?.toLowerCase();
    if (name && !closed.has(name) && !NEEDS_NO_CLOSING.test(written)) continue;
    if (index > from) yield html.slice(from, index);
    if (name) yield { name, closes: slash === '/', tag };
    from = index + tag.length;
  }
  yield html.slice(from);
}
