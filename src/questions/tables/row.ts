import type { Draft, Warn } from '../item.js';
import { readLevel, withTags } from '../labels.js';
import {
  dropAttachedPicture,
  essentialText,
  explanationText,
  guessMarkup,
} from '../text/markup.js';
import type { DecimalMark } from '../text/numbers.js';
import { keyword, tidy } from '../text/tidy.js';
import type { Cells, Field, Header, OptionColumn } from './headings.js';
import { readRowKey } from './row-key.js';
import type { Row } from './types.js';

/** The question in one row of a table. */
export function readRow(
  { cells, pictured }: Row,
  header: Header,
  decimal: DecimalMark,
  warn: Warn,
): Draft {
  const field = (name: Field) => cells.get(header.fields.get(name) ?? -1) ?? '';
  const markup = guessMarkup(field('prompt'), [...cells.values()]);
  if (markup !== 'plain')
    warn('ambiguous', 'The row seems to hold HTML, which was turned into text.');
  const shown = (written: string) => tidy(essentialText(written, markup));
  const filled = (columns: readonly OptionColumn[]) =>
    columns
      .map(({ column, position }) => ({ position, text: shown(cells.get(column) ?? '') }))
      .filter(({ text }) => text !== '');

  const prompt = shown(field('prompt'));
  if (/^(?:grand )?totals?$/i.test(prompt)) warn('ambiguous', 'This may be a row of totals.');
  const typing = header.layout === 'blooket' && isTyping(cells, header);
  const key = readRowKey(
    {
      layout: header.layout,
      type: typing ? 'text' : field('type'),
      answer: shown(field('answer')),
      options: filled(header.options),
      wrong: filled(header.wrong).map(({ text }) => text),
      tolerance: field('tolerance'),
      decimal,
    },
    warn,
  );
  if (pictured || field('picture') !== '') dropAttachedPicture(prompt, warn);
  const tagged = withTags({}, field('tags').split(/[,;]/), warn);
  return {
    id: field('id'),
    topic: field('topic') || tagged.topic,
    level: readLevel(field('level'), warn) ?? tagged.level,
    prompt,
    ...key,
    explanation: explanationText(field('explanation'), markup, warn),
  };
}

/** Blooket marks a typed answer in a column with no name. */
function isTyping(cells: Cells, header: Header): boolean {
  return [...cells].some(
    ([column, text]) => !header.cells.has(column) && keyword(text) === 'typing',
  );
}
