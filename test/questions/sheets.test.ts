import { readFileSync } from 'node:fs';
import { QUESTION_TEMPLATE } from 'board-rules/questions';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { fixture, listed, only, read, refusal } from './helpers.js';
import { sheetRows, xlsx, zipWorkbook } from './workbook.js';
import { csv, LAYOUTS } from './writers.js';

describe('a plain table', () => {
  const row = (answer, ...options) =>
    csv([
      ['Question', 'Answer', 'A', 'B', 'C'],
      ['Which?', answer, ...options],
    ]);

  test.each(['Heap', 'heap', 'Heap.', 'B', 'b)', 'Option 2', 'Ｂ'])(
    'finds the option named %s',
    async (answer) => {
      const file = await read(row(answer, 'Stack', 'Heap', 'Trie'));
      expect(file).toMatchObject({ questions: [{ kind: 'choice', correct: [1] }], problems: [] });
    },
  );

  test.each(['2', '2.0'])('counts %s from 1 when told to', async (answer) => {
    const file = await read(row(answer, 'Stack', 'Heap', 'Trie'), { firstOption: 1 });
    expect(file).toMatchObject({ questions: [{ kind: 'choice', correct: [1] }], problems: [] });
  });

  test.each(['A, C', '1;3', 'a and c', 'Stack | Trie'])('needs all of %s', async (answer) => {
    expect(await only(row(answer, 'Stack', 'Heap', 'Trie'))).toMatchObject({
      kind: 'multi',
      correct: [0, 2],
    });
  });

  test('asks whether a key is an option’s text or its number', async () => {
    const file = row('1', '3', '2', '1');
    expect((await refusal(file)).code).toBe('ambiguous-keys');
    const choices = [{ textKeys: true }, { firstOption: 1 }, { firstOption: 0 }];
    const questions = await Promise.all(choices.map((options) => only(file, options)));
    expect(questions.map(({ correct }) => correct)).toEqual([[2], [0], [1]]);
  });

  test('keeps a letter with its column when an option before it is blank', async () => {
    expect(await only(row('C', 'Stack', '', 'Trie'))).toMatchObject({
      options: ['Stack', 'Trie'],
      correct: [1],
    });
  });

  test.each([
    ['007', { accepted: ['007'] }],
    ['12345678901234567890', { accepted: ['12345678901234567890'] }],
    ['1.2.3', { accepted: ['1.2.3'] }],
    ['0x10', { accepted: ['0x10'] }],
    ['−0.5', { value: -0.5 }],
    ['1,234,567', { value: 1234567 }],
    ['1.234,5', { value: 1234.5 }],
    ['1 000', { value: 1000 }],
  ])('types the answer %s', async (answer, key) => {
    expect(await read(row(answer))).toMatchObject({ questions: [key], problems: [] });
  });

  test.each([
    ['question,answer\nHow many?,"1,250"', 1250, 1],
    ['question,answer\nHow many?,1.250', 1.25, 0],
    ['question;answer\nHow many?;1,250', 1.25, 0],
    ['question;answer\nHow many?;1.250', 1.25, 1],
  ])('warns when a mark goes against the file’s habit: %s', async (text, value, warnings) => {
    const { questions, problems } = await read(text);
    expect([questions[0].value, problems.length]).toEqual([value, warnings]);
  });

  test('lists each bad row by its line, and loads the rest', async () => {
    const file = await read(
      [
        'question,answer,a,b',
        '"Two',
        'lines?",a,x,y',
        'No key?,,x,y',
        'Far key?,D,x,y',
        'Twins?,a,x,x',
        ',a,x,y',
        'A comma, loose?,a,x,y',
        '"Hamlet" is by?,b,x,y',
        '"Unclosed?,b,x,y',
        'Last?,b,x,y',
      ].join('\n'),
    );
    expect(file.questions.map(({ prompt }) => prompt)).toEqual([
      'Two\nlines?',
      '"Hamlet" is by?',
      '"Unclosed?',
      'Last?',
    ]);
    expect(listed(file)).toEqual([
      [4, 'no-answer'],
      [5, 'no-answer'],
      [6, 'invalid-question'],
      [7, 'invalid-question'],
      [8, 'malformed-item'],
    ]);
  });

  test('notices a loose comma when the cell pushed off the end is blank', async () => {
    const file = await read('question,answer,topic\nIf so, why?,luck,\nWhy?,skill,Games,');
    expect([file.questions.length, listed(file)]).toEqual([1, [[2, 'malformed-item']]]);
  });

  test('wants a number where there is a tolerance, and doubts a row of totals', async () => {
    const file = await read('question,answer,tolerance\nLoss?,(4),1\nGain?,4,1\nTotal,8,2');
    expect(listed(file)).toEqual([
      [2, 'malformed-item'],
      [4, 'ambiguous'],
    ]);
  });

  test('may be written in Markdown', async () => {
    const file = await read('| Question | Answer |\n|:---|---:|\n| Why? | luck |');
    expect(file).toMatchObject({ questions: [{ prompt: 'Why?' }], problems: [] });
  });

  test('takes topic and level from columns or tags, with one spelling for a topic', async () => {
    const file = await read(
      'question,answer,Category,Difficulty,Tags\nP?,x,Graphs,HARD,\nQ?,x,graphs,2,\nR?,x,,,"easy, Trees"\nS?,x,,tricky,',
    );
    expect(file.questions.map(({ topic, level }) => [topic, level])).toEqual([
      ['Graphs', 'hard'],
      ['Graphs', 'medium'],
      ['Trees', 'easy'],
      [undefined, undefined],
    ]);
    expect(listed(file)).toEqual([[5, 'ignored']]);
  });

  test('warns of a column that looks like a misspelt option', async () => {
    const { problems } = await read('question,answer,option 1,option 2,optoin 3\nQ?,x,x,y,z');
    expect(problems).toMatchObject([{ line: 1, message: expect.stringContaining('optoin 3') }]);
  });

  test('turns HTML into text, unless the question is about HTML', async () => {
    const file = await read(
      'question,answer,a,b\n<p>Is it <b>big</b>?</p>,b,R&amp;D,no\nWhich HTML is bold?,a,<b>x</b>,<i>x</i>',
    );
    expect(file.questions).toMatchObject([
      { prompt: 'Is it big?', options: ['R&D', 'no'] },
      { options: ['<b>x</b>', '<i>x</i>'] },
    ]);
    expect(listed(file)).toEqual([[2, 'ambiguous']]);
  });
});

