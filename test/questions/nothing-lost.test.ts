import { describe, expect, test } from 'vitest';
import { listed, only, read } from './helpers.js';
import { sheetRows, xlsx, zipWorkbook } from './workbook.js';

const moodle = (type, prompt, rest) =>
  `<quiz><question type="${type}"><questiontext format="html"><text><![CDATA[${prompt}]]></text></questiontext>${rest}</question></quiz>`;
const answers = (...pairs) =>
  pairs
    .map(([text, weight]) => `<answer fraction="${weight}"><text>${text}</text></answer>`)
    .join('');
const html = (prompt) => moodle('multichoice', prompt, answers(['yes', 100], ['no', 0]));

describe('what the quiz cannot keep is listed', () => {
  test.each([
    ['partial credit in a GIFT choice', 'Which? {=a ~%50%b ~c}'],
    ['partial credit in a GIFT short answer', 'Who? {=Ada Lovelace =%50%Ada}'],
    ['partial credit in a GIFT number', 'When? {#=1843 =%50%1843:5}'],
    ...['multichoice', 'shortanswer', 'numerical'].map((type) => [
      `partial credit in a Moodle ${type}`,
      moodle(type, 'Which?', answers(['1', 100], ['2', 50])),
    ]),
    [
      'a unit',
      moodle(
        'numerical',
        'How far?',
        `${answers(['3', 100])}<units><unit><unit_name>km</unit_name></unit></units>`,
      ),
    ],
    [
      'underlining that the prompt needs',
      html('<p>Replace the underlined word: a <u>big</u> dog</p>'),
    ],
    ['a level under another name', 'question,answer,difficulty rating\nWhich?,x,7 of 10'],
  ])('%s', async (_, file) => {
    const result = await read(file);
    expect(listed(result)).toEqual([[1, 'ignored']]);
    expect(result.questions).toHaveLength(1);
  });

  test('the weights of a multi-select are no partial credit', async () => {
    expect((await read('Which? {~%50%a ~%50%b ~%-100%c}')).problems).toEqual([]);
  });

  test.each([
    [
      'a recording linked in Moodle',
      html('<p><a href="@@PLUGINFILE@@/a.mp3">Listen</a></p>').replace(
        '</quiz>',
        html('Fine?').slice(6),
      ),
    ],
    [
      'a video in Markdown',
      '[markdown]<video src\\="a.mp4"> A tree? {T}\n\n[markdown]Is `<img src\\="a">` valid? {T}',
    ],
  ])('%s', async (_, file) => {
    const result = await read(file);
    expect(listed(result)).toEqual([[1, 'needs-media']]);
    expect(result.questions).toHaveLength(1);
  });
});

describe('a workbook', () => {
  const header = ['question', 'answer', 'topic', 'level'];

  test('keeps raised and lowered text apart from its neighbours', async () => {
    const run = (text, height = 'baseline') =>
      `<r><rPr><vertAlign val="${height}"/></rPr><t>${text}</t></r>`;
    const strings = [run('Is 2') + run('10', 'superscript') + run(' x') + run('i', 'subscript')];
    const book = xlsx([header, [{ xml: '<c t="s"><v>0</v></c>' }, 'no']], { strings });
    expect((await only(book)).prompt).toBe('Is 2¹⁰ x_i');
  });

  test('gives a merged topic or level to every row beside it', async () => {
    const rows = sheetRows([
      header,
      ['1?', 'x', 'Rivers', 'hard'],
      ['2?', 'x'],
      ['3?', 'x'],
      ['4?', 'x'],
    ]);
    const merges = '<mergeCells><mergeCell ref="C2:C4"/><mergeCell ref="D2:D3"/></mergeCells>';
    const { questions } = await read(zipWorkbook({ Quiz: rows + merges }));
    expect(questions.map(({ topic, level }) => [topic, level])).toEqual([
      ['Rivers', 'hard'],
      ['Rivers', 'hard'],
      ['Rivers', undefined],
      [undefined, undefined],
    ]);
  });
});

describe('a table', () => {
  const choice = { kind: 'choice', prompt: 'Which?', options: ['x', 'y'], correct: [1] };

  test.each(['(A),(B)', 'optionA,optionB', 'Option (a),Option (b)', 'ChoiceA,ChoiceB'])(
    'has options under %s',
    async (names) => {
      expect(await only(`question,${names},answer\nWhich?,x,y,B`)).toEqual(choice);
    },
  );

  test.each(['B) y', 'b. Y', '(2) y'])('takes the answer %s', async (answer) => {
    expect(await only(`question,A,B,answer\nWhich?,x,y,${answer}`)).toEqual(choice);
  });

  test('skips an answer whose letter and text disagree', async () => {
    const file = await read('question,A,B,answer\nWhich?,x,y,A) y\nWhich?,x,y,B');
    expect(listed(file)).toEqual([[2, 'no-answer']]);
  });

  test('keeps wrong answers that stand beside options', async () => {
    const { options } = await only('question,A,B,wrong,answer\nWhich?,x,y,z,B');
    expect(options).toEqual(['x', 'y', 'z']);
  });

  test.each(['question,A,B,answer\nWhich?,x,y,y', 'answer,A,B,question\ny,x,y,Which?'])(
    'follows a later header: %j',
    async (more) => {
      const file = await read(`question,answer,A,B\nWhich?,y,x,y\n${more}`);
      expect(file).toMatchObject({ questions: [choice, choice], problems: [] });
    },
  );

  test('takes no question for a header because of its options', async () => {
    const { options } = await only('question,answer,A,B\nA query is a…,A,Question,Answer');
    expect(options).toEqual(['Question', 'Answer']);
  });
});

test.each([
  ['<ol><li>x<ul><li>z</li></ul></li><li><p>y</p></li></ol>', '1. x\n- z\n2. y'],
  ['<ol type="I" start="3"><li>x</li><li>y</li></ol>', 'III. x\nIV. y'],
  ['<ol style="list-style-type: lower-alpha;"><li>x</li><li>y</li></ol>', 'a. x\nb. y'],
  ['<table><tr><th></th><th>p</th></tr><tr><td>q</td><td>1</td></tr></table>', '| p\nq | 1'],
  [
    '<table><tr><td><p>a</p><p>b</p></td><td>c<br></td></tr><tr><td>1<br></td><td>2</td></tr></table>',
    'a b | c\n1 | 2',
  ],
  ['<p>x<y and <b title="a>b">z</b></p>', 'x<y and z'],
  ['<p><span data-pasted>x</span></p>', 'x'],
])('the HTML %s reads as it shows', async (written, shown) => {
  expect((await only(html(written))).prompt).toBe(shown);
});

test('GIFT keeps a sharp that ends an answer, and doubts one within it', async () => {
  expect((await only('Which? {=Visual C# ~Go}')).options).toEqual(['Visual C#', 'Go']);
  expect(listed(await read('Which? {=C# and Java ~Go}'))).toEqual([[1, 'ambiguous']]);
});

test.each(['\n', '\n\n'])('an Aiken explanation stays out of the next prompt', async (gap) => {
  const entry = (prompt) => `${prompt}\nA. x\nB. y\nANSWER: B${gap}Explanation: Not x.${gap}`;
  const { questions, problems } = await read(entry('One?') + entry('Two?'));
  expect(problems).toEqual([]);
  expect(questions.map(({ prompt, explanation }) => [prompt, explanation])).toEqual([
    ['One?', 'Not x.'],
    ['Two?', 'Not x.'],
  ]);
});
