import { looksLikeAnki, openAnki } from './formats/anki.js';
import { cardGrids } from './formats/cards.js';
import { csvGrids } from './formats/csv.js';
import { countGiftKeys, giftItems } from './formats/gift/gift.js';
import { looksLikeJson, openJson } from './formats/json/json.js';
import { aikenItems, countAikenKeys, countStars, starredItems } from './formats/lettered.js';
import { countTicks, markdownItems } from './formats/markdown.js';
import { looksLikeXml, moodleItems } from './formats/moodle.js';
import { looksLikeQti, openQti } from './formats/qti/documents.js';
import { DOCUMENT, readWord } from './formats/word.js';
import type { Decoded } from './input/decode.js';
import type { Content } from './input/load.js';
import { unzip } from './input/unzip.js';
import { type Item, notice, refuseFile, type Source } from './item.js';
import { checkPieces } from './limits.js';
import { NEEDED_COLUMNS } from './tables/columns/headings.js';
import { bestTable, isEven, tableByHeadings, tableByShape } from './tables/find.js';
import { openTables } from './tables/table.js';
import type { Grid } from './tables/types.js';
import { countMatches, lineFinder } from './text/lines.js';
import type { TableOptions } from './types.js';
import { openXlsx } from './workbook/xlsx.js';

/** Tells the format from the content. */
export async function open(content: Content, options: TableOptions): Promise<Source> {
  if ('text' in content) return openText(content, options);
  const zip = unzip(content.zip);
  if (zip.xml.has(DOCUMENT)) {
    const { text, findFile } = await readWord(zip);
    return { ...openText({ text }, options), format: 'docx', findFile };
  }
  if ([...zip.xml.values()].some(looksLikeQti)) return openQti(zip);
  for (const xml of zip.xml.values()) refuseLaterQti(xml);
  return openXlsx(zip, options);
}

function refuseLaterQti(xml: string): void {
  if (
    !/^\s*</.test(xml) ||
    !/<(?:\w+:|qti-)?assessment-?(?:Item|Test)[\s>]/i.test(xml.slice(0, 2000))
  )
    return;
  refuseFile(
    'unknown-format',
    'is QTI 2 or later, which cannot be read. Export it as QTI 1.2, Moodle XML, GIFT or CSV instead.',
  );
}

function openText({ text: written, doubtful }: Decoded, options: TableOptions): Source {
  if (isBinary(written))
    refuseFile('unknown-format', 'is not text, a workbook, a Word document or a QTI zip.');
  checkPieces(written, '\n', 'lines');
  checkPieces(written, '\r', 'lines');
  const text = unfenced(written.replace(/^\uFEFF+/, '').replace(/\r\r\n|\r\n?/g, '\n'));
  if (text.trim() === '') refuseFile('no-questions', 'is empty, so it has no questions.');
  const source = recognise(text, options);
  return { ...source, items: withEncodingDoubt(source.items, { text, doubtful }) };
}

/** Text may hold a stray control character, but not one in every twenty. */
function isBinary(text: string): boolean {
  const start = text.slice(0, 4096).replace(/\0+$/, '');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being counted
  const controls = start.match(/[\0-\x08\x0E-\x19]/g)?.length ?? 0;
  return controls > 2 + start.length / 20;
}

function recognise(text: string, options: TableOptions): Source {
  if (looksLikeQti(text)) return openQti({ xml: new Map([['', text]]), pictures: new Map() });
  refuseLaterQti(text);
  if (looksLikeXml(text)) return { format: 'moodle-xml', items: moodleItems(text) };
  if (looksLikeJson(text)) return openJson(text, options);
  if (looksLikeAnki(text)) return openAnki(text, options);
  const grids = csvGrids(text);
  const headed = bestTable(grids, tableByHeadings, options);
  if (headed) return openTables([headed], 'csv', options);
  // Any text may have commas, so a table with no known headings comes last.
  return openMarked(text, grids) ?? openUnheaded(text, options);
}

/** Each of these formats may quote another, or code with braces, so the commonest mark decides. */
function openMarked(text: string, grids: readonly Grid[]): Source | undefined {
  const [aiken, gift, stars, ticks] = [countAikenKeys, countGiftKeys, countStars, countTicks].map(
    (count) => count(text),
  );
  if (ticks > 0 && ticks >= Math.max(aiken, gift, stars))
    return { format: 'markdown', items: markdownItems(text) };
  if (stars > 0 && stars >= gift) return { format: 'starred', items: starredItems(text) };
  if (aiken > 0 && aiken >= gift) return { format: 'aiken', items: aikenItems(text) };
  // In rows of one width, braces on a few of the rows are part of the text.
  if (gift * 2 <= countMatches(text, /^./gm) && !/^\s*::/.test(text) && grids.some(isEven))
    return undefined;
  if (gift > 0 || /^(?:::|\$CATEGORY:)|\{ ?\}[ \t]*$/im.test(text))
    return { format: 'gift', items: giftItems(text) };
  return undefined;
}

function openUnheaded(text: string, options: TableOptions): Source {
  const table =
    bestTable([...csvGrids(text), ...cardGrids(text)], tableByShape, options) ??
    refuseFile(
      'unknown-format',
      `is not a table, flash cards, GIFT, Aiken, a Markdown quiz, Moodle XML, QTI or JSON. ${NEEDED_COLUMNS} ` +
        'GIFT needs answers in braces, and lettered options a line such as “ANSWER: B” or a * before the right one.',
    );
  return openTables([table], 'csv', options);
}

/** Text copied from a chat comes in a code fence. Its line stays, so that line numbers hold. */
function unfenced(text: string): string {
  const opening = /^(\s*)```\w*(?=\n)/;
  const trimmed = text.trimEnd();
  const fenced = opening.test(text) && trimmed.endsWith('\n```');
  return fenced ? trimmed.slice(0, -3).replace(opening, '$1') : text;
}

function* withEncodingDoubt(items: Iterable<Item>, { text, doubtful }: Decoded): Iterable<Item> {
  const at = doubtful ? text.search(/\P{ASCII}/u) : -1;
  const message = `The file seems to be in ${doubtful}. If letters look wrong from here on, save it as UTF-8.`;
  if (at >= 0) yield notice({ line: lineFinder(text)(at) }, 'doubtful-encoding', message);
  yield* items;
}
