// Files at and past the limits, each with the outcome it must have: an error's code, or 'read'.
import { docx, paragraph } from './word.js';
import { sheetRows, zipWorkbook } from './workbook.js';
import { bankOf, WRITERS } from './writers.js';

const MB = 2 ** 20;
const fill = (piece, bytes = 19 * MB) => piece.repeat(Math.floor(bytes / piece.length));
const TABLE = 'question,answer\nFine?,yes\n';
const HEADER = sheetRows([
  ['question', 'answer'],
  ['Fine?', 'yes'],
]);
const moodle = (text, prolog = '') =>
  `${prolog}<quiz><question type="essay"><questiontext format="html"><text>${text}</text></questiontext></question></quiz>`;
/** Ten items, each just short enough to be read. */
const tenLong = (item, piece) => item(fill(piece, 990_000)).repeat(10);
const inGift = (piece) => () => tenLong((text) => `[html]<p>Q</p>${text}. {T}\n\n`, piece);

const manyOptions = (mark) =>
  Array.from({ length: 98 }, (_, n) => mark + (n + 36).toString(36)).join('');
const wordQuestion = ['Which?', 'A. x', 'B. y', 'C. z', 'D. w', 'ANSWER: A']
  .map((text) => paragraph(text))
  .join('');

function zipBomb(declaredSize?) {
  const zip = Buffer.from(zipWorkbook({ Quiz: fill(' ', 40 * MB) }));
  if (declaredSize === undefined) return zip;
  const name = 'xl/worksheets/sheet0.xml';
  zip.writeUInt32LE(declaredSize, zip.indexOf(name) - 8);
  zip.writeUInt32LE(declaredSize, zip.lastIndexOf(name) - 22);
  return zip;
}

function laughs() {
  const entities = Array.from(
    { length: 12 },
    (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`,
  );
  return moodle('&e12;', `<!DOCTYPE quiz [<!ENTITY e0 "ha">${entities.join('')}]>`);
}

export const OVERSIZED = {
  'a byte too many': ['too-large', () => new Uint8Array(20 * MB + 1)],
  '50,000 questions': ['read', () => WRITERS['table-csv'](bankOf(50_000))],
  'a workbook of nearly 20 MB unzipped': ['read', () => WRITERS['table-xlsx'](bankOf(36_000))],
  'nearly 20 MB of Moodle XML': ['read', () => WRITERS['moodle-xml'](bankOf(38_000))],
  '50,001 questions': ['too-large', () => fill('Q{T}\n\n', 6 * 50_001)],
  'millions of rows': ['too-large', () => TABLE + fill('Quite?,yes\n')],
  'millions of blank lines': ['too-large', () => TABLE + fill('\r\n')],
  'a zip bomb': ['too-large', zipBomb],
  'a zip bomb that declares a small size': ['too-large', () => zipBomb(100)],
  'a cell in the last row and column': [
    'read',
    () => zipWorkbook({ Quiz: `${HEADER}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>` }),
  ],
  'one long text in many cells': [
    'too-large',
    () =>
      zipWorkbook(
        { Quiz: HEADER + '<row><c t="s"><v>0</v></c></row>'.repeat(40_000) },
        { strings: [`<t>${fill('x', 900_000)}</t>`] },
      ),
  ],
  'deep XML': ['too-deep', () => moodle(fill('<a>', MB))],
  'wide XML': ['too-large', () => moodle(fill('<a/>'))],
  'entities that expand': ['no-questions', laughs],
  'unclosed XML comments': ['no-questions', () => moodle(fill('<!--      '))],
  'one JSON text of escapes': ['too-large', () => `["${fill('\\n', 14 * MB)}"]`],
  'many JSON texts of escapes': [
    'no-questions',
    () => JSON.stringify(Array(30).fill({ kind: 'open', prompt: 'a\n'.repeat(190_000) })),
  ],
  'millions of options in GIFT': ['too-large', () => `Q{=a${manyOptions('~')}}\n\n`.repeat(49_000)],
  'millions of options in cells': [
    'too-large',
    () => `question,options,answer\n${`Q,a${manyOptions('|')},a\n`.repeat(49_000)}`,
  ],
  'millions of ticked boxes': ['too-large', () => `Q?\n${fill('- [x] ab\n')}`],
  'a 15 MB picture': [
    'read',
    () => moodle(`Q &lt;img src="data:image/png;base64,${fill('AAAA', 15 * MB)}"&gt;`),
  ],
  'a Word document of 3,000 questions': ['read', () => docx(wordQuestion.repeat(3000))],
  'a Word document of nearly 20 MB': ['too-large', () => docx(fill(wordQuestion))],
  'unclosed formulas': ['no-questions', inGift('\\( $a [tex]')],
  'millions of labelled lines': ['too-large', () => `Q\nA. x\nANSWER: A\n${fill('word: a\n')}`],
  'deep JSON': ['too-deep', () => fill('[')],
  'wide JSON': ['too-large', () => `[{"meta":[${fill('{},')}0]}]`],
  '50,000 JSON records': ['read', () => WRITERS['table-json'](bankOf(50_000))],
  'JSON with ever new fields': [
    'read',
    () =>
      JSON.stringify(
        Array.from({ length: 40_000 }, (_, n) => ({ question: 'Q?', answer: 'a', [`f${n}`]: 1 })),
      ),
  ],
  'nearly 20 MB of QTI': ['read', () => WRITERS.qti(bankOf(17_000))],
  'millions of flash cards': ['too-large', () => fill('Quite\tyes\n')],
  'millions of cards on one line': ['too-large', () => fill('Quite\tyes;')],
  'wide rows with no header': ['unknown-format', () => fill(`${'ab,'.repeat(200_000)}\n`)],
  'endless lists in cells': [
    'no-questions',
    () => `question,options,answer\n${tenLong((text) => `Q?,${text},A\n`, 'a) x|')}`,
  ],
  'millions of ditto marks': ['too-large', () => TABLE + fill('Quite?,"\n')],
  'unclosed translations': ['no-questions', inGift('<span lang="en" class="multilang">x')],
  'deep HTML': ['read', () => tenLong((text) => `[html]${text}</b>Q {T}\n\n`, '<b>')],
  'a row of separators': ['read', () => `${TABLE}x${fill(',')}`],
  'a row of quotes': ['read', () => `${TABLE}x,${fill('"')}`],
  'stray quotes': ['read', () => TABLE + fill('"a"b,')],
  'a run of spaces': ['unknown-format', () => `x${fill(' ')}x`],
  'a run of line separators': ['unknown-format', () => `x${fill('\u2028', MB)}x`],
  'a run of braces': ['no-questions', () => fill('{=')],
  'a long category': ['read', () => `$CATEGORY: ${fill('a/')}\n\n${'Q{T}\n\n'.repeat(5000)}`],
  'an endless Aiken option': ['no-questions', () => `Q\nA. x\nB. y\n${fill('      y\n')}ANSWER: A`],
  'endless GIFT answers': ['no-questions', () => tenLong((text) => `Q {${text}}\n\n`, '~a')],
  'spaces in GIFT answers': ['no-questions', () => tenLong((text) => `Q {~a${text}b}\n\n`, ' ')],
  'spaces in a cell': ['read', () => TABLE + tenLong((text) => `Q,a${text}b\n`, ' ')],
  'unclosed HTML tags': ['no-questions', inGift('<a b=c ')],
  'unclosed HTML attributes': ['no-questions', inGift('<img aaaaaaaa')],
  'piled accents': ['no-questions', inGift('\u0301\u0316')],
};
