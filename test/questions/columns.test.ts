import { describe, expect, test } from 'vitest';
import { keysOf, listed, only, read, refusal, rolesOf } from './helpers.js';
import { xlsx } from './workbook.js';
import { csv } from './writers.js';

const ANIMALS = [
  ['Which one barks?', 'Cat', 'Dog', 'Cow'],
  ['Which one flies?', 'Owl', 'Eel', 'Pig'],
  ['Which one swims?', 'Hen', 'Ant', 'Cod'],
  ['Which one hops?', 'Emu', 'Toad', 'Slug'],
];
const RIGHT = [1, 0, 2, 1];
const KEYS = ANIMALS.map(([prompt, ...options], n) => [prompt, options[RIGHT[n]]]);
const keyed = (key) => ANIMALS.map((row, n) => [...row, key(RIGHT[n], row.slice(1))]);
const LETTERED = keyed((at) => 'ABC'[at]);

describe('columns', () => {
  test.each([
    ['no header', []],
    ['German', ['Frage', 'Antwort A', 'Antwort B', 'Antwort C', 'Richtig']],
    ['French', ['Énoncé', 'Choix 1', 'Choix 2', 'Choix 3', 'Bonne réponse']],
    ['Swahili', ['Swali', 'Kwanza', 'Pili', 'Tatu', 'Jibu']],
    ['Chinese', ['题目', '选项A', '选项B', '选项C', '答案']],
    ['abbreviations', ['q', 'opa', 'opb', 'opc', 'cop']],
    ['camel case', ['questionText', 'optionA', 'optionB', 'optionC', 'correctOption']],
    ['an unknown key', ['question', 'A', 'B', 'C', 'gold']],
  ])('are found with %s', async (_, header) => {
    const rows = header.length > 0 ? [header, ...LETTERED] : LETTERED;
    for (const written of [csv(rows), csv([['Week 3'], [], ...rows], ';'), xlsx(rows)]) {
      const file = await read(written);
      expect([keysOf(file), file.problems]).toEqual([KEYS, []]);
      expect(rolesOf(file)).toBe('prompt option option option answer');
      expect(file.table.header).toBe(header.length > 0);
    }
  });

  test.each([
    ['a topic before the options', (row) => row.toSpliced(1, 0, 'Animals'), 'Column B'],
    [
      'a long note after them',
      (row, n) => row.toSpliced(4, 0, `See the chapter on farm animals, page ${n}`),
      'Column E',
    ],
    ['points after the key', (row) => [...row, 1], 'Column F'],
    ['a source before the prompt', (row, n) => [`book-${'xyzw'[n]}`, ...row], 'Column A'],
  ])('with %s keep their keys, and name what was not read', async (_, change, name) => {
    const file = await read(csv(LETTERED.map(change)));
    expect(keysOf(file)).toEqual(KEYS);
    expect(file.problems).toMatchObject([
      { code: 'ignored', message: expect.stringContaining(name) },
    ]);
  });

  test('in a series keep their letters in any order', async () => {
    const rows = [
      ['Kysymys', 'Vaihtoehto A', 'Vaihtoehto B', 'Vaihtoehto C', 'Oikea'],
      ...LETTERED,
    ];
    expect(keysOf(await read(csv(rows.map((row) => row.toReversed()))))).toEqual(KEYS);
  });

  test('may repeat one prompt down the rows', async () => {
    const file = await read(csv(LETTERED.map((row) => row.with(0, 'Pick the odd one out'))));
    expect(keysOf(file).map(([, key]) => key)).toEqual(KEYS.map(([, key]) => key));
  });

  test('that could hide a topic among the options are asked about', async () => {
    const rows = LETTERED.map((row, n) =>
      row.toSpliced(1, 0, ['Pets', 'Birds', 'Fish', 'Ponds'][n]).toSpliced(5, 0, `Yak ${n}`),
    );
    expect((await refusal(csv(rows))).code).toBe('unknown-format');
    const roles = ['topic', 'option', 'option', 'option', 'ignored', 'answer'];
    const columns = Object.fromEntries(roles.map((role, at) => [`Column ${'BCDEFG'[at]}`, role]));
    expect(keysOf(await read(csv(rows), { columns }))).toEqual(KEYS);
  });

  test('with content only far down are still named', async () => {
    const file = await read(
      `question,answer,remark\n${'Why?,luck,\n'.repeat(300)}How?,so,check this`,
    );
    expect(listed(file)).toEqual([[302, 'ignored']]);
  });

  test('beside a typed answer are not taken for options', async () => {
    const file = await read(
      'question,answer,week,points\nOne and one?,2,1,5\nThree less two?,1,2,5',
    );
    expect(file.questions).toMatchObject([{ value: 2 }, { value: 1 }]);
  });

  test('of notes leave a typed letter as it is', async () => {
    expect((await only('question,answer,notes\nWhich vitamin?,C,citrus')).accepted).toEqual(['C']);
  });

  test('keep a first question whose key is mistyped', async () => {
    const file = await read(csv([['Which one purrs?', 'Cat', 'Bat', 'Rat', 'x'], ...LETTERED]));
    expect([keysOf(file), listed(file)]).toEqual([KEYS, [[1, 'no-answer']]]);
  });

  test.each([
    'Robin|Emu|Swift',
    'Robin; Emu; Swift',
    'Robin, Emu, Swift',
    'Robin\nEmu\nSwift',
    '["Robin", "Emu", "Swift"]',
    "['Robin' 'Emu' 'Swift']",
    'a) Robin b) Emu c) Swift',
    'A. Robin, B. Emu, C. Swift',
  ])('may list the options as %j', async (list) => {
    for (const heading of ['Choices', 'Mögliches']) {
      const question = await only(
        csv([
          ['Key', heading, 'Question'],
          ['B', list, 'Which runs?'],
        ]),
      );
      expect(question).toMatchObject({ options: ['Robin', 'Emu', 'Swift'], correct: [1] });
    }
  });

  test('cut every list of a column in one way', async () => {
    const { questions } = await read(
      'question\tanswer\twrong answers\nP?\ta\tb|c\nQ?\ta\tb|c\nR?\tRome\tParis, Texas',
    );
    expect(questions[2].options).toEqual(['Rome', 'Paris, Texas']);
    expect(
      (await only('question\tanswer\twrong answer\nR?\tRome\tParis, Texas')).options,
    ).toHaveLength(2);
  });

  test.each([
    ['Context', 'Why was it late?'],
    ['Material', 'Why was it late, according to the text?'],
  ])('put the passage under %s before the prompt', async (heading, prompt) => {
    const passage = 'The train waited for a cow.';
    const question = await only(
      csv([
        [heading, 'question', 'answer'],
        [passage, prompt, 'a cow'],
      ]),
    );
    expect(question.prompt).toBe(`${passage}\n\n${prompt}`);
  });

  test('with a model answer make an essay', async () => {
    expect(await only('Question,Sample answer\nWhy?,Because.', { essays: true })).toEqual({
      kind: 'open',
      prompt: 'Why?',
      modelAnswer: 'Because.',
    });
  });
});

