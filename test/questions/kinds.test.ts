// Small files, each of a kind that people really have, with results that were written beside them.
import { expect, test } from 'vitest';
import { fixture, keysOf, read, refusal } from './helpers.js';

const EXPECTED = Object.entries(JSON.parse(fixture('kinds/expected.json').toString()));
const having = (field) => EXPECTED.filter(([name, own]) => field in own && name !== 'ms-dos.csv');

test.each(having('questions'))('%s loads', async (name, { questions, options }) => {
  const file = await read(fixture(`kinds/${name}`), options);
  expect(keysOf(file)).toEqual(questions.map(({ prompt, keys }) => [prompt, ...keys]));
  expect(file.questions).toMatchObject(
    questions.map(({ options }) => (options ? { options } : {})),
  );
  expect(file.problems.filter(({ skipped }) => skipped)).toEqual([]);
});

test.each(having('error'))('%s is refused', async (name, { error }) => {
  expect((await refusal(fixture(`kinds/${name}`))).code).toBe(error);
});

test.each(having('options'))('%s is refused until its keys are settled', async (name) => {
  expect((await refusal(fixture(`kinds/${name}`))).code).toBe('ambiguous-keys');
});

test('ms-dos.csv is refused, and asks for another encoding', async () => {
  expect((await refusal(fixture('kinds/ms-dos.csv'))).code).toBe('doubtful-encoding');
});

test('starred-items-merged.txt reports each numbered item', async () => {
  const { problems } = await read(fixture('kinds/starred-items-merged.txt'));
  expect(problems.map(({ line }) => line)).toEqual([5, 7, 9]);
});

test('ditto-marks.csv loses no row, and repeats the topic', async () => {
  const { questions } = await read(fixture('kinds/ditto-marks.csv'));
  expect(questions.map(({ topic }) => topic)).toEqual(['Sums', 'Sums', 'Sums', 'Art']);
});
