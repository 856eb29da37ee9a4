// A picture travels through the readers as a mark in the text where it stands, so that they need not
// know of pictures. Unicode reserves the two characters round a mark for such internal use.

const encoded = (text: string) => encodeURIComponent(text.replace(/\p{Cs}/gu, ''));

/** The encoding keeps a mark in one piece wherever text is split at commas, bars or spaces. */
export const pictureMark = (source: string, alt = ''): string =>
  `\uFDD0${encoded(source.trim())}/${encoded(alt.trim().slice(0, 1000))}\uFDD1`;

/** Finds each mark, with its source and its alternative text, both percent-encoded. */
export const PICTURE_MARK = /\uFDD0([^\uFDD0\uFDD1/]*)\/([^\uFDD0\uFDD1]*)\uFDD1/g;

/** Stands for a sound, a video, a chart or an equation, which the quiz cannot show. */
export const UNSHOWN = '\uFDD0/\uFDD1';

/** What a player sees in place of a missing word. */
export const GAP = '_____';

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
