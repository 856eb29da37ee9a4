import type { XmlElement } from '@rgrove/parse-xml';
import { linksOf, pathOfType, readAll } from '../input/office-parts.js';
import { type Parts, refuseDamaged } from '../input/unzip.js';
import { attributeOf, childOf, childrenOf, type Fragment, fragmentsOf } from '../input/xml.js';
import { refuseFile } from '../item.js';
import type { RowPicture } from '../tables/types.js';
import { shifted } from '../text/shift.js';
import { builtInFormat } from './number-formats.js';
import { cellPictures, floatingPictures } from './pictures.js';

export interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly xml: string;
  /** The floating pictures, by the row in which each starts. */
  readonly pictures: ReadonlyMap<number, RowPicture[]>;
}

export interface Workbook {
  readonly sheets: readonly Sheet[];
  /** The texts that cells refer to by index. */
  readonly strings: readonly string[];
  /** The number format of each cell style. */
  readonly formats: readonly (string | undefined)[];
  /** The marks of the pictures that are placed in cells. */
  readonly cellPictures: readonly string[];
  /** Dates count from 1904, as on old Macs. */
  readonly from1904: boolean;
}

const BOOK = 'xl/workbook.xml';

export function openWorkbook(parts: Parts): Workbook {
  const book = parts.get(BOOK);
  if (book === undefined) {
    refuseFile(
      'unknown-format',
      'is a zip or a document, but not a whole .xlsx workbook, .docx document or QTI 1.2 package. Save it as .xlsx, .docx, CSV or plain text.',
    );
  }
  const links = linksOf(parts, BOOK);
  const partOfType = (type: string) => parts.get(pathOfType(links, type));
  const drawings = new Set<string>();
  const picturesOn = (sheet: string) => {
    const path = pathOfType(linksOf(parts, sheet), 'drawing');
    // A drawing belongs to one sheet, however many claim it.
    if (drawings.has(path)) return new Map();
    drawings.add(path);
    return floatingPictures(parts, path);
  };
  const paths = new Map(links.map(({ id, path }) => [id, path]));
  // By path, so that a part is read once however many sheets point at it.
  const names = new Map(
    readAll(
      book,
      'sheet',
      (sheet) =>
        [
          paths.get(attributeOf(sheet, 'id')) ?? '',
          {
            name: attributeOf(sheet, 'name').slice(0, 100),
            hidden: /hidden/i.test(attributeOf(sheet, 'state')),
          },
        ] as const,
    ),
  );
  return {
    sheets: [...names].map(([path, sheet]) => ({
      ...sheet,
      xml: parts.get(path) ?? refuseDamaged('a sheet is missing.'),
      pictures: picturesOn(path),
    })),
    strings: readAll(partOfType('sharedStrings'), 'si', richText),
    formats: cellFormats(partOfType('styles') ?? ''),
    cellPictures: cellPictures(parts),
    from1904: /date1904=["'](?:1|true)/.test(book),
  };
}

function cellFormats(styles: string): (string | undefined)[] {
  const section = (name: string): Fragment | undefined => {
    const [first] = fragmentsOf(styles, name);
    return first;
  };
  const idOf = (element: XmlElement) => Number(attributeOf(element, 'numfmtid'));
  const own = new Map(
    readAll(
      section('numfmts')?.source,
      'numfmt',
      (format) => [idOf(format), attributeOf(format, 'formatcode')] as const,
    ),
  );
  return readAll(section('cellxfs')?.source, 'xf', idOf).map(
    (id) => own.get(id) ?? builtInFormat(id),
  );
}

/** Joins a cell's runs of text, leaving out phonetic guides and all styles but raising and lowering. */
export function richText(element: XmlElement | undefined): string {
  return [element, ...childrenOf(element, 'r')].map(runText).join('');
}

function runText(run: XmlElement | undefined): string {
  const text = unescapeCell(
    childrenOf(run, 't')
      .map(({ text }) => text)
      .join(''),
  );
  const height = attributeOf(childOf(childOf(run, 'rpr'), 'vertalign'), 'val');
  if (height === 'superscript') return shifted(text, 'sup');
  return height === 'subscript' ? shifted(text, 'sub') : text;
}

/** Excel writes a control character as `_x000D_`. */
export function unescapeCell(text: string): string {
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}
