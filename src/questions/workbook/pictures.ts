import { decodeHTMLStrict } from 'entities/decode';
import { linksOf } from '../input/office-parts.js';
import type { Parts } from '../input/unzip.js';
import { fragmentsOf } from '../input/xml.js';
import type { Row, RowPicture } from '../tables/types.js';
import { pictureMark, UNSHOWN } from '../text/marks.js';

/** A picture, a chart or an equation. Plain shapes and text boxes are a template's decoration. */
const SHOWS_SOMETHING = /<(?:\w{1,30}:)?(?:pic|graphicFrame|oMath)[\s>]/;

const firstIn = (xml: string, pattern: RegExp) => pattern.exec(xml)?.[1] ?? '';

function markerOf(parts: Parts, path: string): (link: string, alt?: string) => string {
  const targets = new Map(linksOf(parts, path).map((link) => [link.id, link.path]));
  return (link, alt) => (targets.has(link) ? pictureMark(`@@/${targets.get(link)}`, alt) : UNSHOWN);
}

/** The pictures that float over a sheet, by the row in which each starts, counted from 1. */
export function floatingPictures(parts: Parts, drawing: string): Map<number, RowPicture[]> {
  const markOf = markerOf(parts, drawing);
  const rows = new Map<number, RowPicture[]>();
  for (const anchor of ['onecellanchor', 'twocellanchor']) {
    for (const { source } of fragmentsOf(parts.get(drawing) ?? '', anchor)) {
      if (!SHOWS_SOMETHING.test(source)) continue;
      const line = Number(firstIn(source, /[<:]row>\s{0,9}(\d{1,9})/)) + 1;
      const column = Number(firstIn(source, /[<:]col>\s{0,9}(\d{1,9})/));
      const mark = markOf(
        firstIn(source, /:embed="([^"]*)/),
        decodeHTMLStrict(firstIn(source, /\sdescr="([^"]*)/)),
      );
      rows.set(line, [...(rows.get(line) ?? []).slice(0, 100), { column, mark }]);
    }
  }
  return rows;
}

/** The mark of each picture that is placed in a cell, by the cell's `vm` less one. Four lists lead to its file. */
export function cellPictures(parts: Parts): string[] {
  const listed = (path: string, pattern: RegExp) =>
    Array.from((parts.get(path) ?? '').matchAll(pattern), (match) => match[1]);
  const relations = 'xl/richdata/richvaluerel.xml';
  const markOf = markerOf(parts, relations);
  const marks = listed(relations, /:id="([^"]*)/g).map((link) => markOf(link));
  const values = listed('xl/richdata/rdrichvalue.xml', /<rv[^<>]*><v>(\d*)/g);
  const blocks = listed('xl/metadata.xml', /rvb i="(\d+)/g);
  const cells = (parts.get('xl/metadata.xml') ?? '').split('<valueMetadata').at(-1) ?? '';
  return Array.from(
    cells.matchAll(/<rc [^<>]*v="(\d+)/g),
    ([, block]) => marks[Number(values[Number(blocks[Number(block)])])],
  );
}

/** Gives each row its floating pictures, and adds the rows that hold nothing else. */
export function* withPictures(
  rows: Iterable<Row>,
  floating: ReadonlyMap<number, RowPicture[]>,
  sheet: string,
): Iterable<Row> {
  const lines = [...floating.keys()].sort((a, b) => b - a);
  const bare = (line = 0): Row => ({
    line,
    row: line,
    sheet,
    cells: new Map(),
    pictures: floating.get(line),
  });
  for (const row of rows) {
    while (lines[lines.length - 1] < row.line) yield bare(lines.pop());
    if (lines.at(-1) !== row.line) yield row;
    else
      yield { ...row, pictures: [...(row.pictures ?? []), ...(bare(lines.pop()).pictures ?? [])] };
  }
  yield* lines.reverse().map(bare);
}
