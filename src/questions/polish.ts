import { type Draft, mapTexts, skip, type Warn } from './item.js';
import { escapeMarkdown, holdsTex, withDollars } from './text/tex.js';
import { tidy } from './text/tidy.js';

const OPTIONAL = /^(?:id|topic|level|format|explanation|tolerance|modelAnswer|caseSensitive)$/;

/** A byte that could not be decoded, or UTF-8 that has been through Windows-1252. */
const GARBLED = /[\uFFFD\x80-\x9F]|Ã[\xA1-\xBF]|â€/;

const POINTS_AT_STYLE =
  /\b(?:the (?:underlined|bold(?:ed)?|italici[sz]ed|highlighted) (?:word|phrase|part|text|sentence|verb|digit|number|term|line)|(?:words?|phrases?|parts?|text) (?:underlined|in bold|in italics))/i;

/** Tidies every text but the app's own `meta`, and drops the optional fields left blank. */
export function tidyDraft(draft: Draft): Draft {
  const fields = Object.entries(mapTexts(draft, tidy));
  return Object.fromEntries(
    fields.filter(([name, value]) => !OPTIONAL.test(name) || (value ?? '') !== ''),
  );
}

/** Tidies a question, checks its texts, and makes it Markdown if it holds TeX. */
export function polish(written: Draft, warn: Warn): Draft {
  const draft = tidyDraft(written);
  let hasTex = false;
  mapTexts(draft, (text, field) => {
    if (GARBLED.test(text)) {
      const message = 'Some of its characters are garbled. Save the file as UTF-8.';
      if (!isLabel(field) && field !== 'prompt' && field !== 'explanation')
        skip('doubtful-encoding', message);
      warn('doubtful-encoding', message);
    }
    hasTex ||= isShown(field) && holdsTex(text);
    return text;
  });
  const isMarkdown = draft.format === 'markdown';
  if (!isMarkdown && POINTS_AT_STYLE.test(String(draft.prompt)))
    warn(
      'ignored',
      'The prompt points at underlined, bold or other styled text, and styles are not kept.',
    );
  const convert = isMarkdown ? withDollars : hasTex ? escapeMarkdown : String;
  const converted = mapTexts(draft, (text, field) => {
    // Nobody types the delimiters of a formula.
    if (field === 'accepted' && holdsTex(text))
      return text.replace(/^(?:\$+|\\[([])([^$]+?)(?:\$+|\\[)\]])$/, '$1').trim();
    return isShown(field) ? convert(text) : text;
  });
  return hasTex ? { ...converted, format: 'markdown' } : converted;
}

const isLabel = (field: string) => field === 'id' || field === 'topic';
const isShown = (field: string) => !isLabel(field) && field !== 'accepted';
