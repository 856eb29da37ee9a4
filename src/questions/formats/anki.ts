import type { Source } from '../item.js';
import { tableByPreset } from '../tables/find.js';
import { openTables } from '../tables/table.js';
import type { Row } from '../tables/types.js';
import { keyword } from '../text/tidy.js';
import type { ColumnRole, TableOptions } from '../types.js';
import { csvRows } from './csv.js';

const SEPARATORS = { tab: '\t', pipe: '|', semicolon: ';', comma: ',', colon: ':', space: ' ' };
const HEADER = /^\s*(?:#.*\n\s*){1,50}/;

export function looksLikeAnki(text: string): boolean {
  const setting = /^\s*#(?:separator|html|columns|(?:guid|notetype|deck|tags)(?: column)?) ?:/im;
  return setting.test(HEADER.exec(text.slice(0, 5000))?.[0] ?? '');
}

/** The first of Anki's separators that is on most lines, as Anki too takes the first that it finds. */
function separatorIn(notes: string): string {
  const lines = notes
    .slice(0, 8192)
    .replace(/&#?\w+;|\{\{.*?\}\}|<[^<>]*>/g, '')
    .trim()
    .split(/\n+/);
  const isUsual = (mark: string) =>
    lines.filter((line) => line.includes(mark)).length * 2 >= lines.length;
  return Object.values(SEPARATORS).slice(0, -1).find(isUsual) ?? '\t';
}

/** Anki's "Notes in Plain Text": lines of settings, and then a note's fields on each row. */
export function openAnki(text: string, options: TableOptions): Source {
  const head = HEADER.exec(text)?.[0] ?? '';
  const setting = (name: string) => new RegExp(`^ *#${name} ?:(.*)`, 'im').exec(head)?.[1] ?? '';
  const written = setting('separator');
  const separator =
    Object.entries(SEPARATORS).find(
      ([name, mark]) => name === keyword(written) || mark === written,
    )?.[1] ?? separatorIn(text.slice(head.length));
  const names = setting('columns').split(separator).map(keyword);
  const named = (name: string) => names.findIndex((own) => new RegExp(`^(?:${name})$`).test(own));
  const taken = ['guid', 'notetype', 'deck', 'tags'].map((name) =>
    setting(`${name} column`) ? Number(setting(`${name} column`)) - 1 : named(name),
  );
  taken.push(named('front|question|text'), named('back|answer'));
  // A side that has no name is the first column left over.
  for (const side of [4, 5].filter((at) => taken[at] < 0))
    taken[side] = [0, 1, 2, 3, 4, 5].findIndex((column) => !taken.includes(column));
  const order: ColumnRole[] = ['id', 'ignored', 'topic', 'tags', 'prompt', 'answer'];
  const roles = new Map(order.map((role, at) => [taken[at], role]));
  roles.delete(-1);
  const [, , deck, tags] = taken;
  const deckName = (path: string) => path.replace(/^.*::/, '');

  function* rows(): Iterable<Row> {
    const first = head.split('\n').length;
    for (const row of csvRows(text, separator)) {
      const cells = new Map(row.cells);
      const isComment = cells.size === 1 && cells.get(0)?.startsWith('#');
      if (row.line < first || isComment) continue;
      if (cells.has(deck)) cells.set(deck, deckName(cells.get(deck) ?? ''));
      if (cells.has(tags)) cells.set(tags, cells.get(tags)?.replace(/ +/g, ',') ?? '');
      yield { ...row, cells };
    }
  }
  const markup = keyword(setting('html')) === 'true' ? 'html' : undefined;
  const labels = {
    topic: deckName(setting('deck')).trim() || undefined,
    tags: setting('tags').split(' ', 100),
  };
  const table = tableByPreset({ rows, decimal: '.', markup, labels }, roles, options);
  return { ...openTables([table], 'csv', options), format: 'anki' };
}
