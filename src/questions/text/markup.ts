import { htmlToText } from './html.js';
import { PICTURE_MARK, pictureMark } from './marks.js';
import { escapeMarkdown, outsideCode } from './tex.js';

/** `mixed` is text with some HTML in it, whose own line breaks and spaces count. */
export type Markup = 'plain' | 'markdown' | 'mixed' | 'html';

const FORMATTING =
  /<\/(?:p|div|span|b|i|u|em|strong|su[bp]|code|pre|li|td|a|font|h\d|audio|video|math|svg)>|<br ?\/?>|<img\s|&(?:[a-z]{2,8}|#\d{2,6}|#x[\da-f]{2,5});/i;
const ABOUT_MARKUP = /\b(?:x?html\d?|xml|css|jsx|dom|tags?|markup|entity|entities)\b|`/i;
const MARKDOWN_PICTURE = /!\[([^[\]]*)\]\( ?<?([^()<>"]*)>?(?:"[^"()]*")?\)/g;
const HTML_IN_MARKDOWN = /<(?:img|audio|video|iframe)\s[^<>]*>|<(su[bp])>[^<>]*<\/\1>|<br ?\/?>/gi;

/**
 * For text whose format nobody states. It is decided for a whole question, since an option that
 * alone looked different would give the answer away. A question about HTML keeps its HTML.
 */
export function guessMarkup(prompt: string, others: readonly string[]): Markup {
  if (!FORMATTING.test(prompt) && !others.some((text) => FORMATTING.test(text))) return 'plain';
  const isAboutHtml = ABOUT_MARKUP.test(prompt.replace(/<[^<>]*>/g, ''));
  return isAboutHtml && !/<img src="(?:data:|@@)/.test(prompt) ? 'plain' : 'mixed';
}

/** Enough of a text to know it by, for an item that could not be read. */
export function withoutTags(text: string): string {
  const start = text.slice(0, 2000).replace(/<img\s[^>]*$/i, '');
  return toText(start, guessMarkup(start, [])).replace(PICTURE_MARK, '');
}

/** The format that a file names, if it names one. */
export function markupNamed(name: string): Markup | undefined {
  if (name === 'html' || name === 'markdown') return name;
  return name.startsWith('plain') ? 'plain' : undefined;
}

/** The `format` of a question whose prompt has this markup. */
export const formatOf = (markup: Markup): string => (markup === 'markdown' ? markup : '');

/** A text without its HTML, and with a mark for each picture. It is Markdown if the prompt is. */
export function toText(text: string, markup: Markup, ofPrompt: Markup = markup): string {
  if (markup === 'markdown') {
    return outsideCode(text, (words) =>
      words
        .replace(MARKDOWN_PICTURE, (_, alt, source) => pictureMark(source, alt))
        .replace(HTML_IN_MARKDOWN, (html) =>
          /^<br/i.test(html) ? '\n' : htmlToText(`${html}</${/\w+/.exec(html)}>`, true),
        ),
    );
  }
  const plain = markup === 'plain' ? text : htmlToText(text, markup === 'html');
  return ofPrompt === 'markdown' ? escapeMarkdown(plain) : plain;
}
