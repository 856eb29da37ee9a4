import { describe, expect, test } from 'vitest';
import { fixture, listed, only, read, refusal } from './helpers.js';
import { opentdb } from './writers.js';

describe('GIFT', () => {
  test('gives each kind of question, and lists the rest', async () => {
    const file = await read(fixture('algorithms.gift'));
    const topic = 'Graphs';
    expect(file.questions).toEqual([
      {
        kind: 'choice',
        topic: 'Unit 2: Sorting',
        level: 'easy',
        prompt: 'Which sort is stable?',
        options: ['Merge sort', 'Heapsort', 'Quicksort'],
        correct: [0],
        explanation: 'It never swaps equal items.',
      },
      {
        kind: 'choice',
        id: 'rec-1',
        topic: 'Recurrences',
        level: 'hard',
        prompt: 'In C#, solve: T(n) = 2T(n/2) + n',
        options: ['n log n', 'n', 'n = 1'],
        correct: [0],
        explanation: 'Use the master theorem.',
      },
      {
        kind: 'choice',
        topic,
        prompt: 'A tree has _____ cycles.',
        options: ['a', 'no'],
        correct: [1],
      },
      {
        kind: 'multi',
        topic,
        prompt: 'Pick the shortest-path algorithms.',
        options: ['Dijkstra', 'Bellman-Ford', 'Kruskal'],
        correct: [0, 1],
      },
      {
        kind: 'choice',
        topic,
        prompt: 'Every tree is bipartite.',
        options: ['True', 'False'],
        correct: [0],
        explanation: 'Yes, by depth.',
      },
      { kind: 'text', topic, prompt: 'Which expression follows the link?', accepted: ['p->next'] },
      { kind: 'number', topic, prompt: 'How many edges has a tree of 10 nodes?', value: 9 },
      { kind: 'number', topic, prompt: 'Roughly what is e?', value: 2.75, tolerance: 0.05 },
      {
        kind: 'match',
        topic,
        prompt: 'Match them.',
        pairs: [
          { left: 'BFS', right: 'queue' },
          { left: 'DFS', right: 'stack' },
        ],
      },
    ]);
    expect(listed(file)).toEqual([
      [4, 'ignored'],
      [29, 'needs-host'],
      [31, 'not-a-question'],
    ]);
  });

  test('keeps code as it was written', async () => {
    const { prompt } = await only('What is it?\nfor (;i<n;) \\{\n  // step\n  i++;\n\\} {=a loop}');
    expect(prompt).toBe('What is it?\nfor (;i<n;) {\n  // step\n  i++;\n}');
  });

  test.each([
    ['Which? {\n=T(n) = n\n\n~x==1\n}', ['T(n) = n', 'x==1']],
    ['Which? {=C# ~F#}', ['C#', 'F#']],
    ['Which? {\n=a ~b\n~c\n}', ['a', 'b', 'c']],
    ['::Which?:: {=a ~b}', ['a', 'b']],
  ])('reads the options of %j', async (text, options) => {
    expect(await read(text)).toMatchObject({
      questions: [{ prompt: 'Which?', options, correct: [0] }],
      problems: [],
    });
  });

  test.each([
    ['Q {~a ~b}', 'no-answer'],
    ['Q {=a ~b', 'malformed-item'],
    ['Q {a ~b}', 'malformed-item'],
    ['Q {#ten}', 'malformed-item'],
    ['Q {=a ~b} and {=c ~d}', 'unsupported-kind'],
    ['[markdown]Q ![tree](a.png) {T}', 'missing-picture'],
    ['Q <img src\\="a.png"> {T}', 'missing-picture'],
    ['Q {=x = 1 ~y}', 'ambiguous'],
    ['Q {=hash*}', 'ambiguous'],
    ['Q {#=1 =2}', 'ignored'],
  ])('reports %j as %s', async (text, code) => {
    expect(listed(await read(`Fine? {T}\n\n${text}\n\nFine too? {F}`))).toEqual([[3, code]]);
  });
});

describe('HTML', () => {
  test.each([
    ['<p>One</p>\n<p>two <b>and</b>\n three</p>', 'One\ntwo and three'],
    ['if x:\n    y &lt; 1', 'if x:\n    y < 1'],
    ['a<br>b<br />c', 'a\nb\nc'],
    ['<p>Is a<b && c>d in vector<int> or List<B>?</p>', 'Is a<b && c>d in vector<int> or List<B>?'],
    ['<p>Run:</p><pre>\nif x:\n    y &lt; 1\n</pre>', 'Run:\nif x:\n    y < 1'],
    ['if x:<br>&nbsp;&nbsp;y', 'if x:\n  y'],
    ['2<sup>10</sup>, H<sub>2</sub>O, e<sup>n+1</sup>', '2¹⁰, H₂O, e^(n+1)'],
    ['<ul><li>a</li><li><p>b</p></li></ul>', '- a\n- b'],
    ['<table><tr><td>a</td><td>b</td></tr><tr><td>1</td><td>2</td></tr></table>', 'a | b\n1 | 2'],
    [
      '<style>p</style><!-- x --><span class="a">&Oslash; &amp;lt; &notin; a&copy</span>',
      'Ø &lt; ∉ a&copy',
    ],
  ])('%j becomes %j', async (html, text) => {
    expect((await only(`[html]${html} {T}`)).prompt).toBe(text);
  });
});

