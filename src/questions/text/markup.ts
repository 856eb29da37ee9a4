import { skipMedia, type Warn } from '../item.js';
import { htmlToText, MEDIA } from './html.js';

/** `mixed` is text with some HTML in it, whose own line breaks and spaces count. */
export type Markup = 'plain' | 'markdown' | 'mixed' | 'html';

const FORMATTING =
  /<\/(?:p|div|span|b|i|u|em|strong|su[bp]|code|pre|li|td|a|font|h\d|audio|video|math|svg)>|<br ?\/?>|<img\s|&(?:[a-z]{2,8}|#\d{2,6}|#x[\da-f]{2,5});/i;
const ABOUT_MARKUP = /\b(?:x?html\d?|xml|css|jsx|dom|tags?|markup|entity|entities)\b|`/i;
const MARKDOWN_PICTURE = /!\[[^[\]]*\]\([^()]*\)/g;

/**
 * For text whose format nobody states. It is decided for a whole question, since an option that
 * alone looked different would give the answer away. A question about HTML keeps its HTML.
 */
export function guessMarkup(prompt: string, others: readonly string[]): Markup {
  if (!FORMATTING.test(prompt) && !others.some((text) => FORMATTING.test(text))) return 'plain';
  return ABOUT_MARKUP.test(prompt.replace(/<[^<>]*>/g, '')) &&
    !/<img src="(?:data:|@@)/.test(prompt)
    ? 'plain'
    : 'mixed';
}

/** Enough of a text to know it by, for an item that could not be read. */
export const withoutTags = (text: string): string =>
  guessMarkup(text.slice(0, 2000), []) === 'plain'
    ? text
    : htmlToText(text.slice(0, 2000).replace(/<img\s[^>]*$/i, ''), false);

/** The format that GIFT or Moodle XML names, if it names one. */
export function markupNamed(name: string): Markup | undefined {
  if (name === 'html' || name === 'markdown') return name;
  return name.startsWith('plain') ? 'plain' : undefined;
}

function hasMedia(text: string, markup: Markup): boolean {
  if (markup !== 'markdown') return markup !== 'plain' && MEDIA.test(text);
  // Markdown may hold HTML, but in backticks that is code.
  return text.search(MARKDOWN_PICTURE) >= 0 || MEDIA.test(text.replace(/`[^`]*`/g, ''));
}

function toText(text: string, markup: Markup): string {
  if (markup === 'plain') return text;
  if (markup === 'markdown') return text.replace(MARKDOWN_PICTURE, '');
  // Text called HTML that has no tags was typed by hand, and its line breaks are meant.
  return htmlToText(text, markup === 'mixed' || !/<\/|<br/i.test(text));
}

/** A prompt or an answer, which would make no sense without a picture set in it. */
export function essentialText(text: string, markup: Markup): string {
  return hasMedia(text, markup) ? skipMedia() : toText(text, markup);
}

export function explanationText(text: string, markup: Markup, warn: Warn): string {
  if (hasMedia(text, markup)) warn('ignored', 'A picture in the explanation was left out.');
  return toText(text, markup);
}

const POINTS_AT_PICTURE =
  /\b(?:this|these|shown|pictured|below|above|following|(?:the|which) (?:picture|image|photo|diagram|figure|graph|chart|map))\b(?! is a)/i;

/** "Which of the following" and "the statements below" point at the options. */
const POINTS_AT_OPTIONS =
  /\b(?:of|among|from) (?:these|the (?:following|above|below))\b(?! (?:picture|image|photo|diagram|figure|graph|chart|map))|\b(?:following|these) (?:option|statement|answer|choice|word|sentence)|\b(?:option|statement|answer|choice|word|sentence)s? (?:below|above)/gi;

/** A picture attached beside a question is often decoration, unless the prompt points at it. */
export function dropAttachedPicture(prompt: string, warn: Warn): void {
  if (POINTS_AT_PICTURE.test(prompt.replace(POINTS_AT_OPTIONS, ''))) skipMedia();
  warn('ignored', 'Its picture was left out. Check that the question makes sense without it.');
}
