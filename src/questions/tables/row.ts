import { readAnkiCloze } from '../formats/cloze.js';
import { type Draft, quote, type Warn } from '../item.js';
import { readLevel, withTags } from '../labels.js';
import { MAX_ITEM_LENGTH } from '../limits.js';
import { pictureMark, UNSHOWN } from '../text/marks.js';
import { formatOf, guessMarkup, markupNamed, toText } from '../text/markup.js';
import { keyword, tidy } from '../text/tidy.js';
import type { ColumnRole } from '../types.js';
import type { BodyRow } from './body.js';
import { keyedByPosition } from './columns/headings.js';
import { keyIn } from './columns/shape.js';
import type { Keyed, KeyStyle } from './key-style.js';
import type { Key } from './named-options.js';
import { readRowKey } from './row-key.js';
import type { Grid } from './types.js';

/** The row's key and options, with each text passed through `shown`. */
export function keyedIn({ row, plan }: BodyRow, shown = roughly): Keyed {
  const own = plan.options.map(({ column, position, name }) => ({
    position,
    name,
    text: row.cells.get(column) ?? '',
  }));
  const listed = plan
    .columnsOf('options')
    .flatMap((column) => plan.listIn(row, column))
    .map((text, at) => ({ position: own.length + at + 1, text }));
  return {
    key: keyOf({ row, plan })
      .map((text) => shown(text))
      .filter(Boolean),
    options: [...own, ...listed]
      .map((option) => ({ ...option, text: shown(option.text) }))
      .filter(({ text }) => text !== ''),
    byPosition: keyedByPosition(plan.layout),
  };
}

/** A key may take several columns, and may be a yes or a no for each option. */
function keyOf({ row, plan }: BodyRow): Key {
  const columns = plan.columnsOf('answer');
  const marks = columns.map((column) => keyword(row.cells.get(column) ?? ''));
  const flags =
    columns.length > 1 &&
    columns.length === plan.options.length &&
    marks.every((mark) => YES.test(mark) || NO.test(mark));
  return flags
    ? plan.options
        .filter((_, at) => YES.test(marks[at]))
        .map(({ position }) => `Option ${position}`)
    : columns.flatMap((column) => keyIn(row, column));
}

const YES = /^(?:true|yes|y|1|x)$/;
const NO = /^(?:false|no|n|0|)$/;

const roughly = (text: string) => tidy(text.slice(0, MAX_ITEM_LENGTH));

const SOUND = /\[sound:[^[\]]*\]/g;

/** An Anki card makes sense without a recording that stands beside its text. */
function withoutSound(text: string, warn: Warn): string {
  const words = text.replace(SOUND, '');
  if (words !== text) warn('ignored', 'A sound was left out.');
  return words !== text && words.trim() === '' ? UNSHOWN : words;
}

/** The question in one row of a table. */
export function readRow({ row, plan }: BodyRow, grid: Grid, style: KeyStyle, warn: Warn): Draft {
  const cellsOf = (role: ColumnRole) =>
    plan.columnsOf(role).flatMap((column) => row.cells.get(column) ?? []);
  const field = (role: ColumnRole) => cellsOf(role).join('\n\n');
  const stated = markupNamed(keyword(field('format'))) ?? grid.markup;
  const markup = stated ?? guessMarkup(field('prompt'), [...row.cells.values()]);
  if (markup !== 'plain' && !stated)
    warn('ambiguous', 'The row seems to hold HTML, which was turned into text.');
  const shown = (written: string) => tidy(withoutSound(toText(written, markup), warn));
  const listed = (role: ColumnRole) =>
    plan
      .columnsOf(role)
      .flatMap((column) => plan.listIn(row, column))
      .map(shown)
      .filter(Boolean);

  let [asked, keyed] = [shown(field('prompt')), keyedIn({ row, plan }, shown)];
  // Whichever side of a card has the gap is the prompt.
  const isReversed =
    !plan.hasOptions &&
    /\p{L}.*___|___.*\p{L}/u.test(keyed.key.join().slice(0, 1000)) &&
    !/___|\?$/.test(asked);
  if (isReversed) [asked, keyed] = [keyed.key.join(), { ...keyed, key: [asked] }];
  if (/^(?:grand )?totals?$/i.test(asked)) warn('ambiguous', 'This may be a row of totals.');
  const cloze = plan.hasOptions ? undefined : readAnkiCloze(asked);
  const modelAnswer = shown(field('modelAnswer'));
  const isTyped = plan.layout === 'blooket' && isTyping({ row, plan });
  const type = isTyped ? 'text' : plan.trueOrFalse ? 'true/false' : field('type');
  const answers = {
    wrong: listed('wrong'),
    accepted: listed('accepted'),
    modelAnswer,
    tolerance: field('tolerance'),
  };
  const key =
    cloze ??
    readRowKey(
      { ...keyed, ...answers, style, type, layout: plan.layout, decimal: grid.decimal },
      warn,
    );

  const pictures = cellsOf('picture').map((cell) => {
    if (/^\s*(?:https?:|data:image\/)|\.\w{3,4}\s*$/i.test(cell)) return pictureMark(cell);
    warn('ignored', `${quote(cell)} is not the name or the address of a picture.`);
    return '';
  });
  const prompt =
    asked && [shown(field('passage')), cloze?.prompt ?? asked].filter(Boolean).join('\n\n');
  const tags = plan.columnsOf('tags').flatMap((column) => keyIn(row, column));
  const tagged = withTags(
    { topic: grid.labels?.topic },
    [...tags.join().split(/[,;]/), ...(grid.labels?.tags ?? [])],
    warn,
  );
  const notes = [
    shown(field('explanation')),
    key.kind === 'open' ? '' : modelAnswer,
    ...(cloze ? keyed.key : []),
  ];
  return {
    id: field('id'),
    topic: cellsOf('topic')[0] ?? tagged.topic,
    level: readLevel(field('level'), warn) ?? tagged.level,
    ...key,
    prompt: prompt + pictures.join(''),
    format: formatOf(markup),
    explanation: notes.filter(Boolean).join('\n\n'),
  };
}

/** Blooket marks a typed answer in a column with no name. */
function isTyping({ row, plan }: BodyRow): boolean {
  return [...row.cells].some(
    ([column, text]) => !plan.header?.cells.has(column) && keyword(text) === 'typing',
  );
}
