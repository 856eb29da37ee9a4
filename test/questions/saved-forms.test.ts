import { describe, expect, test } from 'vitest';
import { contentOf, listed, only, read, refusal } from './helpers.js';
import { xlsx } from './workbook.js';
import { csv, LAYOUTS, WRITERS } from './writers.js';

const choice = (prompt, ...options) => ({ kind: 'choice', prompt, options, correct: [0] });
const BANK = [
  choice('Which “café” bill, in €, is Zoë’s; the least?', '007', '12', '3.5'),
  choice(
    'What does this print?\nif a<b and c>d:\n    print("x")',
    'vector<int>',
    'x < y',
    'p->next',
  ),
];

const WINDOWS_1252 = { '€': 0x80, '’': 0x92, '“': 0x93, '”': 0x94, '–': 0x96 };
const utf16 = (text) => Buffer.from(text, 'utf16le');
const TEXT_FORMS = {
  'UTF-8 bytes': (text) => Buffer.from(text),
  'a Blob': (text) => new Blob([text]),
  'an ArrayBuffer': (text) => new TextEncoder().encode(text).buffer,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => Buffer.from(`\uFEFF${text}`),
  'a byte-order mark in a string': (text) => `\uFEFF${text}`,
  'UTF-16': (text) => utf16(`\uFEFF${text}`),
  'big-endian UTF-16': (text) => utf16(`\uFEFF${text}`).swap16(),
  'unmarked UTF-16': utf16,
  'unmarked big-endian UTF-16': (text) => utf16(text).swap16(),
  'Windows-1252': (text) => Uint8Array.from(text, (c) => WINDOWS_1252[c] ?? c.charCodeAt(0)),
  'separate accents': (text) => text.normalize('NFD'),
  'blank lines round it': (text) => `\n \n${text}\n\n \n`,
  'spaces at the ends of lines': (text) => text.replaceAll('\n', ' \n'),
  'a code fence': (text) => `\`\`\`text\n${text}\n\`\`\`\n`,
};

describe.each(Object.keys(WRITERS).filter((format) => !format.endsWith('xlsx')))('%s', (format) => {
  test.each(Object.keys(TEXT_FORMS))('with %s', async (form) => {
    expect(await contentOf(TEXT_FORMS[form](WRITERS[format](BANK)))).toEqual({
      format,
      questions: BANK,
      problems: [],
    });
  });
});

const eachCell = (change) => (rows) => rows.map((row) => row.map(change));
const SHEET_FORMS = {
  'nothing odd': (rows) => rows,
  'a title': (rows) => [['Questions, answers; week 3'], [], ['Question'], ...rows],
  'empty rows': (rows) => rows.flatMap((row) => [row, [], row.map(() => ' ')]),
  capitals: ([header, ...rows]) => [header.map((name) => name.toUpperCase()), ...rows],
  'stray spaces': eachCell((cell) => (String(cell).includes('\n') ? `${cell} ` : ` ${cell}\u00A0`)),
  'numeric cells': eachCell((cell) => (/^[1-9][\d.]*$/.test(cell) ? Number(cell) : cell)),
  'columns reversed': (rows) => rows.map((row) => row.toReversed()),
  'empty columns': ([header, ...rows]) => [
    ['', 'Notes', ...header],
    ...rows.map((row) => ['', '', ...row]),
  ],
  'the header repeated': ([header, ...rows]) => rows.flatMap((row) => [header, row]),
};
const CONTAINERS = {
  commas: csv,
  semicolons: (rows) => `sep=;\n${csv(rows, ';')}`,
  tabs: (rows) => csv(rows, '\t'),
  'quotes and spaces': (rows) =>
    rows
      .map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(' , '))
      .join('\n'),
  xlsx,
};

describe.each(Object.keys(LAYOUTS))('a %s sheet', (layout) => {
  const cases = Object.keys(CONTAINERS).flatMap((container) =>
    Object.keys(SHEET_FORMS).map((form) => [container, form]),
  );
  test.each(cases)('in %s with %s', async (container, form) => {
    const file = CONTAINERS[container](SHEET_FORMS[form](LAYOUTS[layout](BANK)));
    const format = `${layout}-${container === 'xlsx' ? 'xlsx' : 'csv'}`;
    expect(await contentOf(file)).toEqual({ format, questions: BANK, problems: [] });
  });

  test.each(Object.keys(CONTAINERS))(
    'in %s with a column of notes, which is named',
    async (container) => {
      const rows = LAYOUTS[layout](BANK).map((row) => ['', 'Notes', ...row]);
      expect(await read(CONTAINERS[container](rows))).toMatchObject({
        questions: BANK,
        problems: [{ code: 'ignored', message: expect.stringContaining('“Notes”') }],
      });
    },
  );
});

test.each([
  ['GIFT', '$category: Sets\n\n[HTML]Is <B>0</B> even? { TRUE }'],
  ['Aiken', 'Is 0 even?\n a) True \n b) False\n answer : a '],
  [
    'Moodle XML',
    '<QUIZ><Question Type=" TrueFalse"><QuestionText><Text>Is 0 even?</Text></QuestionText><Answer Fraction="100,0"><Text> TRUE </Text></Answer></Question></QUIZ>',
  ],
  [
    'Open Trivia DB',
    '{"Results":[{"Question":"Is 0 even?","Correct_Answer":"TRUE","Incorrect_Answers":[" false"]}]}',
  ],
  ['JSON', '[{"Kind":" Choice","Prompt":"Is 0 even? ","Options":["True","False"],"Correct":"0"}]'],
])('%s takes any letter case and stray spaces', async (_, file) => {
  expect(await only(file)).toMatchObject(choice('Is 0 even?', 'True', 'False'));
});