test('the template loads cleanly, and is the file that the package ships', async () => {
  const { questions, problems } = await read(QUESTION_TEMPLATE, { essays: true });
  expect(questions.map(({ kind }) => kind)).toEqual([
    'choice',
    'multi',
    'choice',
    'text',
    'number',
    'match',
    'open',
  ]);
  expect(problems).toEqual([]);
  expect(readFileSync(new URL('../../templates/questions.csv', import.meta.url), 'utf8')).toBe(
    QUESTION_TEMPLATE,
  );
});

test('Blooket: keys are positions and alternatives, and numbered blank rows are nothing', async () => {
  const file = await read(fixture('blooket.csv'));
  expect(file.questions).toMatchObject([
    { kind: 'choice', options: ['3', '2', 'Two', '1'], correct: [1, 2] },
    { kind: 'text', accepted: ['queue', 'FIFO'] },
  ]);
  expect(listed(file)).toEqual([[10, 'no-answer']]);
});

test('Quizizz: each type, and pictures', async () => {
  const file = await read(fixture('quizizz.csv'));
  expect(file.questions).toMatchObject([
    { kind: 'choice', correct: [2], explanation: 'Subtract.' },
    { kind: 'multi', correct: [0, 2] },
    { kind: 'text', accepted: ['stack', 'LIFO'] },
    { prompt: 'Which tree is shown?', media: [{ url: 'tree.png' }] },
    { prompt: 'Who invented quicksort?', media: [{ url: 'lamp.png' }] },
  ]);
  expect(listed(file)).toEqual([
    [6, 'unsupported-kind'],
    [7, 'needs-host'],
    [8, 'missing-picture'],
    [9, 'missing-picture'],
  ]);
});

test('Gimkit: the answer is text, even when it is a number', async () => {
  expect((await read(fixture('gimkit.csv'))).questions).toMatchObject([
    { options: ['2', '1', '0'], correct: [0] },
    { kind: 'text', accepted: ['stack'] },
  ]);
});

