/** Without case, spacing or Unicode form. Going by way of capitals makes ß the same as ss. */
export function plain(text: string): string {
  const folded = text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase();
  return folded.replace(/[\s\u200B]/g, '').normalize('NFKC');
}

export const DASHES = /[\u2010-\u2015\u2212]/g;
const LONG_DASHES = /[\u2013\u2014]/g;
const APOSTROPHES = /[‘’‚‛‹›′ʼʻ´׳]/g;
const QUOTES = /[“”„‟«»″״]/g;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** As {@link plain}, and without what keyboards put in by themselves. */
export function straight(text: string): string {
  const marks = text.replace(APOSTROPHES, "'").replace(QUOTES, '"').replace(DASHES, '-');
  // The Turkish İ keeps its dot in lower case, as a second character.
  return plain(marks.replace(INVISIBLE, '')).replaceAll('i\u0307', 'i');
}

/** What may have been typed: keyboards make a dash of two hyphens, and a full stop of two spaces. */
export function readingsOf(text: string): string[] {
  return [text, text.replace(/\. +$/, '')]
    .flatMap((reading) => [reading, reading.replace(LONG_DASHES, '--')])
    .map(straight);
}

/** In other scripts a mark is a vowel or makes another letter, as in Hindi, Japanese or й. */
const ACCENTS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}\u0435])\p{Mn}+/gu;

/** Unicode does not split these into a letter and a mark. */
const STROKED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', æ: 'ae', œ: 'oe' };

/** For text that is already in lower case. */
export function withoutAccents(text: string): string {
  const letters = text.normalize('NFD').replace(ACCENTS, '');
  return Array.from(letters, (letter) => STROKED[letter] ?? letter).join('');
}
