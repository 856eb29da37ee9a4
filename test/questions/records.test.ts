import { expect, test } from 'vitest';
import { keysOf, listed, only, read, refusal } from './helpers.js';

const question = 'Which is a gas?';
const options = ['Iron', 'Neon', 'Salt'];
const CHOICE = { kind: 'choice', prompt: question, options, correct: [1] };
const marked = (text, mark) => options.map((option, at) => ({ [text]: option, [mark]: at === 1 }));

test.each(
  [
    { question, choices: options, correctAnswer: 'Neon' },
    { question, answers: options, correct: 'B' },
    { prompt: question, options, answer: ['B'] },
    { q: question, options, a: 'Neon' },
    { text: question, options: { a: 'Iron', b: 'Neon', c: 'Salt' }, answer: 'b' },
    { question, a: 'Iron', b: 'Neon', c: 'Salt', correct: 'b' },
    {
      question,
      answers: { answer_a: 'Iron', answer_b: 'Neon', answer_c: 'Salt', answer_d: null },
      correct_answer: 'answer_b',
    },
    { question, options: ['A) Iron', 'B) Neon', 'C) Salt'], answer: 'B' },
    { question, answers: marked('text', 'correct') },
    { question, options: options.map((text, at) => ({ id: 'cab'[at], text })), answer: 'a' },
    {
      question,
      options: options.map((text, at) => ({ id: 3 - at + 1, text })),
      correctOptionId: 3,
    },
    { questionText: question, answerOptions: marked('answerText', 'isCorrect') },
    {
      question: {
        stem: question,
        choices: options.map((text, at) => ({ text, label: 'ABC'[at] })),
      },
      answerKey: 'B',
    },
    { kysymys: question, vaihtoehdot: options, oikea: 'Neon' },
    { kysymys: question, vastaukset: marked('teksti', 'oikein') },
    [question, ...options, 'B'],
  ].map((record) => [record]),
)('the record %j loads', async (record) => {
  const file = await read(JSON.stringify([record]));
  expect([file.format, file.questions]).toEqual(['table-json', [CHOICE]]);
});

const record = { question, options, answer: 'Neon' };

test.each([
  [
    'under any name',
    JSON.stringify({ version: 2, quiz: { title: 'Gases', items: [record, record] } }),
  ],
  [
    'by key in a quiz',
    JSON.stringify({ quiz: { title: 'Gases', questions: { a: record, b: record } } }),
  ],
  ['by key', JSON.stringify({ q1: record, q2: record })],
  ['one on each line', `${JSON.stringify(record)}\n${JSON.stringify(record)}\n`],
])('records may be listed %s', async (_, text) => {
  expect(await read(text)).toMatchObject({ questions: [CHOICE, CHOICE], problems: [] });
});

test.each([
  [{ Gases: [record], Metals: [record] }],
  [
    {
      Gases: [{ kysymys: question, options, oikea: 'Neon' }],
      Metals: [{ kysymys: question, options, oikea: 'Iron' }],
    },
  ],
  [
    ['Gases', 'Metals'].map((name) => ({
      name,
      questions: [{ text: question, options, answer: 'Neon' }],
    })),
  ],
  [['Gases', 'Metals'].map((name) => ({ name, questions: [record] }))],
])('groups of records are topics: %j', async (root) => {
  expect((await read(JSON.stringify(root))).questions.map(({ topic }) => topic)).toEqual([
    'Gases',
    'Metals',
  ]);
});

test('a list in JSON is counted from 0 or from 1, as its keys or the caller say', async () => {
  const text = JSON.stringify([{ question, answers: options, correctIndex: 1 }]);
  expect((await refusal(text)).code).toBe('ambiguous-keys');
  expect(keysOf(await read(text, { firstOption: 0 }))).toEqual([[question, 'Neon']]);
  const fromOne = await read(
    JSON.stringify([2, 3].map((answer) => ({ question, options, answer }))),
  );
  expect([keysOf(fromOne)[0], fromOne.problems]).toEqual([[question, 'Neon'], []]);
});

test('wrong answers keep their commas, and other fields are read or named', async () => {
  const fields = {
    question: { text: 'Where?' },
    correctAnswer: 'Rome',
    incorrectAnswers: ['Paris, Texas'],
    explanation: 'So.',
    votes: 7,
  };
  expect(await read(JSON.stringify([fields]))).toMatchObject({
    questions: [{ options: ['Rome', 'Paris, Texas'], correct: [0], explanation: 'So.' }],
    problems: [{ message: expect.stringContaining('“votes”') }],
  });
});

test('a boolean answer is true or false, and a list of answers with no key is doubted', async () => {
  expect(await only('[{"question":"Ice is hot.","answer":false}]')).toMatchObject({
    options: ['True', 'False'],
    correct: [1],
  });
  expect(listed(await read(JSON.stringify([{ question, answers: options }])))).toEqual([
    [1, 'ambiguous'],
  ]);
});

test('a bad record is listed by its line', async () => {
  const file = await read(
    `[\n${JSON.stringify(record)},\n7,\n${JSON.stringify({ ...record, answer: 'Gold' })}]`,
  );
  expect(listed(file)).toEqual([
    [3, 'malformed-item'],
    [4, 'no-answer'],
  ]);
});

test('an open question with code loads by default, and keeps its model answer', async () => {
  const code = {
    name: 'addOne',
    parameters: ['N'],
    tests: [{ args: [' 1 '], expected: 2 }],
    anyOrder: true,
  };
  const open = { kind: 'open', prompt: 'Add one.', modelAnswer: 'return N + 1', code };
  expect(await only(JSON.stringify([open]))).toEqual(open);
});

test.each([
  [1, 'too few questions'],
  [2, 'invalid parameter'],
  [3, 'does not exist'],
  [4, 'every question'],
  [5, 'too many requests'],
])('Open Trivia DB’s code %i is explained', async (code, meaning) => {
  expect((await refusal(`{"response_code":${code},"results":[]}`)).message).toContain(meaning);
});
