import type { QuestionMedia } from '../games/quiz/model/question.js';
import { isMediaUrl, QUESTION_LIMITS } from '../games/quiz/setup/parse-question.js';
import { type Draft, type FindFile, mapTexts, quote, skip, type Warn } from './item.js';
import { PICTURE_MARK, percentDecoded } from './text/marks.js';

/** The kinds of picture that browsers show. */
export const PICTURE_NAME = /\.(?:a?png|jpe?g|jfif|gif|webp|avif|bmp|svg)$/i;
const DATA_URL = /^data:image\/([a-z]+)[\w+]*;base64,/i;

export const fileNameOf = (source: string): string =>
  percentDecoded(source.split(/[?#]/, 1)[0]).split(/[/\\]/).at(-1) ?? '';

/** Moves the pictures that are written into an item out of it, so that their size does not count. */
export function withoutDataUrls(item: string, files: Map<string, string>): string {
  return item.replace(
    /(?<=src=(?:["']|&quot;))data:image\/([a-z]+)[\w+]*;base64,([\w+/=\s]*)/gi,
    (_, type, base64) => {
      const name = `picture-${files.size + 1}.${type}`;
      files.set(name, base64);
      return `@@PLUGINFILE@@/${name}`;
    },
  );
}

function bytesOf(content: string | Uint8Array): Uint8Array {
  if (typeof content !== 'string') return content;
  try {
    const binary = atob(content);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    return skip('needs-media', 'Its picture is damaged.');
  }
}

/** The pictures that a file embeds, each stored once under a name of its own. */
export class Pictures {
  readonly files = new Map<string, Uint8Array>();
  private readonly names = new Map<string | Uint8Array, string>();

  private store(written: string, content: string | Uint8Array): string {
    let name = this.names.get(content);
    if (name !== undefined) return name;
    name = written.replace(/[^\p{L}\p{N}.-]+/gu, '_').slice(-100);
    while (this.files.has(name)) name = `${this.files.size + 1}-${name}`;
    this.files.set(name, bytesOf(content));
    this.names.set(content, name);
    return name;
  }

  private urlOf(source: string, find: FindFile | undefined, warn: Warn): string {
    const [prefix, type] = DATA_URL.exec(source) ?? [];
    const name = prefix ? `picture.${type}` : fileNameOf(source);
    const web = source.replace(/^(?:https?:)?\/\//i, 'https://');
    if (web.startsWith('https://') && isMediaUrl(web)) return web;
    if (!PICTURE_NAME.test(name) || !isMediaUrl(name))
      skip(
        'needs-media',
        'It depends on a sound, a video, an equation or a kind of picture that the quiz cannot show.',
      );
    const content = prefix ? source.slice(prefix.length) : find?.(source);
    if (content?.length) return this.store(name, content);
    const missing = `The picture ${quote(name)} is not in the file`;
    // Such an address means something only inside the program that exported the file.
    if (/^(?:@@|\$|%24)/.test(source)) skip('needs-media', `${missing}.`);
    warn('missing-picture', `${missing}, so it must be supplied under that name.`);
    return isMediaUrl(source) ? source : name;
  }

  /** Turns the marks in a question's texts into its `media`. */
  attach(draft: Draft, find: FindFile | undefined, warn: Warn): Draft {
    if (!JSON.stringify(draft).includes('\uFDD0')) return draft;
    const found = new Map<string, QuestionMedia>();
    const inOptions = new Set<string>();
    mapTexts(draft, (text, field) => {
      for (const [mark, source, alt] of text.matchAll(PICTURE_MARK)) {
        if (field === 'explanation' || field === 'modelAnswer') {
          warn('ignored', 'A picture or other media in the feedback was left out.');
          continue;
        }
        if (found.size > QUESTION_LIMITS.media)
          skip('invalid-question', `It has more than ${QUESTION_LIMITS.media} pictures.`);
        const url = this.urlOf(percentDecoded(source), find, warn);
        found.set(mark, { url, alt: percentDecoded(alt) });
        if (field !== 'prompt' && field !== 'accepted') inOptions.add(mark);
      }
      return text;
    });
    // Pictures are shown together. So the text refers to them by number wherever their place matters.
    const between = String(draft.prompt)
      .split(/\uFDD0[^\uFDD1]*\uFDD1/)
      .map((words) => words.trim());
    const numbered =
      inOptions.size > 0 || between.slice(1, -1).some(Boolean) || !between.some(Boolean);
    // Many files put the right option first, so the options' pictures must not keep their order.
    const rank = (mark: string) => (inOptions.has(mark) ? 1 + checksum(mark + draft.prompt) : 0);
    const marks = [...found.keys()].sort((a, b) => rank(a) - rank(b));
    const label = (mark: string) => `Picture ${marks.indexOf(mark) + 1}`;
    const media = marks.map((mark) => {
      const { url = '', alt = '' } = found.get(mark) ?? {};
      return { url, alt: numbered ? [label(mark), alt].filter(Boolean).join(': ') : alt };
    });
    const texts = mapTexts(draft, (text, field) =>
      text.replace(PICTURE_MARK, (mark) =>
        numbered && found.has(mark) && field !== 'accepted' ? `(${label(mark)})` : '',
      ),
    );
    return media.length > 0 ? { ...texts, media } : texts;
  }
}

const checksum = (text: string) =>
  [...text.slice(0, 500)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 0);
