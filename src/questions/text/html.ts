import { decodeHTMLStrict } from 'entities/decode';

export const MEDIA =
  /<(?:img|audio|video|iframe|object|embed|svg|math)(?:\s+[\w:-]+(?:=|\s+\w+=)|>)/i;

// An HTML parser would take `vector<int>` and `a<b && c>d` for tags, and teachers do not escape
// their code. So a tag here has well-formed attributes, and a closing tag unless HTML needs none.
const TAG =
  /<!--[\s\S]*?(?:-->|$)|<(\/?)([a-z][\w:-]{0,30})(?:\s+(?:[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>=]+)|controls|nowrap)){0,50}\s*\/?>/gi;
const NEEDS_NO_CLOSING = /^(?:p|li|t[dhr]|[bh]r|[BH]R|wbr|col|source|img|IMG)$/;
const BLOCK = /^(?:p|div|pre|h[1-6r]|[uod]l|li|d[dt]|table|tr|blockquote)$/;
const BULLET = '- ';
const SHIFTED = {
  sup: { mark: '^', digits: '⁰¹²³⁴⁵⁶⁷⁸⁹' },
  sub: { mark: '_', digits: '₀₁₂₃₄₅₆₇₈₉' },
};

type Token = string | { readonly name: string; readonly closes: boolean };

/** The text that a browser would show. With `keepSpacing`, all of it is spaced as `<pre>` is. */
export function htmlToText(html: string, keepSpacing: boolean): string {
  const parts: string[] = [];
  const open = new Set<string>();
  const write = (text: string) => text !== '' && parts.push(text);
  const atLineStart = () => parts.at(-1) === BULLET || (parts.at(-1)?.endsWith('\n') ?? true);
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
      write(shifted(decodeHTMLStrict(text), open));
      afterBlock = false;
      continue;
    }
    const { name, closes } = token;
    if (closes) open.delete(name);
    else open.add(name);
    if (name === 'br' || (BLOCK.test(name) && !atLineStart())) write('\n');
    if (name === 'li' && !closes) write(BULLET);
    if (/^t[dh]$/.test(name) && !closes && !atLineStart()) write(' | ');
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
    if (name) yield { name, closes: slash === '/' };
    from = index + tag.length;
  }
  yield html.slice(from);
}

/** Without this, 2<sup>10</sup> would read 210. */
function shifted(text: string, open: ReadonlySet<string>): string {
  const shift = open.has('sup') ? SHIFTED.sup : open.has('sub') ? SHIFTED.sub : undefined;
  if (!shift || text.trim() === '' || /^(?:st|nd|rd|th)$/.test(text)) return text;
  if (/^\d+$/.test(text)) return text.replace(/\d/g, (digit) => shift.digits[Number(digit)]);
  return shift.mark + (text.length === 1 ? text : `(${text})`);
}