describe('a table that is not clear', () => {
  const file = csv(keyed((at) => at + 1).map((row, n) => [...row, [1, 3, 2, 2][n]]));

  test('is refused with its columns and first rows', async () => {
    const { code, table } = await refusal(file);
    expect(code).toBe('unknown-format');
    expect(table.columns.map(({ name }) => name.at(-1)).join('')).toBe('ABCDEF');
    expect(table.sample[0]).toEqual(['Which one barks?', 'Cat', 'Dog', 'Cow', '2', '1']);
  });

  test('loads once a column is named', async () => {
    const result = await read(file, { columns: { 'Column E': 'answer', 'Column F': 'level' } });
    expect(keysOf(result)).toEqual(KEYS);
    expect(result.questions[1].level).toBe('hard');
  });

  test('such as one with a row for each option is not guessed at', async () => {
    const text = 'question_id,question,option,is_correct\n1,P?,a,0\n1,P?,b,1\n2,Q?,c,1\n2,Q?,d,0';
    expect((await refusal(text)).code).toBe('unknown-format');
  });

  test('does not load letters as typed answers', async () => {
    const { table } = await refusal(
      'question,possibilities,answer\nWhich barks?,Cat Dog,B\nWhich flies?,Owl Eel,A',
    );
    expect(table.columns[1]).toEqual({ name: 'possibilities', role: 'ignored' });
  });
});

