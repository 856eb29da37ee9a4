// The exports of Canvas, Socrative, Anki and Quizlet, and numbered questions from a word processor.
import { describe, expect, test } from 'vitest';
import { keysOf, listed, only, read, zipped } from './helpers.js';
import { xlsx } from './workbook.js';
import { qti, qtiItem } from './writers.js';

const choice = { kind: 'choice', prompt: 'Which?', options: ['x', 'y'], correct: [1] };

describe('QTI', () => {
  const item = qtiItem(choice);
  const html = (markup) => item.replace('text/plain">Which?', `text/html"><![CDATA[${markup}]]>`);

  test('is read from a zip, with each quiz as a topic', async () => {
    const file = await read(
      zipped({
        'imsmanifest.xml': '<manifest/>',
        'a/a.xml': qti([item], 'Q &amp; A'),
        'b/b.xml': qti([item], 'Maps'),
      }),
    );
    expect(file).toEqual({
      format: 'qti',
      questions: ['Q & A', 'Maps'].map((topic) => ({ ...choice, topic })),
      files: {},
      problems: [],
    });
  });

  test('gives a course’s quiz once', async () => {
    const files = {
      'g1/assessment_qti.xml': qti([item]),
      'non_cc_assessments/g1.xml.qti': qti([item]),
    };
    expect(await only(zipped(files))).toEqual(choice);
  });

  test('turns its HTML into text', async () => {
    expect((await only(qti([html('<div><p>Is 2<sup>3</sup> &lt; 9?</p></div>')]))).prompt).toBe(
      'Is 2³ < 9?',
    );
  });

  test.each([
    ['a formula', item.replace('multiple_choice', 'calculated'), 'unsupported-kind'],
    ['a heading', item.replace('multiple_choice', 'text_only'), 'not-a-question'],
    ['no key', item.replace('>100<', '>0<'), 'no-answer'],
    ['a video', html('Which? <video src="a.mp4"></video>'), 'needs-media'],
  ])('lists an item with %s', async (_, bad, code) => {
    expect((await read(qti([bad, item]))).problems).toMatchObject([
      { line: 4, code, excerpt: 'Which?' },
    ]);
  });

  test('says when it is cut short', async () => {
    const { problems } = await read(qti([item]).replace('</questestinterop>', ''));
    expect(problems).toMatchObject([{ code: 'malformed-item' }]);
  });
});

test('Socrative: several keys, and open questions with and without answers', async () => {
  const rows = [
    ['1. Quiz Name:', 'Trees'],
    [
      '2. Question Type:',
      '3. Question:',
      'Answer A:',
      'Answer B:',
      'Answer C:',
      '(Optional)',
      '(Optional)',
    ],
    ['Multiple choice', 'Trees?', 'Oak', 'Fern', 'Ash', 'A', 'C'],
    ['Open-ended', 'Acorns?', 'oak', 'oaks'],
    ['Open-ended', 'Why?'],
  ];
  expect(await read(xlsx(rows), { essays: true })).toMatchObject({
    format: 'socrative-xlsx',
    questions: [
      { kind: 'multi', correct: [0, 2] },
      { accepted: ['oak', 'oaks'] },
      { kind: 'open' },
    ],
    problems: [],
  });
});

describe('a starred option', () => {
  test.each([
    '1. One?\na) x\n*b) y\n2. Two?\n*a) x\nb) y',
    '1) One?\n  A. x\n  B. *y\n\n2) Two?\n\n  A. *x\n  B. y\n',
    'Q1: One?\n(a) x\n(b) y *\n\nQ2: Two?\n(a) x*\n(b) y',
    'One?\na.\tx\n* b.\ty\nExplanation: So.\nTwo?\n* a.\tx\nb.\ty',
  ])('is the key in %j', async (text) => {
    const file = await read(text);
    expect([file.format, keysOf(file), file.problems]).toEqual([
      'starred',
      [
        ['One?', 'y'],
        ['Two?', 'x'],
      ],
      [],
    ]);
  });

  test('may be missing or come twice', async () => {
    const file = await read('Week 3\n\n1. None?\na) x\nb) y\n\n2. Both?\n*a) x\n*b) y\nc) z');
    expect(file.questions).toMatchObject([{ kind: 'multi', prompt: 'Both?', correct: [0, 1] }]);
    expect(listed(file)).toEqual([
      [1, 'not-a-question'],
      [3, 'no-answer'],
    ]);
  });

  test('before a letter outranks stars in the options', async () => {
    expect(keysOf(await read('1. Which?\n*a) int\nb) int*\nc) char*'))).toEqual([
      ['Which?', 'int'],
    ]);
  });

  test('is text in Aiken', async () => {
    expect((await only('Which?\nA. *p\nB. *q\nC. *r\nD. *s\nE. *t\nANSWER: B')).options[1]).toBe(
      '*q',
    );
  });
});

describe('flash cards', () => {
  const CARDS = [
    ['cat', 'a pet, often grey'],
    ['dog', 'a friend'],
  ];

  test.each([
    'cat\ta pet, often grey\ndog\ta friend',
    'cat,a pet, often grey\ndog,a friend',
    'cat\ta pet, often grey;dog\ta friend;',
    'cat,a pet, often grey;dog,a friend',
    'cat - a pet, often grey\n\ndog - a friend',
    'Term,Definition\ncat,"a pet, often grey"\ndog,a friend',
  ])('are read from %j', async (text) => {
    expect(keysOf(await read(text))).toEqual(CARDS);
  });

  test('from Anki have decks and tags, and notes with two gaps or only a sound are listed', async () => {
    const file = await read(
      [
        '#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6',
        'g1;Basic;Spanish::Pets;<b>el gato</b>;"the&nbsp;cat";noun hard',
        'g2;Cloze;Spanish;{{c1::El}} {{c2::perro}};;',
        'g3;Basic;Spanish;[sound:a.mp3];dog;',
      ].join('\n'),
    );
    expect(file.format).toBe('anki');
    expect(file.questions).toEqual([
      {
        kind: 'text',
        id: 'g1',
        topic: 'Pets',
        level: 'hard',
        prompt: 'el gato',
        accepted: ['the cat'],
      },
    ]);
    expect(listed(file)).toEqual([
      [8, 'unsupported-kind'],
      [9, 'needs-media'],
    ]);
  });
});

test.each([
  ['spans', (language, text) => `<span lang="${language}" class="multilang">${text}</span>`],
  [
    'spans with the class first',
    (language, text) => `<span class="multilang" lang="${language}">${text}</span> `,
  ],
  ['braces', (language, text) => `{mlang ${language}}${text}{mlang}`],
])('Moodle’s translations in %s are read in the prompt’s first language', async (_, say) => {
  const text = (...parts) => `<text><![CDATA[${parts.join('')}]]></text>`;
  const file = await read(`<quiz><question type="multichoice">
    <questiontext format="html">${text(say('en', 'Which?'), say('de', 'Welches?'))}</questiontext>
    <answer fraction="0">${text(say('en', 'x'), say('de', 'u'))}</answer>
    <answer fraction="0">${text('<p><br></p>')}</answer>
    <answer fraction="100">${text(say('de', 'v'), say('en', 'y'))}</answer></question></quiz>`);
  expect([file.questions, listed(file)]).toEqual([[choice], [[1, 'ignored']]]);
});