test.each([
  'question;answer;tolerance\nPi?;3,14;0,01',
  'Pi? {#3,14:0,01}',
  '<quiz><question type="numerical"><questiontext><text>Pi?</text></questiontext><answer fraction="100"><text>3,14</text><tolerance>0,01</tolerance></answer></question></quiz>',
  '[{"kind":"number","prompt":"Pi?","value":"3,14","tolerance":"0,01"}]',
])('decimal commas are read in %s', async (file) => {
  expect(await only(file)).toEqual({ kind: 'number', prompt: 'Pi?', value: 3.14, tolerance: 0.01 });
});

describe('other encodings', () => {
  const CYRILLIC = '\xCF\xF0\xE8\xE2\xE5\xF2';
  const table = Buffer.from(`question,answer\nHello?,${CYRILLIC}`, 'latin1');

  // The bytes are from each code page's published table.
  test.each([
    [
      'Czech',
      'Kter\xE9 m\xECsto je nejv\xECt\x9A\xED?;P\xF8\xEDbram',
      'Které město je největší?',
      'Příbram',
    ],
    [
      'Polish',
      'Kt\xF3ra rzeka jest najd\xB3u\xBFsza?;Wis\xB3a',
      'Która rzeka jest najdłuższa?',
      'Wisła',
    ],
    [
      'Turkish',
      'En uzun \xFDrmak hangisidir?;K\xFDz\xFDl\xFDrmak',
      'En uzun ırmak hangisidir?',
      'Kızılırmak',
    ],
    [
      'Japanese',
      '\x93\xFA\x96\x7B\x82\xCC\x8E\xF1\x93\x73\x82\xCD?;\x93\x8C\x8B\x9E',
      '日本の首都は?',
      '東京',
    ],
  ])('are found for %s', async (_, row, prompt, answer) => {
    expect(await only(Buffer.from(`question;answer\r\n${row}\r\n`, 'latin1'))).toEqual({
      kind: 'text',
      prompt,
      accepted: [answer],
    });
  });

  test('are doubted where Turkish may have been taken for Icelandic', async () => {
    const file = Buffer.from(
      'question;answer\nBa\xFEkent hangi \xFEehirdir?;Ankara de\xF0il mi',
      'latin1',
    );
    expect(listed(await read(file))).toEqual([[2, 'doubtful-encoding']]);
  });

  test('give way to Unicode, whatever the caller names', async () => {
    const file = Buffer.from('question,answer\nHello?,Привет');
    expect((await only(file, { encoding: 'windows-1251' })).accepted).toEqual(['Привет']);
  });

  test('are not asked of text that starts as a binary file does', async () => {
    expect((await only(Buffer.from('BMW is from {=München ~Köln}'))).options).toEqual([
      'München',
      'Köln',
    ]);
  });

  // The bytes are from the tables of code pages 850, 1250 and Mac Roman.
  test.each([
    '\x82cole',
    'caf\x82',
    'M\x81nchen',
    'Espa\xa4a',
    'Per\xa3 y m\xa0s',
    'caf\x8e',
    '\x8ecole',
  ])('never make a wrong key of %j', async (word) => {
    const file = Buffer.from(`question,answer\nWhich?,${word}`, 'latin1');
    expect((await refusal(file)).code).toBe('doubtful-encoding');
  });

  test('take curly quotes for those of Windows', async () => {
    const file = Buffer.from(
      'question;answer\nWhat\x92s \x93this\x94 \x96 a dash?;It\x92s \x805',
      'latin1',
    );
    expect((await only(file)).accepted).toEqual(['It’s €5']);
  });

  test('skip a Korean answer that the decoder cannot read whole', async () => {
    const hex = (digits) => Buffer.from(digits, 'hex');
    // 대한민국의 수도는?;서울 and 음식은?;똠얌꿍, whose first syllable is outside EUC-KR.
    const rows = [
      'b4ebc7d1b9ceb1b9c0c720bcf6b5b5b4c23f3bbcadbfef0a',
      'c0bdbdc4c0ba3f3b8c63bee4b2e1',
    ];
    const file = await read(Buffer.concat([Buffer.from('question;answer\n'), ...rows.map(hex)]));
    const keys = file.questions.flatMap(({ accepted }) => accepted);
    const isWhole = new TextDecoder('euc-kr').decode(hex('8c63')) === '똠';
    expect([keys, listed(file)]).toEqual(
      isWhole ? [['서울', '똠얌꿍'], []] : [['서울'], [[3, 'doubtful-encoding']]],
    );
  });

  test('are reported when the bytes say too little', async () => {
    expect(listed(await read(table))).toEqual([[2, 'doubtful-encoding']]);
  });

  test('can be named by the caller or by the XML', async () => {
    expect((await only(table, { encoding: 'windows-1251' })).accepted).toEqual(['Привет']);
    const xml = WRITERS['moodle-xml']([choice(CYRILLIC, 'a', 'b')]).replace(
      'UTF-8',
      'windows-1251',
    );
    expect((await only(Buffer.from(xml, 'latin1'))).prompt).toBe('Привет');
    expect((await refusal(table, { encoding: 'morse' })).code).toBe('invalid-options');
  });

  test('one bad byte does not spoil the rest of a UTF-8 file', async () => {
    const file = await read(
      Buffer.concat([Buffer.from('question,answer\nÉté?,été\nX?,'), Buffer.of(0xe9)]),
    );
    expect(file.questions[0].prompt).toBe('Été?');
    expect(listed(file)).toEqual([[3, 'doubtful-encoding']]);
  });
});
