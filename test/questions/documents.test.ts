// Word documents, numbered text, cards and tables, each in the forms that teachers give them.
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { keysOf, listed, only, read, zipped } from './helpers.js';
import { docx, PICTURE_RUN, paragraph } from './word.js';

const KEYS = [
  ['One?', 'y'],
  ['Two?', 'x'],
];
const skippedIn = ({ problems }) => problems.filter(({ skipped }) => skipped);

describe('a Word document', () => {
  const question = (prompt, key, list) =>
    paragraph(prompt, { list: [1, 0] }) +
    paragraph('x', { list }) +
    paragraph('y', { list }) +
    paragraph(`Answer: ${key}`);

  test('may let Word number its questions and letter its options', async () => {
    const file = await read(docx(question('One?', 'B', [1, 1]) + question('Two?', 'A', [1, 1])));
    expect([file.format, keysOf(file), file.problems]).toEqual(['docx', KEYS, []]);
    expect(keysOf(await read(docx(question('One?', 'B', [2, 0]))))).toEqual([KEYS[0]]);
  });

  test('may hold a table', async () => {
    const row = (cells) =>
      `<w:tr>${cells.map((text) => `<w:tc>${paragraph(text)}</w:tc>`).join('')}</w:tr>`;
    const rows = [
      ['Question', 'A', 'B', 'Answer'],
      ['One?', 'x', 'y', 'B'],
      ['Two?', 'x', 'y', 'A'],
    ];
    expect(
      keysOf(
        await read(
          docx(
            `${paragraph('Week 3', { more: '<w:r><w:footnoteReference w:id="1"/></w:r>' })}<w:tbl><w:tblPr><w:tblStyle w:val="Grid"/></w:tblPr>${rows.map(row).join('')}</w:tbl>`,
          ),
        ),
      ),
    ).toEqual(KEYS);
  });

  test('skips a question with a chart, or with a picture that browsers do not show', async () => {
    const chart = PICTURE_RUN.replace(
      /<a:graphicData>.*<\/pic:pic>/,
      '<a:graphicData uri="drawingml/2006/chart">',
    );
    const options = ['A. x', 'B. y', 'ANSWER: A'].map((text) => paragraph(text)).join('');
    const body = [chart, PICTURE_RUN, '']
      .map((more) => paragraph('Which?', { more }) + options)
      .join('');
    const { 'word/media/Image1.PNG': _, ...parts } = unzipSync(docx(body));
    expect(listed(await read(zipped(parts)))).toEqual([
      [1, 'needs-media'],
      [5, 'needs-media'],
    ]);
  });

  test('keeps raised digits and angle brackets, and skips a question with an equation', async () => {
    const raised = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>3</w:t></w:r>';
    const options = ['A. x', 'B. y', 'ANSWER: A'].map((text) => paragraph(text)).join('');
    const file = await read(
      docx(
        paragraph('<b> & 2', { more: raised }) +
          options +
          paragraph('Solve', { more: '<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>' }) +
          options,
      ),
    );
    expect([keysOf(file), listed(file)]).toEqual([[['<b> & 2³', 'x']], [[5, 'needs-media']]]);
  });
});

test.each([
  '1．One?\nA．x B．y\n【答案】B\n解析：So.\n2．Two?\nA．x\nB．y\n答案：A',
  '1) One?\na) x\tb) y\nRespuesta correcta: b\n2) Two?\na) x    b) y\nRespuesta: a',
  '### 1. One?\n- A) x\n- B) y\n\n**Answer:** B\n\n### 2. Two?\n- A) x\n- B) y\n\n**Answer: A**',
  'Type: MC\nTitle: First\n1. One?\na. x\n*b. y\nTF\n2. Two?\n*a. x\nb. y',
  '1.\tOne?\na.\tx\n*b.\ty\n2.\tTwo?\n*a.\tx\nb.\ty',
  '一、单选题\n1.One?\nA.x B.y\n答案：B\n二、其他\n2.Two?\nA.x\nB.y\n答案：A',
  'One?###y\nTwo?###x',
  'One? = y\nTwo? = x',
  'One?::y@@Two?::x',
  '#html:false\nOne?;y\nTwo?;x',
  '#deck:A\nOne?,y\n# a comment\nTwo?,x',
  '#columns:Tags|Answer|Question\nhard|y|One?\neasy|x|Two?',
  'Pregunta,Opción incorrecta 1,Opción correcta\nOne?,x,y\nTwo?,y,x',
  'Domanda;Risposta corretta;Risposta errata 1\nOne?;y;x\nTwo?;x;y',
  'question,A,B,answer,notes\nOne?,x,y,B,so, and so\nTwo?,x,y,A,so',
  'question,A,B,C,answer\nOne?,x,y,,,,B\nTwo?,x,y,,A',
])('%j gives its two questions', async (text) => {
  const file = await read(text);
  expect([keysOf(file), skippedIn(file)]).toEqual([KEYS, []]);
});

test.each([
  ['SA', 'x'],
  ['Title: which is a novel?', 'x'],
  ['Which key?\nKey: C major', 'x'],
  ['Which author?', 'Smith, J.  B. Jones'],
  ['Which, then?', 'x, y'],
])('the prompt %j and the option %j are left whole', async (prompt, option) => {
  const question = await only(`${prompt}\nA. ${option}\nB. z, w\nANSWER: A`);
  expect([question.prompt, question.options]).toEqual([prompt, [option, 'z, w']]);
});

test('numbered statements stay in their prompt', async () => {
  const prompt = 'Which are true?\n1. Ice is cold.\n2. Fire is wet.';
  expect((await only(`1. ${prompt}\nA. 1\nB. 2\nANSWER: A`)).prompt).toBe(prompt);
});

test('a separator that moves the key is not mended', async () => {
  const file = await read('question,A,B,answer,explanation\nOne, or?,B,A,B,so\nTwo?,x,y,A,so');
  expect(listed(file)).toEqual([[2, 'malformed-item']]);
});

test('an Anki deck gives its name and tags to each card, and a sound beside text is left out', async () => {
  const file = await read(
    '#deck:Spanish::Pets\n#tags:noun hard\nel gato [sound:gato.mp3]\tthe cat',
  );
  expect([file.questions, listed(file)]).toEqual([
    [{ kind: 'text', topic: 'Pets', level: 'hard', prompt: 'el gato', accepted: ['the cat'] }],
    [[3, 'ignored']],
  ]);
});

test('other spellings are accepted answers', async () => {
  const file = 'question,answer,alternative answer 1,accepted answer\nSix?,6,six,VI';
  expect((await only(file)).accepted).toEqual(['6', 'six', 'VI']);
});
