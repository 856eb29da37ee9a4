import { type Draft, quote, skip, skipKind, skipUnanswered, type Warn } from '../item.js';
import {
  earnsFullMarks,
  marked,
  matchKey,
  numberIn,
  numberKey,
  optionsKey,
  orderKey,
  pairIn,
  textKey,
  trueFalseKey,
  truthOf,
} from '../keys.js';
import { type DecimalMark, isCode, readNumber } from '../text/numbers.js';
import { keyword } from '../text/tidy.js';
import type { TableLayout } from '../types.js';
import { DITTO } from './body.js';
import { type Keyed, type KeyStyle, namedOptions } from './key-style.js';

/** The cells of a row that bear on how it is answered. */
export interface AnswerCells extends Keyed {
  readonly style: KeyStyle;
  readonly layout: TableLayout;
  readonly type: string;
  readonly modelAnswer: string;
  readonly wrong: readonly string[];
  readonly accepted: readonly string[];
  readonly tolerance: string;
  readonly decimal: DecimalMark;
}

const TYPES = [
  ['choice', /^(?:(?:single|multiple|multi)?choice|single|multiple|mcq?)$/],
  ['multi', /^(?:multi|checkbox|multi(?:ple)?(?:select|answers?|response))$/],
  ['truth', /^(?:true(?:or)?false|tf|boolean)$/],
  ['text', /^(?:text|typed|typing|shortanswer|fillin(?:the)?blanks?)$/],
  ['number', /^(?:number|numeric(?:al)?)$/],
  ['match', /^match(?:ing)?$/],
  ['order', /^order(?:ing)?$/],
  ['open', /^(?:open(?:ended)?|essay)$/],
  ['unsupported', /^(?:poll|survey|draw|reorder|cloze|draganddrop|dropdown|wordcloud)$/],
] as const;

type RowType = (typeof TYPES)[number][0];

export function readRowKey(row: AnswerCells, warn: Warn): Draft {
  const type = typeOf(row.type, warn);
  const { key, options, wrong, accepted, layout, modelAnswer } = row;
  const answer = key.join(', ');
  const texts = options.map(({ text }) => text);
  // A key beside them would mean that the options are not written as pairs, or not in their right order.
  if (type === 'match' && answer === '' && texts.some((text) => pairIn(text).left))
    return matchKey(texts.map(pairIn));
  if (type === 'order' && answer === '') return orderKey(texts);
  if (type === 'match' || type === 'order')
    skip(
      'unsupported-kind',
      'Leave its answer empty. Write pairs as “left -> right”, or things to order in their right order, one in each option.',
    );
  if (type === 'unsupported') skipKind(row.type.trim());
  // Socrative marks an open-ended question itself if it is given the answers.
  if (type === 'text' || (type === 'open' && layout === 'socrative' && options.length > 0)) {
    // Where the answer column is for positions, the accepted answers are all in the options.
    return textKey([
      ...(layout === 'table' || options.length === 0 ? key : []),
      ...texts,
      ...accepted,
    ]);
  }
  if (type === 'open' || (!type && modelAnswer !== '' && answer === '' && options.length === 0))
    return {
      kind: 'open',
      modelAnswer: [modelAnswer, ...key, ...texts].filter(Boolean).join('\n'),
    };
  if (answer === '') return starredKey(texts);
  if (type === 'number') return readNumberKey(row, warn);
  if (options.length > 0) return readOptionsKey(row, type, warn);
  if (wrong.length > 0) {
    return optionsKey(type === 'multi' ? 'multi' : 'choice', [
      ...key.map((text) => marked(text, true)),
      ...wrong.map((text) => marked(text, false)),
    ]);
  }
  if (type === 'truth') {
    const truth = truthOf(keyword(answer)) ?? TRUTHS.get(keyword(answer));
    return trueFalseKey(truth ?? skip('no-answer', `${quote(answer)} is neither true nor false.`));
  }
  if (type !== undefined || row.byPosition) skip('malformed-item', 'The question has no options.');
  if (DITTO.test(answer))
    warn('ambiguous', 'The answer is a quote mark. If it means “as above”, write the answer out.');
  const isNumber =
    key.length === 1 &&
    accepted.length === 0 &&
    !isCode(answer) &&
    readNumber(answer) !== undefined;
  return row.tolerance !== '' || isNumber
    ? readNumberKey(row, warn)
    : textKey([...key, ...accepted]);
}

const TRUTHS = new Map([
  ...'1 yes y verdadero verdadeiro vrai wahr richtig vero waar'
    .split(' ')
    .map((word) => [word, true] as const),
  ...'0 no n falso faux falsch onwaar'.split(' ').map((word) => [word, false] as const),
]);

/** With no key, a star may mark the right option. */
function starredKey(texts: readonly string[]): Draft {
  const star = /^\*\s*(?=[^*]+$)/;
  const options = texts.map((text) => marked(text.replace(star, ''), star.test(text)));
  const count = options.filter(earnsFullMarks).length;
  return count === options.length
    ? skipUnanswered()
    : optionsKey(count > 1 ? 'multi' : 'choice', options);
}

function typeOf(written: string, warn: Warn): RowType | undefined {
  const name = keyword(written).replace(/[ /-]/g, '');
  const type = TYPES.find(([, names]) => names.test(name))?.[0];
  if (!type && name !== '')
    warn('ignored', `The type ${quote(written)} is unknown, so the answers decided it.`);
  return type;
}

function readNumberKey({ key, tolerance, decimal }: AnswerCells, warn: Warn): Draft {
  return numberKey(
    numberIn(key.join(', '), warn, decimal),
    numberIn(tolerance || '0', warn, decimal),
  );
}

function readOptionsKey(row: AnswerCells, type: RowType | undefined, warn: Warn): Draft {
  const right = namedOptions(row, row.style, warn);
  // Kahoot and Blooket take any one of several keys.
  const needsAll = right.size > 1 && row.layout !== 'kahoot' && row.layout !== 'blooket';
  // Socrative's one type of choice takes several answers, and needs them all.
  const open = type === undefined || row.layout === 'socrative';
  const kind = type === 'multi' || (open && needsAll) ? 'multi' : 'choice';
  return optionsKey(kind, [
    ...row.options.map((option) => marked(option.text, right.has(option))),
    ...row.wrong.map((text) => marked(text, false)),
  ]);
}