describe('the caller', () => {
  test('outranks the headings', async () => {
    const columns = { question: 'answer', ANSWER: 'prompt', note: 'ignored' };
    const file = await read('question,answer,note\nLima,Peru,x', { columns });
    expect([keysOf(file), file.problems]).toEqual([[['Peru', 'Lima']], []]);
  });

  test('may say whether there is a header', async () => {
    const file = 'Land;Hauptstadt\nPeru;Lima\nTogo;Lomé';
    expect(listed(await read(file))).toEqual([[1, 'ambiguous']]);
    expect(await read(file, { header: true })).toMatchObject({
      questions: [{ prompt: 'Peru' }, { prompt: 'Togo' }],
      problems: [],
    });
  });

  test.each([
    [{ columns: { anser: 'answer' } }, 'no column called “anser”'],
    [{ columns: { answer: 'key' } }, 'options.columns.answer'],
    [{ firstOption: 2 }, 'options.firstOption'],
  ])('is told what is wrong with %j', async (options, reason) => {
    expect(await refusal('question,answer\nP?,x', options)).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining(reason),
    });
  });
});

describe('keys', () => {
  const HEADER = ['question', 'first', 'second', 'third', 'answer'];
  const NUMBERED = ['question', 'option1', 'option2', 'option3', 'answer'];

  test.each([
    ['texts', (at, options) => options[at], undefined],
    ['names of columns', (at) => HEADER[at + 1], undefined],
    ['Cyrillic letters', (at) => 'АБВ'[at], undefined],
    ['numbers from 0', (at) => at, 0],
    ['numbers from 1', (at) => at + 1, 1],
  ])('may be %s', async (_, key, firstOption) => {
    const file = await read(csv([HEADER, ...keyed(key)]));
    expect([keysOf(file), file.problems, file.table.firstOption]).toEqual([KEYS, [], firstOption]);
  });

  test('count from 0 if the only 0 is in the last row', async () => {
    const rows = [NUMBERED, ...Array(500).fill([...ANIMALS[0], 1]), [...ANIMALS[1], 0]];
    const file = await read(csv(rows));
    expect([keysOf(file)[0], file.problems]).toEqual([KEYS[0], []]);
  });

  test('that could count either way are refused, until firstOption settles them', async () => {
    const file = csv([NUMBERED, [...ANIMALS[0], 1], [...ANIMALS[2], 2]]);
    const { code, table, readings } = await refusal(file);
    expect([code, rolesOf({ table })]).toEqual([
      'ambiguous-keys',
      'prompt option option option answer',
    ]);
    expect(readings.map(({ options, examples }) => [options, examples[0]])).toEqual([
      [{ firstOption: 1 }, { prompt: 'Which one barks?', answers: ['Cat'] }],
      [{ firstOption: 0 }, { prompt: 'Which one barks?', answers: ['Dog'] }],
    ]);
    const settled = await read(file, { firstOption: 0 });
    expect([keysOf(settled), settled.problems]).toEqual([[KEYS[0], KEYS[2]], []]);
  });

  test('that are all both texts and numbers from 0 are refused', async () => {
    const file = csv([NUMBERED, ['One and one?', 1, 2, 3, 1], ['One less one?', 0, 1, 2, 0]]);
    expect((await refusal(file)).code).toBe('ambiguous-keys');
    expect(keysOf(await read(file, { firstOption: 0 }))[0]).toEqual(['One and one?', '2']);
  });

  test('that count both ways are refused', async () => {
    const rows = [NUMBERED, ...keyed((at) => at + 1), [...ANIMALS[2], 3], [...ANIMALS[0], 0]];
    expect((await refusal(csv(rows))).code).toBe('ambiguous-keys');
    const file = await read(csv(rows), { firstOption: 1 });
    expect(keysOf(file).slice(0, 4)).toEqual(KEYS);
    expect(listed(file)).toEqual([[7, 'no-answer']]);
  });

  test('that count from 1 in many rows are not upset by one mistyped 0', async () => {
    const rows = [
      NUMBERED,
      ...Array(10)
        .fill(keyed((at) => at + 1))
        .flat(),
      [...ANIMALS[0], 0],
    ];
    const file = await read(csv(rows));
    expect([keysOf(file).slice(0, 4), listed(file)]).toEqual([KEYS, [[42, 'no-answer']]]);
  });

  test.each([
    [
      'a 0 in one row and a last number in another',
      [NUMBERED, [...ANIMALS[1], 0], [...ANIMALS[2], 3]],
    ],
    ['a letter that is also another option', [NUMBERED, ['After A?', 'B', 'A', 'C', 'A']]],
    ['one number among letters', [NUMBERED, ...LETTERED, ['Three?', 3, 6, 9, 3]]],
  ])('are not guessed from %s', async (_, rows) => {
    const { code, readings } = await refusal(csv(rows));
    expect(code).toBe('ambiguous-keys');
    for (const { options, examples } of readings) {
      const keys = keysOf(await read(csv(rows), options));
      for (const { prompt, answers } of examples.filter((own) => own.answers.length > 0))
        expect(keys).toContainEqual([prompt, ...answers]);
    }
  });

  test('that JSON marks on the options are texts, even if they are numbers', async () => {
    const answers = ['3', '2', '1'].map((text) => ({ text, correct: text === '1' }));
    expect(keysOf(await read(JSON.stringify([{ question: 'One?', answers }])))).toEqual([
      ['One?', '1'],
    ]);
  });

  test.each([
    ['numbers', (at) => at + 1, ['One and two?', 2, 3, 4, 2], '3'],
    ['numbers from 0', (at) => at, ['One and two?', 3, 0, 4, 0], '3'],
    ['texts', (at, options) => options[at], ['One and one?', 2, 3, 4, 2], '2'],
    ['letters', (at) => 'ABC'[at], ['After A?', 'B', 'A', 'C', 'A'], 'B'],
  ])('in a file of %s are all read alike', async (_, key, row, right) => {
    const file = await read(csv([NUMBERED, row, ...keyed(key)]));
    expect([keysOf(file)[0][1], file.problems]).toEqual([right, []]);
  });

  test('skip a number that no option has, in a file of texts', async () => {
    const rows = [NUMBERED, ...keyed((at, options) => options[at]), ['Five sixes?', 10, 30, 20, 3]];
    expect(listed(await read(csv(rows)))).toEqual([[6, 'no-answer']]);
  });

  test.each([
    ['question,A,B,C,answer\nWhich?,x,y,z,AC', ['x', 'z']],
    ['question,A,B,C,Correct 1,Correct 2\nWhich?,x,y,z,1,3', ['x', 'z']],
    ['question,A,B,Correct A,Correct B\nWhich?,x,y,FALSE,TRUE', ['y']],
    ['question,A,B,answer\nWhich?,True,False,F', ['False']],
    ['Pregunta;Correcta;Incorrecta 1;Incorrecta 2\nWhich?;x;y;z', ['x']],
  ])('are found in %j', async (text, right) => {
    expect(keysOf(await read(text))).toEqual([['Which?', ...right]]);
  });

  test('may be a star on the option', async () => {
    expect(keysOf(await read('question,A,B\nWhich barks?,Cat,*Dog'))).toEqual([
      ['Which barks?', 'Dog'],
    ]);
  });
});

