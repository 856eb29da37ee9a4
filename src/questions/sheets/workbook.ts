import type { XmlElement } from '@rgrove/parse-xml';
import { refuseFile, Skip } from '../item.js';
import { checkCount } from '../limits.js';
import { attributeOf, childrenOf, type Fragment, fragmentsOf, parseElement } from '../xml.js';
import { BUILT_IN_FORMATS } from './number-formats.js';
import { refuseDamaged, unzipXml } from './unzip.js';

export interface Workbook {
  readonly sheets: readonly { readonly name: string; readonly xml: string }[];
  /** The texts that cells refer to by index. */
  readonly strings: readonly string[];
  /** The number format of each cell style. */
  readonly formats: readonly (string | undefined)[];
  /** Dates count from 1904, as on old Macs. */
  readonly from1904: boolean;
}

const MAX_ENTRIES = 1_000_000;

export function openWorkbook(zip: Uint8Array): Workbook {
  const parts = unzipXml(zip);
  const book = parts.get('xl/workbook.xml');
  if (book === undefined) {
    refuseFile(
      'unknown-format',
      'is a zip or a document, but not a whole .xlsx workbook. Save it as .xlsx, CSV or plain text.',
    );
  }
  const links = readAll(parts.get('xl/_rels/workbook.xml.rels'), 'relationship', (link) => {
    const target = attributeOf(link, 'target').toLowerCase();
    const path = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
    return { id: attributeOf(link, 'id'), type: attributeOf(link, 'type'), path };
  });
  const partOfType = (type: string) =>
    parts.get(links.find((link) => link.type.endsWith(type))?.path ?? '');
  const paths = new Map(links.map(({ id, path }) => [id, path]));
  // By path, so that a part is read once however many sheets point at it.
  const names = new Map(
    readAll(
      book,
      'sheet',
      (sheet) =>
        [
          paths.get(attributeOf(sheet, 'id')) ?? '',
          attributeOf(sheet, 'name').slice(0, 100),
        ] as const,
    ),
  );
  return {
    sheets: [...names].map(([path, name]) => ({
      name,
      xml: parts.get(path) ?? refuseDamaged('a sheet is missing.'),
    })),
    strings: readAll(partOfType('/sharedStrings'), 'si', richText),
    formats: cellFormats(partOfType('/styles') ?? ''),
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
    (id) => own.get(id) ?? BUILT_IN_FORMATS[id],
  );
}

function readAll<Entry>(
  xml: string | undefined,
  name: string,
  read: (element: XmlElement) => Entry,
): Entry[] {
  return Array.from(fragmentsOf(xml ?? '', name), (fragment, index) => {
    checkCount(index + 1, MAX_ENTRIES, 'texts or styles');
    return read(parsePart(fragment));
  });
}

/** Programs write a workbook's XML, so a flaw in it is damage to the file and no typing mistake. */
export function parsePart(fragment: Fragment): XmlElement {
  try {
    return parseElement(fragment);
  } catch (thrown) {
    if (thrown instanceof Skip) refuseDamaged(thrown.message);
    throw thrown;
  }
}

/** Joins a cell's runs of text, leaving out their styles and phonetic guides. */
export function richText(element: XmlElement | undefined): string {
  const runs = [element, ...childrenOf(element, 'r')].flatMap((run) => childrenOf(run, 't'));
  return unescapeCell(runs.map((run) => run.text).join(''));
}

/** Excel writes a control character as `_x000D_`. */
export function unescapeCell(text: string): string {
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}