describe('Aiken', () => {
  const GOOD = 'Fine?\nA. yes\nB. no\nANSWER: A\n';

  test('is plain text, with or without blank lines', async () => {
    expect(await read(fixture('algorithms.aiken.txt'))).toMatchObject({
      format: 'aiken',
      questions: [
        { options: ['vector<int>', '<b>int</b>'], correct: [0] },
        { prompt: 'E. Dijkstra wrote about what?', correct: [0] },
        { kind: 'multi', correct: [0, 2] },
      ],
      problems: [],
    });
  });

  test.each([
    ['Q?\nA. one\nANSWER: A', 'invalid-question'],
    ['Q?\nA. x\nB. y', 'no-answer'],
    ['Q?\nA. x\nB. y\nANSWER: C', 'no-answer'],
    ['Q?\nANSWER: A', 'malformed-item'],
    ['ANSWER: A', 'malformed-item'],
  ])('skips %j and reads on', async (text, code) => {
    const file = await read(`${GOOD}${text}\n${GOOD}`);
    expect(file.questions.map(({ prompt }) => prompt)).toEqual(['Fine?', 'Fine?']);
    expect(listed(file)).toEqual([[5, code]]);
  });

  test('does not take a title for part of the first question', async () => {
    const file = await read(`Week 3 quiz\n\n${GOOD}`);
    expect([file.questions[0].prompt, listed(file)]).toEqual(['Fine?', [[1, 'not-a-question']]]);
  });
});

describe('Moodle XML', () => {
  const xml = fixture('algorithms.xml').toString();

  test('gives each kind of question, and lists the rest', async () => {
    const file = await read(xml);
    const topic = 'Input/Output';
    expect(file.questions).toEqual([
      {
        kind: 'choice',
        id: 'io-1',
        topic,
        level: 'medium',
        prompt: 'What does this print?\nif (a < b)\n    print(1)',
        options: ['1', 'Nothing'],
        correct: [0],
        explanation: 'It is 2⁰.',
      },
      {
        kind: 'multi',
        topic,
        prompt: 'Which are <b>streams</b>?',
        options: ['stdin', 'stdout', 'argv'],
        correct: [0, 1],
      },
      {
        kind: 'choice',
        topic,
        prompt: 'A pipe can seek.',
        options: ['True', 'False'],
        correct: [1],
      },
      { kind: 'text', topic, prompt: 'Write seven in three digits.', accepted: ['007'] },
      { kind: 'number', topic, prompt: 'How many kB are in a KiB?', value: 1.024, tolerance: 0.01 },
      { kind: 'text', topic, prompt: 'A _____ has eight bits.', accepted: ['byte'] },
    ]);
    expect(listed(file)).toEqual([
      [29, 'ignored'],
      [39, 'needs-media'],
    ]);
  });

  test('loses only the question whose XML is broken', async () => {
    const file = await read(xml.replace('A pipe', 'A & B <pipe'));
    expect([file.questions.length, listed(file)[0]]).toEqual([5, [24, 'malformed-item']]);
  });

  test('may have a title above it', async () => {
    expect((await read(`Week 3\n${xml}`)).questions).toEqual((await read(xml)).questions);
  });

  test('says when the file is cut short', async () => {
    expect(listed(await read(xml.slice(0, xml.indexOf('<question type="truefalse'))))).toEqual([
      [23, 'malformed-item'],
    ]);
  });
});

describe('Open Trivia DB', () => {
  const bank = [
    {
      kind: 'choice',
      topic: 'Science: Computers',
      level: 'easy',
      prompt: 'Is "1 + 1" <b>100%</b> of 2?',
      options: ['Gödel & co', 'C++', 'a < b'],
      correct: [0],
    },
  ];

  test.each([
    ['entities', undefined],
    ['percent-encoding', encodeURIComponent],
    ['legacy URL encoding', (text) => encodeURIComponent(text).replaceAll('%20', '+')],
    ['base64', (text) => Buffer.from(text).toString('base64')],
  ])('decodes every field from %s', async (_, encode) => {
    expect(await read(opentdb(bank, encode))).toEqual({
      format: 'opentdb',
      questions: bank,
      files: {},
      problems: [],
    });
  });

  test('says that an empty response has no questions', async () => {
    expect((await refusal('{"response_code":1,"results":[]}')).code).toBe('no-questions');
  });
});

describe('JSON', () => {
  test('keeps meta as it is, and gives the line of each bad entry', async () => {
    const good = {
      kind: 'text',
      id: 'a',
      prompt: 'Is "[," odd?',
      accepted: ['yes'],
      meta: { Cases: [' 1 '] },
    };
    const file = await read(
      `{"tags": [1, 2], "questions": [\n${JSON.stringify(good)},\nnull,\n\n{"kind": "text", "promt": "Q"}]}`,
    );
    expect(file.questions).toEqual([good]);
    expect(listed(file)).toEqual([
      [3, 'malformed-item'],
      [5, 'invalid-question'],
    ]);
  });

  test('names the line of a syntax error', async () => {
    expect(await refusal('[\n{"kind": "open",\n}]')).toMatchObject({
      code: 'malformed-file',
      message: expect.stringContaining('line 3'),
    });
  });
});