describe('problems', () => {
  test('give the row, the start of the question and a plain reason', async () => {
    const { problems } = await read(
      'question,answer,A,B\n"Two\nmore\nlines?",A,x,y\n\nWhich twin?,A,x,x\n,A,x,y\nAlone?,A,x,',
    );
    expect(problems).toMatchObject([
      { line: 6, row: 4, excerpt: 'Which twin?', message: 'Two options are the same: “x”.' },
      { row: 5, message: 'The question is blank.' },
      { row: 6, excerpt: 'Alone?', message: 'The question needs at least two options.' },
    ]);
  });

  test.each([
    ['in the middle', 'question,topic,answer\nP?,Sums,a\nQ?,",b\nR?,",c'],
    ['at the start', 'topic;question;answer\nSums;P?;a\n";Q?;b\n";R?;c'],
    ['at the end', 'question\tanswer\ttopic\nP?\ta\tSums\nQ?\tb\t"\nR?\tc\t"'],
  ])('do not come from ditto marks %s', async (_, text) => {
    expect(await read(text)).toMatchObject({
      questions: ['P?', 'Q?', 'R?'].map((prompt) => ({ prompt, topic: 'Sums' })),
      problems: [],
    });
  });

  test('name the lines that an open quote joins', async () => {
    const { problems } = await read(
      'question,answer\nWho said it?,"Hamlet\nHow long?,12"\nWhy?,luck',
    );
    expect(problems).toMatchObject([{ line: 2, message: expect.stringContaining('lines 2 to 3') }]);
  });
});
