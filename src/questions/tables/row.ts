import type { Draft, Warn } from '../item.js';
import { readLevel, withTags } from '../labels.js';
import { MAX_ITEM_LENGTH } from '../limits.js';
import {
  dropAttachedPicture,
  essentialText,
  explanationText,
  guessMarkup,
} from '../text/markup.js';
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

/** The question in one row of a table. */
export function readRow({ row, plan }: BodyRow, grid: Grid, style: KeyStyle, warn: Warn): Draft {
  const cellsOf = (role: ColumnRole) =>
    plan.columnsOf(role).flatMap((column) => row.cells.get(column) ?? []);
  const field = (role: ColumnRole) => cellsOf(role).join('\n\n');
  const markup = grid.markup ?? guessMarkup(field('prompt'), [...row.cells.values()]);
  if (markup !== 'plain' && !grid.markup)
    warn('ambiguous', 'The row seems to hold HTML, which was turned into text.');
  const shown = (written: string) => tidy(essentialText(written, markup));

  const asked = shown(field('prompt'));
  const prompt = asked && [shown(field('passage')), asked].filter(Boolean).join('\n\n');
  if (/^(?:grand )?totals?$/i.test(prompt)) warn('ambiguous', 'This may be a row of totals.');
  const modelAnswer = explanationText(field('modelAnswer'), markup, warn);
  const key = readRowKey(
    {
      ...keyedIn({ row, plan }, shown),
      style,
      layout: plan.layout,
      type: plan.layout === 'blooket' && isTyping({ row, plan }) ? 'text' : field('type'),
      wrong: plan
        .columnsOf('wrong')
        .flatMap((column) => plan.listIn(row, column))
        .map(shown)
        .filter(Boolean),
      modelAnswer,
      tolerance: field('tolerance'),
      decimal: grid.decimal,
    },
    warn,
  );
  if (row.pictured || field('picture') !== '') dropAttachedPicture(prompt, warn);
  const tags = plan.columnsOf('tags').flatMap((column) => keyIn(row, column));
  const tagged = withTags({}, tags.join().split(/[,;]/), warn);
  return {
    id: field('id'),
    topic: cellsOf('topic')[0] ?? tagged.topic,
    level: readLevel(field('level'), warn) ?? tagged.level,
    prompt,
    ...key,
    explanation: [
      explanationText(field('explanation'), markup, warn),
      key.kind === 'open' ? '' : modelAnswer,
    ]
      .filter(Boolean)
      .join('\n\n'),
  };
}

/** Blooket marks a typed answer in a column with no name. */
function isTyping({ row, plan }: BodyRow): boolean {
  return [...row.cells].some(
    ([column, text]) => !plan.header?.cells.has(column) && keyword(text) === 'typing',
  );
}
