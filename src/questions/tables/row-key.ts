import { type Draft, quote, skip, skipKind, skipUnanswered, type Warn } from '../item.js';
import {
  marked,
  numberIn,
  numberKey,
  optionsKey,
  textKey,
  trueFalseKey,
  truthOf,
} from '../keys.js';
import { type DecimalMark, isCode, readNumber } from '../text/numbers.js';
import { keyword } from '../text/tidy.js';
import type { SheetLayout } from '../types.js';
import { namedOptions, type Option } from './named-options.js';

/** The cells of a row that bear on how it is answered. */
export interface AnswerCells {
  readonly layout: SheetLayout;
  readonly type: string;
  readonly answer: string;
  readonly options: readonly Option[];
  readonly wrong: readonly string[];
  readonly tolerance: string;
  readonly decimal: DecimalMark;
}

const TYPES = [
  ['choice', /^(?:(?:single|multiple|multi)?choice|single|mcq?)$/],
  ['multi', /^(?:multi|checkbox|multi(?:ple)?(?:select|answers?|response))$/],
  ['truth', /^(?:true(?:or)?false|tf|boolean)$/],
  ['text', /^(?:text|typed|typing|shortanswer|fillin(?:the)?blanks?)$/],
  ['number', /^(?:number|numeric(?:al)?)$/],
  ['open', /^(?:open(?:ended)?|essay)$/],
  [
    'unsupported',
    /^(?:poll|survey|draw|match(?:ing)?|cloze|(?:re)?order(?:ing)?|draganddrop|dropdown|wordcloud)$/,
  ],
] as const;

type RowType = (typeof TYPES)[number][0];

export function readRowKey(row: AnswerCells, warn: Warn): Draft {
  const type = typeOf(row.type, warn);
  const { answer, options, wrong } = row;
  if (type === 'unsupported') skipKind(row.type.trim());
  if (type === 'open') return { kind: 'open' };
  if (type === 'text') {
    // Where the answer column is for positions, the accepted answers are all in the options.
    const own = row.layout === 'table' || options.length === 0 ? [answer] : [];
    return textKey([...own, ...options.map(({ text }) => text)]);
  }
  if (answer === '') skipUnanswered();
  if (type === 'number') return readNumberKey(row, warn);
  if (options.length > 0) return readOptionsKey(row, type, warn);
  if (wrong.length > 0) {
    return optionsKey('choice', [
      marked(answer, true),
      ...wrong.map((text) => marked(text, false)),
    ]);
  }
  if (type === 'truth') {
    return trueFalseKey(
      truthOf(keyword(answer)) ?? skip('no-answer', `${quote(answer)} is neither true nor false.`),
    );
  }
  if (type !== undefined || keyedByPosition(row))
    skip('malformed-item', 'The question has no options.');
  const numeric = row.tolerance !== '' || (!isCode(answer) && readNumber(answer) !== undefined);
  return numeric ? readNumberKey(row, warn) : textKey([answer]);
}

const keyedByPosition = ({ layout }: AnswerCells) => layout !== 'table' && layout !== 'gimkit';

function typeOf(written: string, warn: Warn): RowType | undefined {
  const name = keyword(written).replace(/[ /-]/g, '');
  const type = TYPES.find(([, names]) => names.test(name))?.[0];
  if (!type && name !== '')
    warn('ignored', `The type ${quote(written)} is unknown, so the answers decided it.`);
  return type;
}

function readNumberKey({ answer, tolerance, decimal }: AnswerCells, warn: Warn): Draft {
  return numberKey(numberIn(answer, warn, decimal), numberIn(tolerance || '0', warn, decimal));
}

function readOptionsKey(row: AnswerCells, type: RowType | undefined, warn: Warn): Draft {
  const right = namedOptions(row.answer, row.options, keyedByPosition(row), warn);
  // Kahoot and Blooket take any one of several keys.
  const needsAll = right.size > 1 && row.layout !== 'kahoot' && row.layout !== 'blooket';
  const kind = type === 'multi' || (type === undefined && needsAll) ? 'multi' : 'choice';
  return optionsKey(kind, [
    ...row.options.map((option) => marked(option.text, right.has(option))),
    ...row.wrong.map((text) => marked(text, false)),
  ]);
}
