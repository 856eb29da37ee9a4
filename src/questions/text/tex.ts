import { PICTURE_MARK } from './marks.js';

const CODE = /```[^`]*```|`[^`\n]*`/g;

/**
 * A formula between `$$`, `\[`, `\(`, the brackets of Moodle and Anki, or single dollar signs. Those
 * must hug the formula and stand clear of other words, which `$5 or $6`, `5$/6$` and `$a+$b` do not.
 */
const FORMULA =
  /\$\$([^$]{1,2000})\$\$|\\\[((?:[^\\]|\\[^[]){1,2000}?)\\\]|\\\(((?:[^\\]|\\[^(]){1,2000}?)\\\)|\[(?:tex|\$\$?)\]((?:[^[]|\[(?!tex|\$)){1,2000}?)\[\/(?:tex|\$\$?)\]|(?<![\w\\$])\$(?![\s$])((?:[^$\n\\]|\\.){1,2000})(?<![\s=+*/.,(-])\$(?![\d_{($]|\/\d|(?!th\b)[a-zA-Z])/g;
const TEX_SIGN = /\\[a-zA-Z]{2}|\\[{%]|[a-zA-Z\d)}](?:\^[\w{(\\+-]|_(?:\{|\w(?!\w)))/;
const WORD = /(?!sin|cos|tan|log|exp)(?<![a-z])[a-z]{3}|[a-z] +[a-z]|^\W*[a-z]{2}\W*$|[^ -~×−]/i;

/** Changes each match of `pattern` in one way, and the text between the matches in another. */
function mapParts(
  text: string,
  pattern: RegExp,
  inside: (match: RegExpExecArray) => string,
  outside: (text: string) => string,
): string {
  let [changed, from] = ['', 0];
  for (const match of text.matchAll(pattern)) {
    changed += outside(text.slice(from, match.index)) + inside(match);
    from = match.index + match[0].length;
  }
  return changed + outside(text.slice(from));
}

const unchanged = ([text]: RegExpExecArray) => text;

export const outsideCode = (text: string, change: (words: string) => string): string =>
  mapParts(text, CODE, unchanged, change);

const bodyOf = (formula: RegExpExecArray) => formula.slice(1).join('');

/** Whether the text clearly holds a formula, and not prices, shell variables or a regular expression. */
export function holdsTex(text: string): boolean {
  if (!/[$\\[]/.test(text)) return false;
  return [...text.replace(CODE, '').matchAll(FORMULA)].some((formula) => {
    const body = bodyOf(formula);
    if (TEX_SIGN.test(body) || /^\\\( .* \\\)$|^\[/.test(formula[0])) return true;
    return /\w/.test(body) && !WORD.test(body) && (formula[2] === undefined || body.includes('='));
  });
}

/** A formula is set apart only if it was written so and has its line to itself. */
function inDollars(formula: RegExpExecArray): string {
  const { 0: written, index, input } = formula;
  const alone = /^\n?\n?$/.test(input.charAt(index - 1) + input.charAt(index + written.length));
  const dollars = alone && /^(?:\$\$|\\\[)/.test(written) ? '$$' : '$';
  // A digit straight after a dollar sign would make it a price.
  const gap = /\d/.test(input.charAt(index + written.length)) ? '\u200B' : '';
  return dollars + bodyOf(formula).trim().replace(/\s+/g, ' ') + dollars + gap;
}

const MARKDOWN_SIGN =
  /[\\`$]|\*(?! )|(?<! )\*|(?<![\p{L}\p{N}_])_(?=_?[\p{L}\p{N}])|(?<=(?<![\p{L}\p{N}_])_)_(?=[\p{L}\p{N}])|\](?=[(:])|<(?=\w+[:@])|&(?=#?\w+;)|~(?=~)|^(?:[#>]|[-+](?= )|[-=_](?=[-=_]*$))|(?<=^\d+)[.)](?= )/gmu;

/** Plain text as Markdown that shows the same. Markdown drops indentation, but not no-break spaces. */
function escaped(text: string): string {
  return mapParts(text, PICTURE_MARK, unchanged, (words) =>
    words
      .replace(MARKDOWN_SIGN, '\\$&')
      .replace(/(?<=\n) +/g, (indent) => '\u00A0'.repeat(indent.length)),
  );
}

/** Plain text as Markdown, in which its formulas and its code in backticks still work. */
export const escapeMarkdown = (text: string): string =>
  outsideCode(text, (words) => mapParts(words, FORMULA, inDollars, escaped));

/** Markdown with its `\(…\)` formulas between dollar signs. There, `\[` is mostly an escaped bracket. */
export function withDollars(markdown: string): string {
  const rewrite = (formula: RegExpExecArray) =>
    formula[0].startsWith('$') || !holdsTex(formula[0]) ? formula[0] : inDollars(formula);
  return outsideCode(markdown, (words) => mapParts(words, FORMULA, rewrite, String));
}
