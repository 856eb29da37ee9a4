import { aikenItems, countAikenKeys } from './formats/aiken.js';
import { openCsv } from './formats/csv.js';
import { countGiftKeys, giftItems } from './formats/gift.js';
import { looksLikeJson, openJson } from './formats/json.js';
import { looksLikeXml, moodleItems } from './formats/moodle.js';
import { type Item, notice, refuseFile, type Source } from './item.js';
import { checkPieces } from './limits.js';
import { NEEDED_COLUMNS } from './tables/headings.js';
import { decode } from './text/decode.js';
import { lineFinder } from './text/lines.js';
import { openXlsx } from './workbook/xlsx.js';

const ZIP = 'PK\x03\x04';
/** Files that teachers often try, by their first bytes. */
const UNREADABLE = [
  [
    '\xD0\xCF\x11\xE0',
    'is an old or password-protected Office file. Save it as plain .xlsx or CSV.',
  ],
  ['%PDF-', 'is a PDF. Copy its questions into the template table.'],
  ['{\\rtf', 'is rich text. Save it as plain text.'],
] as const;

export function openBytes(bytes: Uint8Array, encoding: string | undefined): Source {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith(ZIP)) return openXlsx(bytes);
  for (const [signature, complaint] of UNREADABLE) {
    if (start.startsWith(signature)) refuseFile('unknown-format', complaint);
  }
  const { text, guessed } = decode(bytes, encoding);
  return openText(text, guessed);
}

export function openText(written: string, encodingGuessed = false): Source {
  if (written.startsWith(ZIP))
    refuseFile('unknown-format', 'is a workbook. Give its bytes, not text.');
  checkPieces(written, '\n', 'lines');
  checkPieces(written, '\r', 'lines');
  const text = unfenced(written.replace(/^\uFEFF+/, '').replace(/\r\r\n|\r\n?/g, '\n'));
  if (text.trim() === '') refuseFile('no-questions', 'is empty, so it has no questions.');
  const { format, items } = recognise(text);
  return { format, items: withEncodingDoubt(items, text, encodingGuessed) };
}

function recognise(text: string): Source {
  if (looksLikeXml(text)) return { format: 'moodle-xml', items: moodleItems(text) };
  if (looksLikeJson(text)) return openJson(text);
  const table = openCsv(text);
  if (table) return table;
  // Either format may quote the other, or code with braces, so the commoner mark decides.
  const [aiken, gift] = [countAikenKeys(text), countGiftKeys(text)];
  if (aiken > 0 && aiken >= gift) return { format: 'aiken', items: aikenItems(text) };
  if (gift > 0 || /^(?:::|\$CATEGORY:)|\{ ?\}[ \t]*$/im.test(text)) {
    return { format: 'gift', items: giftItems(text) };
  }
  return refuseFile(
    'unknown-format',
    `is not a table, GIFT, Aiken, Moodle XML or JSON. ${NEEDED_COLUMNS} ` +
      'GIFT needs answers in braces, and Aiken a line such as “ANSWER: B”.',
  );
}

/** Text copied from a chat comes in a code fence. Its line stays, so that line numbers hold. */
function unfenced(text: string): string {
  const opening = /^(\s*)```\w*(?=\n)/;
  const trimmed = text.trimEnd();
  const fenced = opening.test(text) && trimmed.endsWith('\n```');
  return fenced ? trimmed.slice(0, -3).replace(opening, '$1') : text;
}

/**
 * What other encodings look like in Windows-1252: four accented letters in a row for another script,
 * and a symbol or a capital inside a word for Central European text or an old Mac's.
 */
const MISREAD = /\uFFFD|[\u00A1-\u2122]{4}|[a-z][ŽŠ]|[a-z][¹³±¶¼¾¿ˆ‡ŸƒŒ][a-z]/;

function* withEncodingDoubt(items: Iterable<Item>, text: string, guessed: boolean): Iterable<Item> {
  const at = text.search(guessed ? MISREAD : /\uFFFD/);
  if (at >= 0) {
    const message = 'Some characters may be wrong from here on. Save the file as UTF-8.';
    yield notice({ line: lineFinder(text)(at) }, 'doubtful-encoding', message);
  }
  yield* items;
}
