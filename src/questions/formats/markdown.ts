import { type Item, skip, skipDescription } from '../item.js';
import { marked, optionsKey } from '../keys.js';
import { checkCount } from '../limits.js';
import { withoutLetters } from '../tables/columns/lists.js';
import { countMatches, type Line, linesOf } from '../text/lines.js';
import { toText } from '../text/markup.js';
import { NUMBER } from './lettered.js';

const BOX =
  /^[ \t\xA0]{0,8}(?:(?:[-*+]|\d{1,3}[.)])[ \t\xA0]{1,4}[[(]|\[)([ x*✓]?)[\])](?:[ \t\xA0]+|$)/im;
const HEADING = /^#{1,6}[ \t\xA0]+/;
const FRONT_MATTER = /^---\n[^#]{0,2000}?\n---(?=\n)/;
const MAX_LINES = 2000;

interface Option {
  readonly right: boolean;
  readonly lines: string[];
}

export const countTicks = (text: string): number =>
  countMatches(text, new RegExp(BOX.source.replace('[ x*✓]?', '[x*✓]'), 'gim'));

const asks = (text: string) => NUMBER.test(text) || /[?？]|[:.]$|___|^question/i.test(text.trim());

/** The lines of a file, where a fenced block of code counts as one line. */
function* blocksOf(file: string): Iterable<Line> {
  let code: Line | undefined;
  for (const own of linesOf(file.replace(FRONT_MATTER, (front) => front.replace(/.+/g, '')))) {
    const isFence = /^\s*(?:```|~~~)(?!.*```)/.test(own.text);
    const block: Line = code ? { line: code.line, text: `${code.text}\n${own.text}` } : own;
    checkCount(own.line - block.line, MAX_LINES, 'lines in one block of code');
    code = isFence === (code === undefined) ? block : undefined;
    if (!code && !/^-{3,}\s*$/.test(block.text)) yield block;
  }
  if (code) yield code;
}

/** A Markdown quiz: each question is followed by a task list, in which the right options are ticked. */
export function* markdownItems(file: string): Iterable<Item> {
  let topic: string | undefined;
  let [stem, options, after]: [Line[], Option[], Line[]] = [[], [], []];
  function* finish(next: Line[]): Iterable<Item> {
    // A heading that asks nothing is a topic, unless it is all that stands above the options.
    const title = HEADING.test(stem[0]?.text ?? '') ? stem[0].text.replace(HEADING, '') : undefined;
    const hasBody = stem.slice(1).some(({ text }) => asks(text));
    if (title !== undefined && !asks(title) && (hasBody || options.length === 0)) {
      [topic, stem] = [title, stem.slice(1)];
    }
    const first = stem.find(({ text }) => text.trim() !== '');
    if (first || options.length > 0) yield itemOf(first?.line ?? 1, topic, stem, options, after);
    [stem, options, after] = [next, [], []];
  }
  for (const block of blocksOf(file)) {
    const { text } = block;
    const box = BOX.exec(text.split('\n', 1)[0]);
    const last = options.at(-1);
    const lines = stem.length + options.length + after.length + (last?.lines.length ?? 0);
    checkCount(lines, MAX_LINES, 'lines in one question');
    if (box) {
      // Text between two lists is the next question, except for a quoted explanation at its start.
      const next = after.findIndex((own) => /^\s*[^>\s]/.test(own.text));
      if (next >= 0) yield* finish(after.splice(next));
      options.push({ right: box[1].trim() !== '', lines: [text.slice(box[0].length)] });
    } else if (HEADING.test(text) || (last && NUMBER.test(text) && !HEADING.test(stem[0]?.text)))
      yield* finish([block]);
    else if (!last) stem.push(block);
    else {
      // Code or a picture below an option is part of it only if the first option has its own.
      const owns =
        /^(?:```|~~~|!\[)/.test(text) && (options.length === 1 || options[0].lines.length > 1);
      const isFull = options.length > 1 && last.lines.length >= options[0].lines.length;
      if (after.length === 0 && (/^\s\s+[^>\s]/.test(text) || (owns && !isFull)))
        last.lines.push(text);
      else if (after.length > 0 || text.trim() !== '') after.push(block);
    }
  }
  yield* finish([]);
}

function itemOf(
  line: number,
  topic: string | undefined,
  stem: Line[],
  options: Option[],
  after: Line[],
): Item {
  const joined = (lines: Line[]) =>
    lines
      .map(({ text }) => text)
      .join('\n')
      .trim();
  const prompt = () =>
    joined(stem)
      .replace(HEADING, '')
      .replace(/^\*\*([^*\n]+)\*\*/, '$1')
      .replace(NUMBER, '')
      .replace(/^question \d+\n/i, '');
  const read = () => {
    if (options.length === 0)
      return asks(prompt())
        ? skip('no-answer', 'No boxes to tick follow this text.')
        : skipDescription();
    const texts = withoutLetters(options.map(({ lines }) => lines.join('\n')));
    const choices = options.map(({ right }, at) => marked(toText(texts[at], 'markdown'), right));
    return {
      topic,
      prompt: toText(prompt(), 'markdown'),
      format: 'markdown',
      ...optionsKey(options.filter(({ right }) => right).length > 1 ? 'multi' : 'choice', choices),
      explanation: toText(joined(after).replace(/^ *> ?/gm, ''), 'markdown'),
    };
  };
  return { line, read, prompt };
}
