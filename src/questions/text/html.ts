import { compile, type DomNode, type FormatCallback, type HtmlToTextOptions } from 'html-to-text';
import { skipOversized } from '../item.js';
import { MAX_ITEM_LENGTH } from '../limits.js';
import { bulletOf } from './bullets.js';
import { countMatches } from './lines.js';
import { pictureMark, UNSHOWN } from './marks.js';
import { shifted } from './shift.js';

/** The parser takes time in the square of the depth of nesting. */
const MAX_TAGS = 5000;
const NEEDS_NO_CLOSING = /^(?:p|li|t[dhr]|[bh]r|[BH]R|wbr|col|source|embed|img|IMG)$/;
const COMMON_TAG = /^(?:div|span|font|center|[biu]|em|strong|su[bp]|[uo]l|h\d|pre|code)$/;
const OPENING =
  /<(?!!--)(?:\/?([a-zA-Z][\w:-]{0,30})(?=\s*\/?>|\s+(?:[\w:-]+\s*=|controls|nowrap|hidden|reversed|data-)[^<>]*>))?/g;

/**
 * Teachers do not escape their code, and HTML would take `vector<int>` and `a<b && c>d` for tags. So
 * a `<` is text, unless its element is closed, needs no closing, or is a common one in `stated` HTML.
 */
function withCodeEscaped(html: string, stated: boolean): string {
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)[\w:-]+/g));
  const trusted = stated && !/^\s*<\w+>\s*$/.test(html);
  const isTag = (name: string) =>
    closed.has(name.toLowerCase()) ||
    NEEDS_NO_CLOSING.test(name) ||
    (trusted && COMMON_TAG.test(name));
  return html
    .replace(/&(?!#?\w+;)/g, '&amp;')
    .replace(OPENING, (opening, name = '') => (isTag(name) ? opening : `&lt;${opening.slice(1)}`))
    .replace(/<\/?(?:[biu]|em|strong)>/g, '');
}

const attribute = (node: DomNode, name: string): string => node.attribs?.[name] ?? '';

function shiftOf(node: DomNode): 'sup' | 'sub' | undefined {
  const name = /vertical-align: *(su[bp])/i.exec(attribute(node, 'style'))?.[1] ?? node.name;
  return (['sup', 'sub'] as const).find((shift) => shift === name?.toLowerCase());
}

/** An inline element's text, with its spacing as written. */
function literalOf(node: DomNode): string {
  if (node.type === 'text') return node.data ?? '';
  if (node.name === 'br') return '\n';
  // Canvas shows an equation as a picture, and keeps its TeX beside it.
  const tex = attribute(node, 'data-equation-content');
  if (tex) return `\\( ${tex} \\)`;
  if (node.name === 'img') return pictureMark(attribute(node, 'src'), attribute(node, 'alt'));
  const [text, shift] = [(node.children ?? []).map(literalOf).join(''), shiftOf(node)];
  return node.name === 'anki-mathjax' ? `\\( ${text} \\)` : shift ? shifted(text, shift) : text;
}

const formatters: Record<string, FormatCallback> = {
  words(node, walk, builder) {
    const name = node.name ?? '';
    // A link to a file that Moodle keeps with the question is how it stores a recording.
    const isMedia = /^(?:audio|video|iframe|object|embed|svg|math)$/.test(name);
    if (isMedia || attribute(node, 'href').startsWith('@@PLUGINFILE@@')) builder.addInline(UNSHOWN);
    else if (/^(?:img|code|anki-mathjax)$/.test(name) || shiftOf(node))
      builder.addLiteral(literalOf(node));
    else walk(node.children, builder);
  },
  list(node, walk, builder) {
    let count = 0;
    for (const child of node.children) {
      const bullet = child.name === 'li' ? bulletOf(node.name, node.attribs, count++) : '';
      builder.openBlock();
      walk([child], builder);
      builder.closeBlock({ blockTransform: (text) => bullet + text.trim() });
    }
  },
  /** A row stays on one line, unless the table only frames some code. */
  row(node, walk, builder) {
    const cells: string[] = [];
    builder.openBlock();
    for (const cell of node.children.filter(({ type }) => type === 'tag')) {
      const isCode = cell.children.some(({ name }) => name === 'pre' || name === 'code');
      const moveToCells = (text: string) => {
        cells.push(isCode ? text : text.trim().replace(/\n+/g, ' '));
        return '';
      };
      builder.openBlock();
      walk(cell.children, builder);
      builder.closeBlock({ blockTransform: moveToCells });
    }
    builder.closeBlock({ blockTransform: () => cells.join(' | ').trim() });
  },
};

function converter(options: HtmlToTextOptions): (html: string) => string {
  const oneLineApart = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
  const formats = {
    words: '* a img',
    block: 'p h1 h2 h3 h4 h5 h6 hr blockquote table caption dt dd figcaption',
    pre: 'pre',
    list: 'ol ul',
    row: 'tr',
    skip: '.hidden-readable',
  };
  const selectors = Object.entries(formats).flatMap(([format, names]) =>
    names.split(' ').map((selector) => ({ selector, format, options: oneLineApart })),
  );
  const limits = { maxDepth: 200, ellipsis: UNSHOWN };
  return compile({ ...options, wordwrap: false, limits, formatters, selectors });
}

const collapsing = /* @__PURE__ */ converter({});
const spaced = /* @__PURE__ */ converter({ preserveNewlines: true, whitespaceCharacters: '\n' });

/** The text that a browser would show. HTML that is not `stated` to be HTML keeps its own spacing. */
export function htmlToText(written: string, stated: boolean): string {
  if (written.length > MAX_ITEM_LENGTH) skipOversized();
  const html = withCodeEscaped(written, stated);
  if (countMatches(html, /<\w/g) > MAX_TAGS) skipOversized();
  // Text called HTML that has no tags was typed by hand, and its line breaks are meant.
  const convert = stated && /<\/|<br/i.test(written) ? collapsing : spaced;
  return convert(
    html.replace(/(<\/?(?:p|div|[uo]l|li|t[dhr]|table|br ?\/?)>)\s*\n|(<pre[^<>]*>)\n/g, '$1$2'),
  );
}
