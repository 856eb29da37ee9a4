import {
  type Draft,
  type Item,
  skip,
  skipDescription,
  skipOversized,
  type Warn,
} from '../../item.js';
import { categoryLabels, type Labels, withTags } from '../../labels.js';
import { MAX_ITEM_LENGTH } from '../../limits.js';
import { chooseLanguage, inOneLanguage } from '../../text/languages.js';
import { countMatches, linesOf } from '../../text/lines.js';
import { GAP } from '../../text/marks.js';
import { formatOf, guessMarkup, markupNamed, toText } from '../../text/markup.js';
import { readMoodleCloze } from '../cloze.js';
import { readAnswers } from './answers.js';
import { cut, masked, unescaped, withoutFormat } from './syntax.js';

const CATEGORY = /^\s*\$CATEGORY\s*:/i;

interface Block {
  readonly line: number;
  readonly category: Labels;
  readonly lines: string[];
  /** Moodle writes `[id:…]` and `[tag:…]` in a comment. */
  comments: string;
  reached: 'stem' | 'answers' | 'end';
}

export function countGiftKeys(text: string): number {
  return countMatches(text, /\{\s*(?:[=~#]|\d*:[A-Z_]+:|(?:t|true|f|false)\s*[#}])/gi);
}

export function* giftItems(text: string): Iterable<Item> {
  for (const block of blocksOf(text)) {
    const prompt = () => {
      const start = block.lines.slice(0, 5).join('\n').slice(0, 2000);
      return unescaped(withoutFormat(cut(start.replace(/^\s*::.*?::/s, ''), '{')[0]).text);
    };
    yield { line: block.line, read: (warn) => readBlock(block, warn), prompt };
  }
}

function* blocksOf(file: string): Iterable<Block> {
  let block: Block | undefined;
  let category: Labels = {};
  let comments = '';
  let afterBlank = false;
  for (const { line, text } of linesOf(file)) {
    const trimmed = text.trim();
    if (trimmed === '') {
      afterBlank = true;
      continue;
    }
    if (block && endsBefore(block, trimmed, afterBlank)) {
      yield block;
      block = undefined;
    }
    afterBlank = false;
    // An indented comment in the middle of a stem is a line of code.
    if ((block?.reached === 'stem' ? text : trimmed).startsWith('//')) {
      if (block && block.reached !== 'end') block.comments += text;
      else comments += text;
    } else if (CATEGORY.test(text)) {
      category = categoryLabels(text.replace(CATEGORY, ''));
    } else {
      if (!block)
        [block, comments] = [{ line, category, comments, lines: [], reached: 'stem' }, ''];
      append(block, text);
    }
  }
  if (block) yield block;
}

/** A blank line ends a question, unless more of its answers follow. So does the next title. */
function endsBefore({ reached }: Block, next: string, afterBlank: boolean): boolean {
  if (CATEGORY.test(next) || (reached === 'end' && next.startsWith('::'))) return true;
  return afterBlank && !(reached === 'answers' && /^[=~#}]/.test(next));
}

function append(block: Block, text: string): void {
  block.lines.push(text);
  const syntax = text.length > MAX_ITEM_LENGTH ? '' : masked(text);
  const [opened, closed] = [syntax.lastIndexOf('{'), syntax.lastIndexOf('}')];
  if (opened !== closed) block.reached = opened > closed ? 'answers' : 'end';
}

function readBlock({ lines, comments, category }: Block, warn: Warn): Draft {
  const source = lines.join('\n').trim();
  if (source.length + comments.length > MAX_ITEM_LENGTH) skipOversized();
  const untitled = source.startsWith('::') ? cut(source.slice(2), '::') : [];
  const { format, text } = withoutFormat(untitled[1] ?? source);
  const [before, rest] = cut(text, '{');
  if (rest === undefined) skipDescription();
  const [answers, after] = cut(rest, '}');
  if (after === undefined) skip('malformed-item', 'The answers have no closing }.');
  if (masked(after).includes('{') || masked(answers).includes('{')) {
    skip(
      'unsupported-kind',
      'It has more than one {…} block. Leave a blank line between questions, and write a brace in the text as \\{ or \\}.',
    );
  }

  const stem = after.trim() === '' ? before : before + GAP + after;
  const usual = markupNamed(format) ?? guessMarkup(stem, [answers]);
  const language = chooseLanguage(unescaped(stem), warn);
  const field = (written: string) => {
    const own = withoutFormat(written);
    return toText(
      inOneLanguage(unescaped(own.text), language),
      markupNamed(own.format) ?? usual,
      usual,
    );
  };
  const { key, feedback } = /^\d*:[A-Z_]+:/.test(answers)
    ? { key: readMoodleCloze(`{${answers}}`, warn), feedback: '' }
    : readAnswers(answers, field, warn);
  const noted = (name: string) =>
    Array.from(
      comments.matchAll(new RegExp(`\\[${name}:([^[\\]]*)\\]`, 'gi')),
      (match) => match[1],
    );
  return {
    id: noted('id')[0],
    ...withTags(category, noted('tag'), warn),
    ...key,
    // A title may be all the question there is.
    prompt: field(stem.trim() === '' ? (untitled[0] ?? '') : stem),
    format: formatOf(usual),
    explanation: field(feedback),
  };
}
