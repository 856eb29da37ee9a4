import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { keysOf, listed, moodleAnswer, moodleQuestion, only, read, zipped } from './helpers.js';
import { docx, PICTURE_RUN, paragraph } from './word.js';
import { xlsx } from './workbook.js';
import { qti, qtiItem } from './writers.js';

const [ONE, TWO] = [Uint8Array.of(1, 2, 3), Uint8Array.of(4, 5, 6)];
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const bytesShown = ({ questions, files }) =>
  questions.map(({ media = [] }) => media.map(({ url }) => files[url]));

describe('Moodle XML', () => {
  const YES = moodleAnswer('yes', 100) + moodleAnswer('no', 0);
  const file = (name, bytes) =>
    `<file name="${name}" path="/" encoding="base64">${base64(bytes)}</file>`;
  const image = (name) => `<img src="@@PLUGINFILE@@/${name}">`;
  const pictured = (bytes) =>
    moodleQuestion('multichoice', `<p>A bird?</p>${image('a.png')}`, YES, file('a.png', bytes));

  test('gives a picture with its description, and its bytes apart', async () => {
    const prompt =
      '<p>A bird?</p><p><img alt="Two, in flight" src="@@PLUGINFILE@@/my%20bird.png?time=1"></p>';
    expect(
      await read(moodleQuestion('multichoice', prompt, YES, file('my bird.png', ONE))),
    ).toMatchObject({
      questions: [{ prompt: 'A bird?', media: [{ url: 'my_bird.png', alt: 'Two, in flight' }] }],
      files: { 'my_bird.png': ONE },
      problems: [],
    });
  });

  test('keeps apart pictures of one name, and stores a repeated one once', async () => {
    const result = await read([ONE, TWO, ONE].map(pictured).join(''));
    expect([bytesShown(result), Object.keys(result.files).length]).toEqual([
      [[ONE], [TWO], [ONE]],
      2,
    ]);
  });

  test('numbers the pictures that are options, and the first is not always right', async () => {
    const options = [ONE, TWO].map((bytes, at) =>
      moodleAnswer(image('a.png'), 100 - 100 * at, file('a.png', bytes)),
    );
    const prompts = [
      'A wren?',
      'An owl?',
      'A swift?',
      'An emu?',
      'A rook?',
      'A kite?',
      'A tern?',
      'A dove?',
    ];
    const result = await read(
      prompts.map((prompt) => moodleQuestion('multichoice', prompt, options.join(''))).join(''),
    );
    const keys = keysOf(result).map(([, key]) => key);
    const right = result.questions.map(
      ({ media }, at) => result.files[media.find(({ alt }) => `(${alt})` === keys[at]).url],
    );
    expect(right).toEqual(prompts.map(() => ONE));
    expect(new Set(keys)).toEqual(new Set(['(Picture 1)', '(Picture 2)']));
  });

  test('reads a large pasted picture, and loses nothing to a large file in the feedback', async () => {
    const large = new Uint8Array(1_500_000).fill(7);
    const feedback = `<generalfeedback format="html"><text><![CDATA[See ${image('b.png')}]]></text>${file('b.png', large)}</generalfeedback>`;
    const result = await read(
      moodleQuestion(
        'multichoice',
        `This? <img src="data:image/png;base64,${base64(large)}">`,
        YES + feedback,
      ),
    );
    expect(result.questions).toMatchObject([{ prompt: 'This?', explanation: 'See' }]);
    expect([Object.values(result.files).map(({ length }) => length), listed(result)]).toEqual([
      [large.length],
      [[1, 'ignored']],
    ]);
  });

  test.each([
    'javascript:alert(1)',
    'javascript:alert(1)//a.html',
    'data:text/html;base64,AAAA',
    '@@PLUGINFILE@@/absent.png',
  ])('skips a question whose picture is %s', async (source) => {
    const result = await read(
      pictured(ONE) + moodleQuestion('multichoice', `Q <img src="${source}">`, YES),
    );
    expect([result.questions.length, listed(result)]).toEqual([1, [[1, 'needs-media']]]);
  });
});

test('a QTI package gives the pictures that it holds, wherever it keeps them', async () => {
  const item = qtiItem({ kind: 'text', prompt: 'Which?', accepted: ['x'] });
  const html = item.replace(
    'plain">Which?',
    'html">Which? &lt;img src="%24IMS-CC-FILEBASE%24/Uploaded%20Media/A.png?canvas_download=1"&gt;',
  );
  const plain = item.replace('</mattext>', '</mattext><matimage uri="a.png"/>');
  const result = await read(
    zipped({
      'q/q.xml': qti([html, plain]),
      'web_resources/Uploaded Media/A.png': ONE,
      'q/a.png': TWO,
    }),
  );
  expect(bytesShown(result)).toEqual([[ONE], [TWO]]);
});

