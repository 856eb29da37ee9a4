// Small files, each of a kind that people really have, with results that were written beside them.
import { expect, test } from 'vitest';
import { fixture, keysOf, read, refusal } from './helpers.js';

const EXPECTED = Object.entries(JSON.parse(fixture('kinds/expected.json').toString()));
const having = (field) => EXPECTED.filter(([, expected]) => field in expected);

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

test('ditto-marks.csv loses no row, and repeats the topic', async () => {
  const { questions } = await read(fixture('kinds/ditto-marks.csv'));
  expect(questions.map(({ topic }) => topic)).toEqual(['Sums', 'Sums', 'Sums', 'Art']);
});
