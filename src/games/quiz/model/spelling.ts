// The forms in which typed answers are compared. No step may turn one number into another.

/** What a comparison of two texts takes into account. */
export interface Spelling {
  readonly caseSensitive?: boolean;
  readonly ignoreAccents?: boolean;
}

export const DASHES = /[\u2010-\u2015\u2212]/g;
const LONG_DASHES = /[\u2013\u2014]/g;
const APOSTROPHES = /[‘’‚‛‹›′ʼʻ´׳]/g;
const QUOTES = /[“”„‟«»″״]/g;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** The spaces of `1 000 000`, which is one number. Those of `1 100/200` and `7 20 300` separate numbers. */
const THOUSANDS = /(?<![\d.]|\d\s)[1-9]\d{0,2}(?:\s\d{3})+(?![\d/⁄]|\s\d)/g;

/** `¹⁄₂`, and single characters that stand for a whole number or a fraction, such as `½` and `②`. */
const NUMBER_SIGNS = /[⁰¹²³⁴-⁹]{1,9}[/⁄][₀-₉]+|(?![⁰¹²³⁴-⁹₀-₉])\p{No}/gu;

const RAISED_OR_LOWERED = /([⁰¹²³ⁱ⁴-ⁿʰʲʳʷʸˡˢˣᴬ-ᵡᶜᶠᶻ]+)|[₀-ₜᵢ-ᵪⱼ]+/g;

/** The raised letters of `2ⁿᵈ` and `2ᵉ` are no exponent. */
const ORDINAL_ENDING = /^(\p{L}{2,}|e)$/u;

/** Brackets around a single number or letter change nothing: `10^(-3)` is `10^-3`. */
const BRACKETED_EXPONENT = /\^ ?[({] ?([+-]?(?:\d+|\p{L})) ?[)}]/gu;

/** A space matters only between two numbers, as in `1 1/2` and `1 .5`. */
const NEEDLESS_SPACE = /(?<!\p{Nd}\.?) | (?!\.?\p{Nd})/gu;

/**
 * Writes raised and lowered characters on the line. After a number they get a `^` or a `_`, so that
 * `2¹⁰` is not `210`. Elsewhere, as in `x²` and `H₂O`, they get one only with `alwaysMark`.
 */
function flattenScripts(text: string, alwaysMark: boolean): string {
  return text.replace(RAISED_OR_LOWERED, (run, raised: string | undefined, at: number) => {
    const flat = run.normalize('NFKC').replace(DASHES, '-');
    const before = text.slice(Math.max(at - 3, 0), at).trimEnd();
    const followsNumber = (raised ? /[\p{N})\]]$/u : /\p{N}$/u).test(before);
    if (ORDINAL_ENDING.test(flat) || !(followsNumber || alwaysMark)) return `${flat} `;
    const isSum = /\w[+-]\w/.test(flat) && !flat.startsWith('(');
    return `${raised ? '^' : '_'}${isSum ? `(${flat})` : flat} `;
  });
}

/** Going by way of capitals makes ß the same as ss. The Turkish İ keeps its dot, as a second character. */
const foldCase = (text: string) =>
  text.toLowerCase().toUpperCase().toLowerCase().replaceAll('i\u0307', 'i');

/** In other scripts a mark is a vowel or makes another letter, as in Hindi, Japanese or й. */
const ACCENTS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}\u0415\u0435])\p{Mn}+/gu;

/** Unicode does not split these into a letter and a mark. */
const STROKED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', æ: 'ae', œ: 'oe' };

export function withoutAccents(text: string): string {
  const letters = text.normalize('NFD').replace(ACCENTS, '');
  return Array.from(
    letters,
    (letter) => STROKED[letter] ?? STROKED[letter.toLowerCase()]?.toUpperCase() ?? letter,
  ).join('');
}

/** The text without spacing, Unicode form, the style of quotes and dashes, or (by default) case. */
export function normalForm(text: string, spelling: Spelling = {}, alwaysMark = false): string {
  const typed = text
    .replace(INVISIBLE, '')
    .replace(APOSTROPHES, "'")
    .replace(QUOTES, '"')
    .replace(DASHES, '-')
    .replace(THOUSANDS, (number) => number.replace(/\s/g, ''))
    .replace(NUMBER_SIGNS, (sign) => ` ${sign.normalize('NFKC')} `)
    .replace(/\s+/g, ' ');
  const flat = flattenScripts(typed, alwaysMark).normalize('NFKC').replaceAll('⁄', '/');
  const form = (spelling.caseSensitive ? flat : foldCase(flat))
    .replace(BRACKETED_EXPONENT, '^$1 ')
    .replace(/ +/g, ' ')
    .replace(NEEDLESS_SPACE, '')
    .normalize('NFKC');
  return spelling.ignoreAccents ? withoutAccents(form) : form;
}

/** What may have been meant: keyboards make a dash of two hyphens, and a full stop of two spaces. */
function readingsOf(text: string, spelling: Spelling): string[] {
  return [text, text.replace(/\. +$/, '')]
    .flatMap((reading) => [reading, reading.replace(LONG_DASHES, '--')])
    .flatMap((reading) => [normalForm(reading, spelling), normalForm(reading, spelling, true)]);
}

/** Whether a typed text is one of the accepted texts. */
export function isAccepted(
  typed: string,
  accepted: readonly string[],
  spelling: Spelling = {},
): boolean {
  const readings = new Set(readingsOf(typed, spelling));
  return accepted.some((key) => readingsOf(key, spelling).some((form) => readings.has(form)));
}