describe('a workbook', () => {
  const links = (...targets) =>
    `<Relationships>${targets.map(([type, target], n) => `<Relationship Id="r${n}" Type="x/${type}" Target="${target}"/>`).join('')}</Relationships>`;
  const IMAGES = links(['image', '../media/1.png'], ['image', '../media/2.png']);
  const withMedia = (book, parts) =>
    zipped({ ...unzipSync(book), 'xl/media/1.png': ONE, 'xl/media/2.png': TWO, ...parts });

  test('gives each floating picture to its row, and leaves out its logo and shapes', async () => {
    const anchor = (row, shape) =>
      `<xdr:oneCellAnchor><xdr:from><xdr:col>4</xdr:col><xdr:row>${row}</xdr:row></xdr:from>${shape}</xdr:oneCellAnchor>`;
    const picture = (n) => `<xdr:pic><a:blip r:embed="r${n}"/></xdr:pic>`;
    const shapes = [
      picture(0),
      '',
      picture(1),
      '<xdr:sp></xdr:sp>',
      '<xdr:graphicFrame></xdr:graphicFrame>',
      picture(0),
    ];
    const book = xlsx([
      ['Title'],
      ['question', 'answer'],
      ['This bird?', 'wren'],
      ['Peru?', 'Lima'],
      ['Chart?', 'x'],
    ]);
    const result = await read(
      withMedia(book, {
        'xl/worksheets/_rels/sheet0.xml.rels': links(['drawing', '../drawings/d.xml']),
        'xl/drawings/d.xml': `<xdr:wsDr>${shapes.map((shape, row) => anchor(row, shape)).join('')}</xdr:wsDr>`,
        'xl/drawings/_rels/d.xml.rels': IMAGES,
      }),
    );
    expect([bytesShown(result), listed(result)]).toEqual([
      [[TWO], []],
      [
        [5, 'needs-media'],
        [6, 'ignored'],
      ],
    ]);
  });

  test('gives the pictures that are placed in cells', async () => {
    const cell = (at, vm) => ({ xml: `<c r="${at}" t="e" vm="${vm}"><v>#VALUE!</v></c>` });
    const book = xlsx([
      ['question', 'answer', 'image'],
      [cell('A2', 1), 'wren'],
      ['Peru?', 'Lima', cell('C3', 2)],
    ]);
    const result = await read(
      withMedia(book, {
        'xl/metadata.xml':
          '<metadata><futureMetadata><xlrd:rvb i="0"/><xlrd:rvb i="1"/></futureMetadata><valueMetadata><rc t="1" v="0"/><rc t="1" v="1"/></valueMetadata></metadata>',
        'xl/richData/rdrichvalue.xml':
          '<rvData count="2"><rv s="0"><v>1</v></rv><rv s="0"><v>0</v></rv></rvData>',
        'xl/richData/richValueRel.xml':
          '<richValueRels><rel r:id="r0"/><rel r:id="r1"/></richValueRels>',
        'xl/richData/_rels/richValueRel.xml.rels': IMAGES,
      }),
    );
    expect([bytesShown(result), result.problems]).toEqual([[[TWO], [ONE]], []]);
  });
});

test('a Word document gives its pictures', async () => {
  const lines = [
    paragraph('Which land?'),
    paragraph('', { more: PICTURE_RUN }),
    ...['A. Peru', 'B. Chad', 'ANSWER: B'].map((text) => paragraph(text)),
  ];
  const result = await read(docx(lines.join(''), TWO));
  expect(result).toMatchObject({
    questions: [{ prompt: 'Which land?', media: [{ alt: 'A map' }] }],
    problems: [],
  });
  expect(bytesShown(result)).toEqual([[TWO]]);
});

test.each([
  ['https://example.org/p?id=1', 'https://example.org/p?id=1', []],
  ['http://example.org/a.png', 'https://example.org/a.png', []],
  ['maps/a.png', 'maps/a.png', ['missing-picture']],
  ['C:\\maps\\a.png', 'a.png', ['missing-picture']],
  ['javascript:alert(1)', undefined, ['ignored']],
  ['none', undefined, ['ignored']],
])('a picture column with %s gives %s', async (cell, url, codes) => {
  const { questions, problems } = await read(`question,answer,image\nWhat is shown?,x,${cell}`);
  expect([questions[0].media?.[0].url, problems.map(({ code }) => code)]).toEqual([url, codes]);
});

test('pictures amid a sentence keep their places', async () => {
  expect(await only('[markdown]![](a.png) is to ![big](b.png) as 1 is to {=2}')).toMatchObject({
    prompt: '(Picture 1) is to (Picture 2) as 1 is to',
    media: [
      { url: 'a.png', alt: 'Picture 1' },
      { url: 'b.png', alt: 'Picture 2: big' },
    ],
  });
});
