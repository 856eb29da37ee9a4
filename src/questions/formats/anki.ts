import type { Source } from '../item.js';
import { tableByPreset } from '../tables/find.js';
import { openTables } from '../tables/table.js';
import type { Row } from '../tables/types.js';
import { keyword } from '../text/tidy.js';
import type { ColumnRole, TableOptions } from '../types.js';
import { csvRows } from './csv.js';

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
const SETTINGS = /^\s*(?:#[\w ]{1,30}:.*\n\s*){1,20}/;

export function looksLikeAnki(text: string): boolean {
  return /^\s*#(?:separator|html|(?:guid|notetype|deck|tags) column) ?:/i.test(text);
}

/** Anki's "Notes in Plain Text": lines of settings, and then a note's fields on each row. */
export function openAnki(text: string, options: TableOptions): Source {
  const head = SETTINGS.exec(text)?.[0] ?? '';
  const setting = (name: string) => new RegExp(`#${name} ?:(.*)`, 'i').exec(head)?.[1] ?? '';
  const written = setting('separator');
  const separator =
    [...SEPARATORS].find(([name, mark]) => name === keyword(written) || mark === written)?.[1] ??
    '\t';
  const [guid, noteType, deck, tags] = ['guid', 'notetype', 'deck', 'tags'].map(
    (name) => Number(setting(`${name} column`)) - 1,
  );
  const [front, back] = [0, 1, 2, 3, 4, 5].filter(
    (column) => ![guid, noteType, deck, tags].includes(column),
  );
  const roles = new Map<number, ColumnRole>([
    [guid, 'id'],
    [noteType, 'ignored'],
    [deck, 'topic'],
    [tags, 'tags'],
    [front, 'prompt'],
    [back, 'answer'],
  ]);
  roles.delete(-1);

  function* rows(): Iterable<Row> {
    const first = head.split('\n').length;
    for (const row of csvRows(text, separator)) {
      if (row.line < first) continue;
      const cells = new Map(row.cells);
      const change = (column: number, from: RegExp, to: string) => {
        const cell = cells.get(column);
        if (cell) cells.set(column, cell.replace(from, to));
      };
      change(deck, /^.*::/, '');
      change(tags, / +/g, ',');
      for (const side of [front, back]) change(side, /\[sound:[^[\]]*\]/g, '<audio></audio>');
      const cloze = /\{\{c\d+::/.test(cells.get(front) ?? '');
      yield { ...row, cells, unsupported: cloze ? 'cloze' : undefined };
    }
  }
  const markup = keyword(setting('html')) === 'true' ? 'html' : undefined;
  const table = tableByPreset({ rows, decimal: '.', markup }, roles, options);
  return { ...openTables([table], 'csv', options), format: 'anki' };
}