describe('a workbook', () => {
  const HEADER = ['question', 'answer'];
  const [KAHOOT] = LAYOUTS.kahoot([]);

  test.each(['1,2', '1, 2', 1.2])('from Kahoot takes either of the keys %s', async (key) => {
    expect(await only(xlsx([KAHOOT, [1, 'Even?', 4, 2, 1, '', 20, key]]))).toMatchObject({
      kind: 'choice',
      options: ['4', '2', '1'],
      correct: [0, 1],
    });
  });

  test('from Kahoot does not take a key to a blank option for an option’s text', async () => {
    const error = await refusal(xlsx([KAHOOT, [1, 'Odd?', 3, 2, '', '', 20, 3]]));
    expect(error.message).toContain('Row 2: The answer “3” names none of the options');
  });

  test('that is a blank template has no questions', async () => {
    expect((await refusal(xlsx([['Quiz template'], KAHOOT, [1], [2]]))).code).toBe('no-questions');
  });

  test.each([
    [7, '000', '007'],
    [0.5, 9, '50%'],
    [0.75, 12, '3/4'],
    [5, '"$"0.00', '$5.00'],
    [45292, 14, '2024-01-01'],
    [-1234.5, 37, '(1,235)'],
    [1234.5, 38, '1,235'],
    [-1234.5, 39, '(1,234.50)'],
    [1234.5, 40, '1,234.50'],
    [90.5 / 86_400, 47, '01:30.5'],
    [12345, 48, '12.3E+3'],
    [45292, 31, '2024-01-01'],
    [45292, 57, '2024-01-01'],
    [45292, 55, '2024-01-01'],
    [0.5, 34, '12:00:00'],
    [0.75, 32, '18:00'],
    [0.30000000000000004, 0, '0.3'],
  ])('shows %s in the format %s as %s', async (value, format, shown) => {
    const rows = [
      [...HEADER, 'type'],
      ['What?', { xml: `<c s="1"><v>${value}</v></c>` }, 'text'],
    ];
    expect((await only(xlsx(rows, { formats: [format] }))).accepted).toEqual([shown]);
  });

  test.each([
    ['2024-03-05T00:00:00Z', 'd mmmm yyyy', '5 March 2024'],
    ['2024-03-05T14:30:00.000', 20, '14:30'],
    ['2024-03-05T00:00:00', 0, '2024-03-05'],
  ])('shows the stored date %s in the format %s as %s', async (iso, format, shown) => {
    const rows = [HEADER, ['When?', { xml: `<c t="d" s="1"><v>${iso}</v></c>` }]];
    expect((await only(xlsx(rows, { formats: [format] }))).accepted).toEqual([shown]);
  });

  test.each([
    ['false', 'FALSE'],
    ['0', 'FALSE'],
    ['true', 'TRUE'],
  ])('reads the boolean %s', async (stored, shown) => {
    const rows = [HEADER, ['So?', { xml: `<c t="b"><v>${stored}</v></c>` }]];
    expect((await only(xlsx(rows))).accepted).toEqual([shown]);
  });

  test('skips a row whose tolerance failed, and reports a topic that did', async () => {
    const failed = { xml: '<c t="e"><v>#REF!</v></c>' };
    const rows = [
      [...HEADER, 'tolerance', 'topic'],
      ['Pi?', 3.14, failed],
      ['Two?', 2, 0, failed],
    ];
    expect(listed(await read(xlsx(rows)))).toEqual([
      [2, 'malformed-item'],
      [3, 'ignored'],
    ]);
  });

  test('says which rows and sheets are hidden', async () => {
    const rows = sheetRows([HEADER, ['P?', 'x'], ['Q?', 'y']]);
    const parts = unzipSync(
      zipWorkbook({ Shown: rows.replace('<row r="3"', '$& hidden="1"'), Old: rows }),
    );
    const book = strFromU8(parts['xl/workbook.xml']).replace('name="Old"', '$& state="veryHidden"');
    const { questions, problems } = await read(
      zipSync({ ...parts, 'xl/workbook.xml': strToU8(book) }),
    );
    expect(questions).toHaveLength(4);
    expect(problems).toMatchObject([
      { sheet: 'Old', message: expect.stringContaining('hidden') },
      { sheet: 'Shown', row: 3, excerpt: 'Q?', message: expect.stringContaining('hidden') },
    ]);
  });

  test('takes no class list beside its questions for flash cards', async () => {
    const sheets = {
      Class: sheetRows([
        ['Ada', 'Lovelace'],
        ['Bo', 'Peep'],
      ]),
      Quiz: sheetRows([HEADER, ['P?', 'x']]),
    };
    expect(await read(zipWorkbook(sheets))).toMatchObject({
      questions: [{ prompt: 'P?' }],
      problems: [{ sheet: 'Class', code: 'ignored' }],
    });
  });

  test('from an old Mac counts days from 1904', async () => {
    const file = xlsx([HEADER, ['When?', { xml: '<c s="1"><v>1</v></c>' }]], {
      formats: [14],
      settings: '<workbookPr date1904="1"/>',
    });
    expect((await only(file)).accepted).toEqual(['1904-01-02']);
  });

  test('gives shared rich text, booleans and the results of formulas', async () => {
    const strings = [
      '<r><t>Two_x000D_\n</t></r><r><rPr><b/></rPr><t>lines?</t></r><rPh><t>guide</t></rPh>',
    ];
    const rows = [
      HEADER,
      [{ xml: '<c t="s"><v>0</v></c>' }, { xml: '<c t="b"><v>1</v></c>' }],
      ['Sum?', { xml: '<c><f>1+1</f><v>2</v></c>' }],
    ];
    expect((await read(xlsx(rows, { strings }))).questions).toMatchObject([
      { prompt: 'Two\nlines?', accepted: ['TRUE'] },
      { value: 2 },
    ]);
  });

  test('is read sheet by sheet, and problems name the sheet and the row', async () => {
    const broken = ['Broken?', { xml: '<c t="e"><v>#DIV/0!</v></c>' }];
    const file = await read(
      zipWorkbook({
        Notes: sheetRows([['Read me']]),
        Empty: '',
        One: sheetRows([HEADER, ['P?', 'x']]),
        Two: sheetRows([[], HEADER, broken, ['Q?', 'y']]),
      }),
    );
    expect(file.questions.map(({ prompt }) => prompt)).toEqual(['P?', 'Q?']);
    expect(file.problems).toMatchObject([
      { sheet: 'Notes', code: 'ignored' },
      { sheet: 'Two', line: 3, code: 'malformed-item' },
    ]);
  });

  test('that is cut short is refused', async () => {
    expect((await refusal(xlsx([HEADER, ['P?', 'x']]).subarray(0, 150))).code).toBe(
      'malformed-file',
    );
  });
});
