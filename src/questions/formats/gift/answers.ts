import { QUESTION_LIMITS } from '../../../games/quiz/setup/parse-question.js';
import { type Draft, quote, skip, type Warn } from '../../item.js';
import {
  earnsFullMarks,
  FULL_MARKS,
  firstRight,
  matchKey,
  numberRangeKey,
  pairIn,
  shortAnswerKey,
  trueFalseKey,
  type Weighted,
  weightedKey,
} from '../../keys.js';
import { cut, masked, unescaped, withoutFormat } from './syntax.js';

interface Answer extends Weighted {
  /** `=`, `~`, or `~=`, which some banks write for the right option. */
  readonly mark: string;
  readonly feedback: string;
}

interface Reading {
  readonly key: Draft;
  /** Still escaped. */
  readonly feedback: string;
}

/** Reads what stands between the braces. */
export function readAnswers(
  block: string,
  optionText: (written: string) => string,
  warn: Warn,
): Reading {
  const [answers, general = ''] = cut(block, '####');
  const { key, feedback } = readKey(answers.trim(), optionText, warn);
  return { key, feedback: general.trim() || feedback };
}

function readKey(block: string, optionText: (written: string) => string, warn: Warn): Reading {
  if (block === '') return { key: { kind: 'open' }, feedback: '' };
  if (block.startsWith('#')) {
    // The first number needs no =, even where feedback for wrong ones follows it.
    const numbers = block
      .slice(1)
      .trim()
      .replace(/^(?![=~])/, '=');
    const { text, feedback } = firstRight(answersIn(numbers, warn), warn);
    return { key: numberRangeKey(text, warn), feedback };
  }
  const [head, feedbacks = ''] = cut(block, '#');
  // Only capitals mean true or false: {f} is the letter f. The feedback for a wrong answer comes first.
  if (/^(?:T|TRUE|F|FALSE)$/.test(head.trim()))
    return { key: trueFalseKey(head.startsWith('T')), feedback: cut(feedbacks, '#')[1] ?? '' };

  const answers = answersIn(block, warn);
  const feedback = answers.find(earnsFullMarks)?.feedback ?? '';
  if (answers.some(({ mark }) => mark.includes('~'))) {
    const kind = answers.some(({ mark }) => mark.includes('=')) ? 'choice' : 'multi';
    const options = answers.map(({ text, weight }) => ({ text: optionText(text), weight }));
    return { key: weightedKey(kind, options, warn), feedback };
  }
  // One pair alone is no matching question, but an answer such as p->next.
  if (answers.length > 1 && answers.every(({ text }) => text.includes('->'))) {
    const pairs = answers.map(({ text }) => pairIn(text));
    return {
      key: matchKey(
        pairs.map(({ left, right }) => ({ left: optionText(left), right: optionText(right) })),
      ),
      feedback: '',
    };
  }
  const typed = answers.map(({ text, weight }) => ({
    text: unescaped(withoutFormat(text).text),
    weight,
  }));
  return { key: shortAnswerKey(typed, warn), feedback };
}

function answersIn(block: string, warn: Warn): Answer[] {
  const starts = answerStarts(masked(block), warn);
  if (starts.length > QUESTION_LIMITS.options) {
    skip('invalid-question', `It has more than ${QUESTION_LIMITS.options} answers.`);
  }
  if (starts.length === 0) return [readAnswer(`=${block}`, warn)];
  if (starts[0] > 0)
    skip('malformed-item', 'Each answer must start with = or ~. Write = in an answer as \\=.');
  return starts.map((start, index) =>
    readAnswer(block.slice(start, starts[index + 1]).trim(), warn),
  );
}

/** Where answers have a line each, an `=` in mid-line, as in `T(n) = n`, is text. */
function answerStarts(syntax: string, warn: Warn): number[] {
  const marks = Array.from(syntax.matchAll(/~=?|=/g), ({ index }) => index);
  const leading = Array.from(
    syntax.matchAll(/^[ \t]*(?=[=~])/gm),
    (match) => match.index + match[0].length,
  );
  const sharesLines = /\S[ \t]+(?:~|=[^\s=])/.test(syntax);
  if (leading.length > 1 && !sharesLines) return leading;
  const inText = (at: number) =>
    at > 0 && syntax[at] === '=' && /\S=\S|\s=\s/.test(syntax.slice(at - 1, at + 2));
  if (marks.filter((at) => syntax[at] === '=').length > 1 && marks.some(inText)) {
    warn(
      'ambiguous',
      'Each = was read as the start of a right answer. Write = in an answer as \\=.',
    );
  }
  return marks;
}

function readAnswer(written: string, warn: Warn): Answer {
  const [prefix = '', mark = '', percent] =
    /^(~=|[=~])\s*(?:%(-?\d+(?:[.,]\d+)?)%)?/.exec(written) ?? [];
  const rest = written.slice(prefix.length);
  // A sharp with nothing after it is a name, as in C#, and not empty feedback.
  const [text, feedback = ''] = /^[^#]*\b[A-G]#$/.test(rest) && !percent ? [rest] : cut(rest, '#');
  if (/\b[CF]$/.test(text) && /^[ ,/]/.test(feedback)) {
    warn(
      'ambiguous',
      `The # after ${quote(text)} was read as the start of feedback. Write it in an answer as \\#.`,
    );
  }
  const unweighted = mark.includes('=') ? FULL_MARKS : 0;
  return { mark, text, feedback, weight: percent ? Number(percent.replace(',', '.')) : unweighted };
}
